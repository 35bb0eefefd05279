"""Ever longer starts of a document, for readers that stop once they have enough.

The tree of a prefix has marks in it where the rest of the document could change what a reader
finds. A reader that reaches one raises `NeedsMore`, and is given a longer prefix. So whatever a
reader does see is as it would be in the whole document.
"""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, TypeVar, cast

from turbohtml import Comment, Element

from ..html.source import Source
from ..memory import remembered
from .rules import Rules

# The text of a mark, which is a comment. No document can forge it: the parser lets no NUL in.
CUT = "\0"

# Few documents have more markup than this for each character of their first text.
_SOURCE_PER_CHARACTER = 8
# Each prefix is this many times the one before, which keeps the total work linear.
_GROWTH = 8
# The start of a tag or an entity, which would pass for text: "</" or "&am".
_UNFINISHED = re.compile(r"(?:</?|&[#\w]*)\Z")
_LONGEST_UNFINISHED = len("&CounterClockwiseContourIntegral;")

Options = TypeVar("Options")
Result = TypeVar("Result")


class Prefix(NamedTuple):
    html: str
    is_whole: bool = True


class NeedsMore(Exception):
    """The answer may depend on what follows this prefix."""


def from_shortest_prefix(
    source: Source, wanted: int, read: Callable[[Prefix, Options], Result], options: Options
) -> Result:
    """What ``read`` gives for the first prefix that is enough. It wants about so much text.

    Each answer is remembered by its prefix, so that recalling one costs the same for any length.
    """
    for html, is_whole in _prefixes(source, wanted):
        answer = _answer(html, (read, options, is_whole))
        if answer is not NeedsMore:
            break
    return cast(Result, answer)


def _prefixes(source: Source, wanted: int) -> Iterator[tuple[str, bool]]:
    if isinstance(source, str):
        size = _SOURCE_PER_CHARACTER * wanted
        while 3 * size < len(source):
            yield source[:size], False
            size *= _GROWTH
        yield source, True
    else:
        # Rendering a piece costs far more than parsing it, so these prefixes start smaller.
        pieces, size = [], 0
        for piece in source:
            pieces.append(piece)
            size += len(piece)
            if size > wanted:
                yield "".join(pieces), False
                wanted = size + size // 2
        yield "".join(pieces), True


@remembered
def _answer(html: str, question: tuple[Callable[[Prefix, Any], object], Any, bool]) -> object:
    read, options, is_whole = question
    try:
        return read(Prefix(html, is_whole), options)
    except NeedsMore:
        return NeedsMore


def without_unfinished_end(start: str) -> str:
    found = _UNFINISHED.search(start, max(len(start) - _LONGEST_UNFINISHED, 0))
    return start[: found.start()] if found else start


def mark_cut(root: Element, rules: Rules) -> None:
    """Mark the end of each element that may be open, or its start if a rule waits for its end."""
    parent = root
    while len(parent):
        last = parent[-1]
        # What strays into an open table is moved in front of it, so that is where more may come.
        if last.matches("table") and last.previous_sibling is not None:
            last = last.previous_sibling
        if isinstance(last, Element) and (last.tag == "table" or rules.waits_for_the_end_of(last)):
            last.insert_before(Comment(CUT))
            return
        last.insert_after(Comment(CUT))
        if not isinstance(last, Element):
            return
        parent = last
    parent.append(Comment(CUT))
