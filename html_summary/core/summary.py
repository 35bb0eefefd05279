"""A summary, from as little of the document as settles it."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from turbohtml import Node

from . import options
from .html.clutter import WITHOUT_CLUTTER
from .html.parsing import FORMATTING, parse
from .html.prefix import prefix
from .html.walk import EVERYTHING, remove_skipped, walk
from .text.characters import CODE_POINTS_PER_CLUSTER, boundaries
from .text.cutting import Rule, cut
from .text.whitespace import MARK, one_line

# The last characters read may turn out otherwise: the "</" of a tag, a part of a cluster.
_UNSURE_END = 4
# Later input can still change these while they are open. A table's stray text moves in front
# of it, a number may grow into words, and a formatting element's end tag rearranges its blocks.
_UNSETTLED = frozenset({"table", "sup", "sub", "a"})
_UNSETTLED_FOR_SELECTORS = _UNSETTLED.union(FORMATTING)
# Any pseudo-class but these may depend on what follows, as :has() and :last-child do.
_LOOKS_AHEAD = re.compile(r":(?!not\(|is\(|where\(|first-|nth-child\(|nth-of-type\()")
# Up to this much source for each character wanted, a guess at a prefix costs what it saves.
_SHORT = 18
_VIEWS = (WITHOUT_CLUTTER, EVERYTHING)


def read(
    html: str, rule: Rule, skip: str | None, trail: list[Node] | None = None
) -> tuple[str, str, bool]:
    """The text that a summary keeps, what goes after it, and whether any was left out.

    The ``trail`` gets the nodes that the text came from, and some after them.
    """
    count = rule.reach
    needs_all = len(html) <= _SHORT * count or (skip and _LOOKS_AHEAD.search(skip))
    source = html if needs_all else prefix(html, 0, count)
    while True:
        is_whole = source is html
        root = parse(source, check_depth=False)
        if not is_whole and root.tag == "template":  # Loose rows: a table that never closes.
            source = html
            continue
        if skip:
            remove_skipped(root, skip)
        unsettled = () if is_whole else _UNSETTLED_FOR_SELECTORS if skip else _UNSETTLED
        for view in _VIEWS:
            texts = walk(root, view, count + 2 * _UNSURE_END, unsettled, trail)
            line, offsets, has_more, is_sure = _take(texts, rule, count)
            if not (is_sure or is_whole):
                break
            # Clutter is used if it is all there is.
            if line or view is EVERYTHING:
                kept, tail = cut(line, offsets, rule, has_more) if offsets else (line, "")
                return kept, tail, has_more or len(kept) < len(line)
        # Doubling keeps the total work linear.
        source = prefix(html, 2 * len(source) + count, count)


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


def is_settled_by(start: str, **chosen: Any) -> bool:
    """Whether all documents that start so have one summary. It takes `summarize`'s options."""
    rule = options.rule(
        chosen.get("length", options.LENGTH),
        chosen.get("ellipsis", options.ELLIPSIS),
        chosen.get("words"),
        chosen.get("whole_sentences", False),
    )
    root = parse(start, check_depth=False)
    if chosen.get("skip") or root.tag == "template":
        return False
    texts = walk(root, WITHOUT_CLUTTER, rule.reach + 40, _UNSETTLED)
    line, _, _, is_sure = _take(texts, rule, rule.reach + 32)
    return is_sure and bool(line)
