"""Choosing the stretches of a text to show, and writing them."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from ..text.characters import boundaries, count_clusters
from ..text.cutting import Size, cut, number_around, patterns
from .matching import Match

# Below this, each of two passages would be too short to read.
_SHORTEST_SHARED = 50


class Stretch(NamedTuple):
    """A part of the text from one match to another."""

    start: int
    end: int
    terms: frozenset[int]


def stretches_for(matches: list[Match], size: Size) -> list[Stretch]:
    """The best stretch, or two that share the length if together they hold more of the terms."""
    best = best_stretch(matches, size)
    if best is None:
        return []
    if size.length >= _SHORTEST_SHARED and any(match.term not in best.terms for match in matches):
        half = Size(size.length // 2, size.ellipsis)
        first = best_stretch(matches, half)
        if first:
            second = best_stretch([m for m in matches if m.term not in first.terms], half)
            if second and len(first.terms | second.terms) > len(best.terms):
                return sorted([first, second])
    return [best]


def best_stretch(matches: list[Match], size: Size) -> Stretch | None:
    """The first that fits and has the most terms, and of those the most in the query's order."""
    room = size.length - 2 * count_clusters(size.ellipsis)
    # For each term, where it last started, where it last ended a pair, and a quoted phrase.
    latest: dict[int, int] = {}
    pairs: dict[int, int] = {}
    phrases: dict[int, int] = {}
    best, best_score = None, (0, 0)
    for match in matches:
        latest[match.term] = match.start
        if match.pair_start is not None:
            pairs[match.term] = match.pair_start
            if match.is_phrase:
                phrases[match.term] = match.pair_start
        earliest = min(match.end - room, match.start)
        terms = {term: start for term, start in latest.items() if start >= earliest}
        paired = [start for start in pairs.values() if start >= earliest]
        # Two words of a quoted phrase, found together, are worth more than any third word.
        bound = sum(start >= earliest for start in phrases.values())
        score = (len(terms) + 2 * bound, len(paired))
        if score > best_score:
            start = min([*terms.values(), *paired])
            best, best_score = Stretch(start, match.end, frozenset(terms)), score
    return best


def written(
    text: str, joints: Sequence[range], matches: list[Match], stretches: list[Stretch], size: Size
) -> str:
    """The text around the stretches, as HTML."""
    width = count_clusters(size.ellipsis)
    # Two passages have a space between them, after the first one's ellipsis.
    length = (size.length + 1) // len(stretches) - 1
    passages: list[str] = []
    shown_to = 0
    for stretch in stretches:
        room = length - 2 * width
        start = _start_before(text, stretch, room) if room > 0 and len(text) > length else 0
        start = _outside_numbers(text, max(start, shown_to), stretch.start)
        start = _after_joint(start, joints)
        lead = size.ellipsis if start and not passages else ""
        part = Size(length - (width if lead else 0), size.ellipsis)
        rest = text[start:].lstrip()
        start = len(text) - len(rest)
        offsets = boundaries(rest, part.reach)
        near = [
            range(each.start - start, each.stop - start)
            for each in joints
            if start <= each.start <= start + offsets[-1]
        ]
        kept, ending = cut(rest, offsets, part, near)
        shown_to = start + len(kept)
        spans = [(m.start - start, m.end - start) for m in matches if start <= m.start < shown_to]
        passages.append(escape(lead) + _marked(kept, spans) + escape(ending))
    return " ".join(filter(None, passages))


def _start_before(text: str, stretch: Stretch, room: int) -> int:
    """The start of a word, such that the matches have some text on both sides."""
    first, spare = stretch.start, max(room - (stretch.end - stretch.start), 0)
    if first <= 2 * spare // 3:
        return 0
    earliest = min(first - spare // 3, max(len(text) - room, 1))
    found = patterns().next_break.search(text, earliest - 1, first + 1)
    if found and found.end() <= first:
        return found.end()
    # The match is inside a long word, which has to be split, between clusters.
    before = max(first - 40, 0)
    offsets = boundaries(text[before : first + 1], 41)
    return before + max(at for at in offsets if at <= first - before)


def _outside_numbers(text: str, start: int, first_match: int) -> int:
    """The rest of "1 200 000" would be another amount."""
    number = number_around(text, start)
    while number and number.stop <= first_match:
        start = number.stop
        number = number_around(text, start)
    return number.start if number else start


def _after_joint(start: int, joints: Sequence[range]) -> int:
    return next((each.stop for each in joints if start in each), start)


def _marked(text: str, spans: list[tuple[int, int]]) -> str:
    offsets = boundaries(text, len(text))
    parts, at = [], 0
    for start, end in spans:
        # A mark takes in whole clusters, and marks that touch become one.
        start = max(offsets[bisect_right(offsets, start) - 1], at)
        end = offsets[min(bisect_left(offsets, end), len(offsets) - 1)]
        if end > start:
            parts.append(f"{escape(text[at:start])}<mark>{escape(text[start:end])}</mark>")
            at = end
    return "".join(parts).replace("</mark><mark>", "") + escape(text[at:])
