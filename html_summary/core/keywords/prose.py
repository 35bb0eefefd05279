"""The part of a document that keywords come from."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..html.language import declared
from ..html.visible import CELL, DIVISION, LINE_BREAK
from ..story.blocks import first_blocks
from ..story.prefixes import Prefix
from ..story.readers import rules_for, tree_of
from ..story.walk import Step, walk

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


def read_prose(html: str, skip: str | None) -> Prose:
    """The text less code blocks and photo credits, and less clutter unless that is all there is."""
    for keeps_clutter in (False, True):
        rules = rules_for(keeps_clutter=keeps_clutter, keeps_tables=True, keeps_details=True)
        root = tree_of(Prefix(html), rules, skip)
        language = declared(html, root)
        found = first_blocks(_with_lines_as_blocks(walk(root, rules)), TEXT_READ)
        text = _CREDIT.sub("", "".join(f"\f{block.text}" for block in found))
        if text.strip():
            break
    return Prose(text, language)


def _with_lines_as_blocks(steps: Iterator[Step]) -> Iterator[Step]:
    """A phrase does not go on from one cell or line to the next."""
    for step in steps:
        yield (DIVISION, *step[1:]) if step[0] is CELL or step[0] is LINE_BREAK else step
