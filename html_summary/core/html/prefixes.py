"""Ever longer starts of a document, for readers that stop once they have enough."""

import re
from collections.abc import Iterator

# Few documents have more markup than this for each character of their first text.
_SOURCE_PER_CHARACTER = 8
# Each prefix is this many times the one before, which keeps the total work linear.
_GROWTH = 8

# The start of a tag, an entity or a shortcode, which would pass for text: "</", "&am", "[gal".
_UNFINISHED = re.compile(r"(?:</?|&[#\w]*|\[/?\w*)\Z")
_LONGEST_UNFINISHED = len("&CounterClockwiseContourIntegral;")


def prefixes(source: str | Iterator[str], wanted: int) -> Iterator[tuple[str, bool]]:
    """Each prefix, and whether it is the whole. The first may hold the ``wanted`` text."""
    if isinstance(source, str):
        size = _SOURCE_PER_CHARACTER * wanted
        while 3 * size < len(source):
            yield without_unfinished_end(source[:size]), False
            size *= _GROWTH
        yield source, True
    else:
        # Rendering a piece costs far more than parsing it, so these prefixes start smaller.
        pieces, size = [], 0
        for piece in source:
            pieces.append(piece)
            size += len(piece)
            if size > wanted:
                yield without_unfinished_end("".join(pieces)), False
                wanted = size + size // 2
        yield "".join(pieces), True


def without_unfinished_end(start: str) -> str:
    found = _UNFINISHED.search(start, max(len(start) - _LONGEST_UNFINISHED, 0))
    return start[: found.start()] if found else start
