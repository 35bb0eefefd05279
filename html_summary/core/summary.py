"""A summary, from as little of the document as settles it."""

import re
from collections.abc import Iterator, Sequence

from turbohtml import Node

from .characters import CODE_POINTS_PER_CLUSTER, boundaries
from .clutter import WITHOUT_CLUTTER
from .cutting import Rule, cut
from .parsing import STARTS_INSIDE_TABLE, parse
from .walk import EVERYTHING, walk
from .whitespace import MARK, one_line

# The last characters read may turn out otherwise: the "</" of a tag, a part of a cluster.
_UNSURE_END = 4
_LONGEST_ENTITY = len("&CounterClockwiseContourIntegral;")
# Later input can still change these while they are open. A table's stray text moves in front
# of it, a number may grow into words, and a formatting element's end tag rearranges its blocks.
_UNSETTLED = frozenset({"table", "sup", "sub", "a"})
_UNSETTLED_FOR_SELECTORS = _UNSETTLED.union(
    "b big code em font i nobr s small strike strong tt u".split()
)
# Any pseudo-class but these may depend on what follows, as :has() and :last-child do.
_LOOKS_AHEAD = re.compile(r":(?!not\(|is\(|where\(|first-|nth-child\(|nth-of-type\()")


def read(
    html: str, rule: Rule, skip: str | None, trail: list[Node] | None = None
) -> tuple[str, str, bool]:
    """The text that a summary keeps, what goes after it, and whether any was left out.

    The ``trail`` gets the nodes that the text came from, and some after them.
    """
    count = rule.reach()
    wanted = count + count // 4 + 2 * _UNSURE_END
    size = 5 * wanted
    if STARTS_INSIDE_TABLE.match(html) or (skip and _LOOKS_AHEAD.search(skip)):
        size = len(html)
    while True:
        whole = len(html) <= 3 * size
        root = parse(html if whole else _prefix(html, size), check_depth=False)
        skipped = set(root.select(skip)) if skip else ()
        unsettled = () if whole else _UNSETTLED_FOR_SELECTORS if skip else _UNSETTLED
        texts = walk(root, WITHOUT_CLUTTER, wanted, skipped, unsettled, trail)
        text, offsets, has_more, settled = _take(texts, count)
        if settled or whole:
            break
        if trail:
            trail.clear()
        # Go by the share of text so far. Some pastes and emails have none for a long way.
        size *= min(max(2 * wanted // (len(text) + 1), 3), 32)
    if not text:
        if trail:
            trail.clear()
        texts = walk(root, EVERYTHING, wanted, skipped, unsettled, trail)
        text, offsets, has_more, _ = _take(texts, count)
    kept, tail = cut(text, offsets, rule, has_more)
    return kept, tail, has_more or len(kept) < len(text)


def _prefix(html: str, size: int) -> str:
    entity = html.rfind("&", size - _LONGEST_ENTITY, size)
    return html[: size if entity < 0 else entity]


def _take(texts: Iterator[str], count: int) -> tuple[str, Sequence[int], bool, bool]:
    """Read on until it is sure of ``count`` clusters, or of text after a ``<!--more-->``.

    Returns the line, its boundaries, whether text follows a marker, and whether it is sure.
    """
    for raw in texts:
        if MARK in raw:
            raw, _, rest = raw.partition(MARK)
            rest = one_line(rest.replace(MARK, ""))
        else:
            rest = ""
        text = one_line(raw)
        offsets = boundaries(text, count)
        needed = offsets[-1] if len(offsets) > count else count * CODE_POINTS_PER_CLUSTER
        if settled := len(text) > needed + _UNSURE_END or len(rest) > _UNSURE_END:
            break
    return text, offsets, rest != "", settled
