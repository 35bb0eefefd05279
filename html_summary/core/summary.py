"""A summary, from as little of the document as settles it."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from . import options
from .html.limits import MAX_CHARACTERS
from .html.plain import has_markup
from .html.source import Source
from .story.blocks import blocks
from .story.line import TITLE, Line
from .story.prefixes import NeedsMore, Prefix, from_shortest_prefix
from .story.readers import rules_for, tree_of
from .story.rules import LEFT_OUT, SET_ASIDE
from .story.walk import walk
from .text.characters import boundaries
from .text.cutting import Cut, Size, cut
from .text.sentences import has_ended, last_sentence_end

# A summary this long can give up its last words to end well.
_ROOM_TO_SPARE = 100
_LONGEST_STUB = 3


class Request(NamedTuple):
    """The options of a summary, checked."""

    size: Size
    separator: str
    paragraphs: int | None
    skip: str | None


@options.checked_once
def request_for(
    length: Any = None,
    ellipsis: Any = options.ELLIPSIS,
    separator: Any = options.SEPARATOR,
    words: Any = None,
    paragraphs: Any = None,
    whole_sentences: Any = False,
    skip: Any = None,
) -> Request:
    if length is None:
        length = options.LENGTH if words is None else MAX_CHARACTERS
    size = Size(
        options.amount("length", length),
        options.text("ellipsis", ellipsis),
        None if words is None else options.amount("words", words),
        options.switch("whole_sentences", whole_sentences),
    )
    return Request(
        size,
        options.text("separator", separator),
        None if paragraphs is None else options.at_least_one("paragraphs", paragraphs),
        options.skip(skip),
    )


def summary_of(source: Source, request: Request) -> tuple[str, bool]:
    """The text, and whether any of the story was left out."""
    return from_shortest_prefix(source, request.size.wanted, _summary, request)


def is_settled_by(start: str, **chosen: Any) -> bool:
    """Whether all documents that start so have one summary. It takes `summarize`'s options."""
    # Until a tag has come, the document may be plain text or not.
    if not has_markup(start):
        return False
    try:
        _summary(Prefix(start, is_whole=False), request_for(**chosen))
    except NeedsMore:
        return False
    return True


def _summary(prefix: Prefix, request: Request) -> tuple[str, bool]:
    line = story_line(prefix, request)
    kept, ending = shortened(line, request.size)
    return kept + ending, is_truncated(line, kept)


def story_line(
    prefix: Prefix,
    request: Request,
    *,
    keeps_addresses: bool = False,
    noted: frozenset[str] = frozenset(),
    **kept: bool,
) -> Line:
    """The start of the story, or of the best that there is in its place.

    An excerpt keeps more than a summary, and says so in `rules_for`'s words. It also has each
    block note some elements.
    """

    def read(*, keeps_title: bool = False, keeps_addresses: bool = True, **kept: bool) -> Line:
        rules = rules_for(ends_at_markers=True, notes_images="img" in noted, **kept)
        line = Line(
            request.separator,
            request.size,
            request.paragraphs,
            keeps_title=keeps_title,
            keeps_addresses=keeps_addresses,
        )
        return line.read(blocks(walk(tree_of(prefix, rules, request.skip), rules), line, noted))

    line = read(keeps_addresses=keeps_addresses, **kept)
    if not line.paragraphs and SET_ASIDE in line.passed_over:
        line = read(keeps_set_aside=True)
    if not line.text and TITLE in line.passed_over:
        line = read(keeps_set_aside=True, keeps_title=True)
    if not line.text and LEFT_OUT in line.passed_over:
        line = read(keeps_set_aside=True, keeps_title=True, keeps_clutter=True)
    return line


def is_truncated(line: Line, kept: str) -> bool:
    return len(kept) < len(line.text) or line.lacks_some_story


def shortened(line: Line, size: Size) -> Cut:
    text = line.text
    if len(text) <= size.length and size.words is None and not line.lacks_some_story:
        return Cut(text, "")
    offsets = boundaries(text, size.reach)
    cut_at = partial(cut, text, offsets, size, line.joints, goes_on=line.lacks_some_story)
    result = cut_at(stop=line.stop)
    # A line that ends in a gap may fit, since the ellipsis takes the place of its colon.
    is_too_long = len(offsets) > size.length + 1 and offsets[size.length] < (line.stop or len(text))
    if not (is_too_long and result.ending) or size.length < _ROOM_TO_SPARE or size.words:
        return result
    kept = len(result.kept)
    end = _end_of_a_thought(line, offsets, size.length, kept) or _start_of_stubs(line, kept)
    return cut_at(stop=end) if end else result


def _end_of_a_thought(line: Line, offsets: Sequence[int], length: int, kept: int) -> int:
    """Before the first heading after a third of the length, or after a sentence in the last 15%."""
    for block in line.blocks:
        end = block.joint.start
        is_in_reach = block.heading and offsets[length // 3] <= end <= kept + 1
        if is_in_reach and has_ended(line.text[max(end - 30, 0) : end]):
            return end
    return last_sentence_end(line.text, offsets[length * 85 // 100] - 1, offsets[length - 1])


def _start_of_stubs(line: Line, kept: int) -> int:
    """Where to end instead of in "· Method…" or "· 1…", if that is in the last quarter."""
    end = 0
    for block in reversed(line.blocks):
        if block.text and block.joint.start < kept:
            is_stub = kept - block.joint.stop <= _LONGEST_STUB < len(block.text) - 1
            if not (block.heading or is_stub) or block.joint.start <= 3 * kept // 4:
                break
            end = block.joint.start
    return end
