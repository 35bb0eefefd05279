"""The part of a document that keywords come from."""

import re
from typing import NamedTuple

from ..html.clutter import WITHOUT_CLUTTER
from ..html.language import declared
from ..html.parsing import parse
from ..html.walk import EVERYTHING, walk
from ..text.whitespace import MARK, UNPRINTABLE

# Some 15,000 words, which tell what a longer text is about too.
TEXT_READ = 100_000

_CODE_BLOCKS = "pre listing xmp"
_PROSE = WITHOUT_CLUTTER.without(_CODE_BLOCKS)
_PROSE_AND_CLUTTER = EVERYTHING.without(_CODE_BLOCKS)
_EDGES = re.compile(r"\f\s+")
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
    root = parse(html)
    for view in (_PROSE, _PROSE_AND_CLUTTER):
        text = next(walk(root, view, TEXT_READ)).replace(MARK, "")
        text = _CREDIT.sub("", _EDGES.sub("\f", text))
        if text.strip():
            break
    if not text.isascii():
        text = UNPRINTABLE.sub("", text)
    return Prose(text, declared(html, root))
