"""The passage that best answers a query, with the matches marked."""

from bisect import bisect_left, bisect_right
from collections import deque
from collections.abc import Iterable
from html import escape
from itertools import takewhile, tee

from .html.clutter import WITHOUT_CLUTTER
from .html.parsing import parse
from .html.walk import EVERYTHING, all_text, remove_skipped
from .search import Match, find, terms_of
from .summary import read
from .text.characters import boundaries, count_clusters
from .text.cutting import Rule, cut, patterns


def passage(html: str, query: str, rule: Rule, skip: str | None) -> str:
    """Escaped HTML with no element but ``mark``."""
    if rule.length > 0 and (terms := terms_of(query)):
        root = parse(html)
        if skip:
            remove_skipped(root, skip)
        text = ""
        # A caption is better than no match at all.
        for view in (WITHOUT_CLUTTER, EVERYTHING):
            searched, text = text, all_text(root, view)
            if text != searched and (written := _best_passage(text, terms, rule)):
                return written
    kept, tail, _ = read(html, rule, skip)
    return escape(kept + tail)


def _best_passage(text: str, terms: list[str], rule: Rule) -> str:
    matches, again = tee(find(text, terms))
    width = count_clusters(rule.ellipsis)
    room = rule.length - 2 * width
    if (span := _densest(matches, len(terms), room)) is None:
        return ""
    start = _start_before(text, *span, room) if room > 0 and len(text) > rule.length else 0
    lead = rule.ellipsis if start else ""
    rule = Rule(rule.length - (width if start else 0), rule.ellipsis)
    rest = text[start:]
    kept, tail = cut(rest, boundaries(rest, rule.reach), rule)
    shown = takewhile(lambda match: match[0] < start + len(kept), again)
    spans = [(begin - start, end - start) for begin, end, _ in shown if begin >= start]
    return escape(lead) + _marked(kept, spans) + escape(tail)


def _densest(matches: Iterable[Match], terms: int, room: int) -> tuple[int, int] | None:
    """The first stretch within the room that holds the most terms."""
    window: deque[Match] = deque()
    counts: dict[str, int] = {}
    best, most = None, 0
    for match in matches:
        window.append(match)
        counts[match[2]] = counts.get(match[2], 0) + 1
        while len(window) > 1 and (match[1] - window[0][0] > room or counts[window[0][2]] > 1):
            term = window.popleft()[2]
            counts[term] -= 1
            if not counts[term]:
                del counts[term]
        if len(counts) > most:
            best, most = (window[0][0], match[1]), len(counts)
            if most == terms:
                break
    return best


def _start_before(text: str, first: int, last: int, room: int) -> int:
    """The start of a word, such that the matches have some text on both sides."""
    spare = max(room - (last - first), 0)
    if first <= 2 * spare // 3:
        return 0
    earliest = min(first - spare // 3, max(len(text) - room, 1))
    if found := patterns().next_break.search(text, earliest - 1, first + 1):
        return found.end()
    # The match is inside a long word, which has to be split, between clusters.
    before = max(first - 40, 0)
    return before + max(
        at for at in boundaries(text[before : first + 1], 41) if at <= first - before
    )


def _marked(text: str, spans: list[tuple[int, int]]) -> str:
    offsets = boundaries(text, len(text))
    html, at = "", 0
    for start, end in spans:
        # A mark takes in whole clusters, and marks that touch become one.
        start = max(offsets[bisect_right(offsets, start) - 1], at)
        end = offsets[min(bisect_left(offsets, end), len(offsets) - 1)]
        if end > start:
            html += f"{escape(text[at:start])}<mark>{escape(text[start:end])}</mark>"
            at = end
    return html.replace("</mark><mark>", "") + escape(text[at:])
