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
_VIEWS = (WITHOUT_CLUTTER, EVERYTHING)


def read(
    html: str, rule: Rule, skip: str | None, trail: list[Node] | None = None
) -> tuple[str, str, bool]:
    """The text that a summary keeps, what goes after it, and whether any was left out.

    The ``trail`` gets the nodes that the text came from, and some after them.
    """
    count = rule.reach()
    wanted = count + 2 * _UNSURE_END
    size = 6 * wanted
    whole = len(html) <= 3 * size or _needs_whole(html, skip)
    while True:
        root = parse(html if whole else _prefix(html, size), check_depth=False)
        # A prefix with too little text, hidden text and all, is not worth a walk.
        if whole or len(text := root.text) > 3 * count or len(text := one_line(text)) > count:
            skipped = set(root.select(skip)) if skip else ()
            unsettled = () if whole else _UNSETTLED_FOR_SELECTORS if skip else _UNSETTLED
            for view in _VIEWS:
                if trail:
                    trail.clear()
                texts = walk(root, view, wanted, skipped, unsettled, trail)
                text, offsets, has_more, is_sure = _take(texts, rule, count)
                # Clutter is used if it is all there is.
                if text or not (is_sure or whole):
                    break
            if is_sure or whole:
                break
        # Go by the share of text so far. Some pastes and emails have none for a long way.
        size *= min(max(2 * wanted // (len(text) + 1), 3), 32)
        whole = 2 * len(html) <= 3 * size
    if not offsets:
        return text, "", False
    kept, tail = cut(text, offsets, rule, has_more)
    return kept, tail, has_more or len(kept) < len(text)


def _needs_whole(html: str, skip: str | None) -> bool:
    return bool(STARTS_INSIDE_TABLE.match(html) or (skip and _LOOKS_AHEAD.search(skip)))


def _prefix(html: str, size: int) -> str:
    entity = html.rfind("&", size - _LONGEST_ENTITY, size)
    return html[: size if entity < 0 else entity]


def _take(texts: Iterator[str], rule: Rule, count: int) -> tuple[str, Sequence[int], bool, bool]:
    """Read on until it is sure of ``count`` clusters, or of text after a ``<!--more-->``.

    Returns the line, its boundaries unless it plainly fits, whether text follows a marker, and
    whether it is sure.
    """
    offsets: Sequence[int] = ()
    for raw in texts:
        rest = ""
        if MARK in raw:
            raw, _, rest = raw.partition(MARK)
            rest = one_line(rest.replace(MARK, ""))
        text = one_line(raw)
        if rest or len(text) > rule.length or rule.words is not None:
            offsets = boundaries(text, count, offsets[:-_UNSURE_END])
            needed = offsets[-1] if len(offsets) > count else count * CODE_POINTS_PER_CLUSTER
            if len(text) > needed + _UNSURE_END or len(rest) > _UNSURE_END:
                return text, offsets, rest != "", True
    return text, offsets, rest != "", False
