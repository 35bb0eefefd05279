"""The part of a document that keywords come from."""

import re
from typing import NamedTuple

from ..html.blocks import first_blocks
from ..html.language import declared
from ..html.reading import rules_for, tree_of, unwrap_formatting
from ..text.whitespace import UNPRINTABLE

# Some 15,000 words, which tell what a longer text is about too.
TEXT_READ = 100_000

# A short block that opens like "Photo: City Archive", "(Image courtesy of …" or "© …".
_CREDIT = re.compile(
    r"\f(?i:\(?(?:(?:photo|image|picture|foto|bild)\w{0,5}(?: credits?| source)?"
    r" ?(?::|by |courtesy )|credits?:|©))[^\f]{0,150}(?=\f|$)"
)


class Prose(NamedTuple):
    text: str  # With a form feed at each edge of a block.
    declared_language: str | None


def read_prose(html: str) -> Prose:
    """The text less code blocks and photo credits, and less clutter unless that is all there is."""
    root = tree_of(html)
    language = declared(html, root)
    # A phrase does not go on from one cell or line to the next.
    for element in root.select("td, th, br"):
        element.tag = "div"
    for keeps_clutter in (False, True):
        rules = rules_for(keeps_clutter=keeps_clutter, keeps_tables=True)
        unwrap_formatting(root, rules, len(html))
        found = first_blocks(root, rules, TEXT_READ)
        text = _CREDIT.sub("", "".join(f"\f{block.text.lstrip()}" for block in found))
        if text.strip():
            break
    if not text.isascii():
        text = UNPRINTABLE.sub("", text)
    return Prose(text, language)
