"""A summary, from as little of the document as settles it."""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from . import options
from .html.blocks import Block, blocks
from .html.prefixes import prefixes, without_unfinished_end
from .html.reading import rules_for, tree_of
from .html.rules import Rules
from .html.walk import walk
from .opening import Opening, read_opening
from .text.characters import boundaries
from .text.cutting import Size, cut

# A summary this long can give up its last words to end well.
_ROOM_TO_SPARE = 100
_LONGEST_STUB = 3


class Reading(NamedTuple):
    """The rules to read by. Each later set is used only if the one before finds too little."""

    story: Rules
    with_code_and_tables: Rules
    with_clutter: Rules
    # The tags of the elements that each block is to note, for an excerpt.
    noted: Container[str]


@cache
def reading_for(
    code: bool = False, tables: bool = False, noted: frozenset[str] = frozenset()
) -> Reading:
    """A summary's reading. An excerpt may also keep ``code`` and ``tables``."""
    always = {"ends_at_markers": True, "notes_images": "img" in noted}
    return Reading(
        rules_for(shows_pre=code, keeps_tables=tables, **always),
        rules_for(keeps_code=True, keeps_tables=True, **always),
        rules_for(keeps_code=True, keeps_tables=True, keeps_clutter=True, **always),
        noted,
    )


@dataclass(slots=True)
class Request:
    """The options of a summary, checked."""

    size: Size
    separator: str
    paragraphs: int | None
    skip: str | None


def request_for(
    length: Any = options.LENGTH,
    ellipsis: Any = options.ELLIPSIS,
    separator: Any = options.SEPARATOR,
    words: Any = None,
    paragraphs: Any = None,
    whole_sentences: Any = False,
    skip: Any = None,
) -> Request:
    # The defaults are known to be good, so they are not checked again.
    return Request(
        Size(
            options.length(length),
            ellipsis if ellipsis is options.ELLIPSIS else options.text("ellipsis", ellipsis),
            None if words is None else options.whole_number("words", words),
            whole_sentences is not False and options.switch("whole_sentences", whole_sentences),
        ),
        separator if separator is options.SEPARATOR else options.text("separator", separator),
        None if paragraphs is None else options.at_least_one("paragraphs", paragraphs),
        None if skip is None else options.skip(skip),
    )


@dataclass(slots=True)
class Lead:
    """The start of a document's text."""

    kept: str
    ending: str
    truncated: bool
    # The blocks that were read, some perhaps past the cut.
    blocks: list[Block]


def lead_of(source: str | Iterator[str], request: Request, reading: Reading) -> Lead:
    for html, is_whole in prefixes(source, request.size.reach):
        if lead := _lead_if_settled(html, is_whole, request, reading):
            return lead
    raise AssertionError("the whole document settles its summary")


def is_settled_by(start: str, **chosen: Any) -> bool:
    """Whether all documents that start so have one summary. It takes `summarize`'s options."""
    start = without_unfinished_end(start)
    return _lead_if_settled(start, False, request_for(**chosen), reading_for()) is not None


def _lead_if_settled(html: str, is_whole: bool, request: Request, reading: Reading) -> Lead | None:
    root = tree_of(html, request.skip, is_whole)
    if root is None:
        return None
    rules, reach = reading.story, request.size.reach
    while True:
        found = blocks(walk(root, rules, is_whole), reach, reading.noted)
        is_last = rules is reading.with_clutter
        opening = read_opening(found, reach, request.separator, request.paragraphs, is_last)
        if not (is_whole or opening.is_settled):
            return None
        if opening.lacks_prose:
            rules = reading.with_code_and_tables
        elif not opening.line and not is_last:
            rules = reading.with_clutter
        else:
            return _cut_to_size(opening, request.size)


def _cut_to_size(opening: Opening, size: Size) -> Lead:
    line, has_more = opening.line, opening.has_more
    if len(line) <= size.length and size.words is None and not has_more:
        return Lead(line, "", False, opening.blocks)
    offsets = opening.offsets or boundaries(line, size.reach)
    kept, ending = cut(line, offsets, size, opening.separators, has_more)
    if len(opening.blocks) > 1 and size.length >= _ROOM_TO_SPARE and size.words is None:
        least = 3 * len(kept) // 4
        while ending and (stop := _start_of_stub(opening, len(kept))) > least:
            kept, ending = cut(line, offsets, size, opening.separators, has_more, stop)
    return Lead(kept, ending, has_more or len(kept) < len(line), opening.blocks)


def _start_of_stub(opening: Opening, kept: int) -> int:
    """Where the last block starts, if the summary would end in "· Method…" or "· 1…"."""
    last = next((each for each in reversed(opening.blocks) if 0 < each.place < kept), None)
    if last is None:
        return 0
    # Its place is that of the space or the separator before it.
    start = next(
        (gap.stop for gap in opening.separators if gap.start == last.place), last.place + 1
    )
    is_stub = kept - start <= _LONGEST_STUB < len(last.text) - 1
    return last.place if last.is_heading or is_stub else 0
