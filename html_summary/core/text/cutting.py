"""The one rule for cutting a line of text to length."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cache
from itertools import islice
from operator import attrgetter
from typing import NamedTuple

from .characters import (
    CJK,
    CODE_POINTS_PER_CLUSTER,
    DIGIT,
    LEADING_VOWELS,
    THAI,
    WORD_SEPARATORS,
    boundaries,
    count_clusters,
)
from .sentences import COLONS, COMMAS, ELLIPSES, FULL_STOPS, last_sentence_end
from .whitespace import NBSP, NO_BREAK

LONG_WORD = 30
_LONGEST_FORMULA = 300
# Few texts have more characters than this to a word.
_CHARACTERS_PER_WORD = 8
# The last characters of a text that goes on may turn out otherwise, as a part of a cluster does.
_UNSURE_END = 4
# How far past a cut the text can say whether it is in a number, or at the end of a sentence.
_LOOK_AHEAD = 8

# A line may be cut at these, as at a space.
_BREAKS = f"\u200b{WORD_SEPARATORS}"
_DANGLING = f" {NO_BREAK}{_BREAKS}{COMMAS}{COLONS}¿¡"
_DOTS = re.compile(r"\s*[.…⋯][\s.…⋯]*")
_QUOTES = "\"'‘’“”«‹"
# "1,200.50", "1 200 000", "1 1/2", "12:30" or "3万5000". A space joins only before a group of three
# digits or a fraction, so the cells of a row stay apart.
_NUMBER = re.compile(
    rf"{DIGIT}(?:[.,'’:/．，٫٬]?{DIGIT}|\s(?=(?:\d\d\s)?\d{{3}}(?!\d)|\d\d?/\d|[¼-¾⅐-⅞]))*"
)
_BIDI_CONTROL = re.compile("[\u202a-\u202e\u2066-\u2069]")
_END_ISOLATE, _END_EMBEDDING = "\u2069", "\u202c"


class Size(NamedTuple):
    """How much of a line to keep."""

    length: int
    ellipsis: str = ""
    words: int | None = None
    whole_sentences: bool = False

    @property
    def reach(self) -> int:
        """How many clusters bear on the cut: enough to tell a number, or a new sentence."""
        # Only in a short line can a word take half the room, so that its own length matters.
        return self.length + (LONG_WORD + 2 if self.length < 2 * LONG_WORD else _LOOK_AHEAD)

    @property
    def wanted(self) -> int:
        """How many characters are likely to fill it."""
        if self.words is None:
            return self.reach + _UNSURE_END
        return min(self.reach, _CHARACTERS_PER_WORD * self.words + LONG_WORD) + _UNSURE_END

    def is_filled_by(self, text: str, joints: Sequence[range] = ()) -> bool:
        """Whether every line that starts with this text is cut at the same place."""
        sure = len(text) - _UNSURE_END
        # One more no-break space could turn those of the last words into ordinary ones.
        if NBSP in text and text.rfind(NBSP) > text.rfind(" "):
            sure = min(sure, text.rfind(" "))
        # Only what follows can tell a formula's "\(" from a stray one.
        if "\\(" in text or "\\[" in text:
            sure -= _LONGEST_FORMULA
        if self.words is not None and _end_of_words(text, self.words, joints) + LONG_WORD < sure:
            return True
        reach = self.reach
        if sure <= reach:
            return False
        offsets = boundaries(text, reach)
        return sure > (offsets[-1] if len(offsets) > reach else reach * CODE_POINTS_PER_CLUSTER)


class Cut(NamedTuple):
    kept: str
    # The ellipsis if one is due, after whatever closes the open bidi isolates.
    ending: str


def cut(
    text: str,
    offsets: Sequence[int],
    size: Size,
    joints: Sequence[range] = (),
    *,
    goes_on: bool = False,
    stop: int | None = None,
) -> Cut:
    """The start of a line, given its `boundaries` as far as the size's `reach`.

    ``joints`` are the places of the separators and gaps between its blocks. If the line is a part
    of a text that ``goes_on``, its bidi isolates get closed even if it fits. Nothing past ``stop``
    is kept.
    """
    length, ellipsis = size.length, size.ellipsis
    if length <= 0 or size.words == 0:
        return Cut("", "")
    limit = offsets[-1] if stop is None else min(stop, offsets[-1])
    if size.words is not None and size.words < limit:
        limit = _end_of_words(text[:limit], size.words, joints)
    room = length
    while True:
        end = min(offsets[room], limit) if room < len(offsets) else limit
        ending = ""
        if end < len(text):
            sentence = size.whole_sentences and last_sentence_end(text, 0, end)
            if sentence:
                end = sentence
            else:
                width = 1 if ellipsis == "…" else count_clusters(ellipsis)
                ending, width = (ellipsis, width) if width <= room else ("", 0)
                end = _last_place_to_cut(text, offsets, room - width, limit, ending, joints)
            end = _without_loose_ends(text, end, ending, joints)
        elif not goes_on:
            return Cut(text, "")
        kept = text[:end]
        closers = "" if kept.isascii() else _bidi_closers(kept)
        if len(closers) <= length - room:
            return Cut(kept, closers + ending)
        # The closers take room too, so cut again.
        room = max(length - len(closers), room // 2)


class _Patterns:
    def __init__(self) -> None:
        # On either side of a Chinese or Japanese character, but not before a mark that it bears.
        beside_cjk = f"(?:(?=[{CJK}])|(?<=[{CJK}])(?![\u3099\u309a\ufe00-\ufe0f]))"
        in_word = rf"[^\s{_BREAKS}]"
        self.word = re.compile(f"{in_word}+?(?:{beside_cjk}|(?!{in_word}))")
        self.next_break = re.compile(f"[ {_BREAKS}]|{beside_cjk}")
        self.up_to_last_break = re.compile(f".*[{CJK}{_BREAKS}]")
        self.thai = re.compile(f"[{THAI}]+")


# Compiled on first use, since character classes this large would slow the import.
patterns = cache(_Patterns)


def _end_of_words(text: str, count: int, joints: Sequence[range]) -> int:
    if count == 0:
        return 0
    # A joint is no word, so it is blanked out.
    blocks = zip([range(0), *joints], [*joints, range(len(text), len(text))], strict=True)
    blanked = "".join(text[one.stop : two.start] + " " * len(two) for one, two in blocks)
    word = next(islice(patterns().word.finditer(blanked), count - 1, None), None)
    return word.end() if word else len(text)


def _last_place_to_cut(
    text: str, offsets: Sequence[int], room: int, limit: int, ending: str, joints: Sequence[range]
) -> int:
    """The last place within ``room`` clusters and the limit that divides no number or formula."""
    room = min(room, len(offsets) - 1)
    # What would dangle at the limit goes anyway, so it needs no room.
    if limit < offsets[-1] and _without_loose_ends(text, limit, ending, joints) <= offsets[room]:
        end = limit
    else:
        end = _last_break(text, offsets, room, joints)
    start = _start_of_formula(text, end) if "\\" in text else end
    if start < end:
        return start
    number = number_around(text, end)
    if number:
        # Back to a break, so that the "$" of "$1 200" goes too.
        return _last_break(text, offsets, bisect_right(offsets, number.start) - 1, joints)
    return end


def _last_break(text: str, offsets: Sequence[int], room: int, joints: Sequence[range]) -> int:
    """The end of the last word within ``room`` clusters, or a place inside a very long one."""
    most = offsets[room]
    # The word that does not fit starts at `start`, and what is before it ends at `end`.
    start = text.rfind(" ", 0, most + 1) + 1
    end = start - 1 if start else 0
    for joint in joints:
        if start <= joint.stop and joint.start <= most:
            end, start = joint.start, min(joint.stop, most)
    if not text[start : most + 1].isascii():
        run = patterns().up_to_last_break.match(text, start, most + 1)
        if run:
            start = end = offsets[bisect_right(offsets, min(run.end(), most)) - 1]
    if end:
        if end >= offsets[(room + 1) // 2]:
            return end
        after = patterns().next_break.search(text, start + 1, offsets[-1])
        stop = after.start() if after else offsets[-1]
        if bisect_left(offsets, stop) - bisect_left(offsets, start) <= LONG_WORD:
            return end
    return _split_word(text[: offsets[-1]], start, most)


def _split_word(text: str, start: int, most: int) -> int:
    """The least bad place in a word that is too long to leave out."""
    space = text.rfind(NBSP, start, most + 1)
    if space > start:
        return space
    # Thai has no spaces between its words. The splitter needs a few letters on either side.
    near = max(start, most - 10)
    if not text[near:most].isascii() and patterns().thai.fullmatch(text, most - 1, most + 1):
        from .thai import word_starts

        fitting = [at for at in word_starts(text[near : most + 4]) if 2 < at <= most - near]
        if fitting:
            return near + fitting[-1]
    while most and text[most - 1] in LEADING_VOWELS:
        most -= 1
    return most


def _start_of_formula(text: str, at: int) -> int:
    """The start of the TeX that a cut here would divide, or else this place."""
    for opener, closer in ((r"\(", r"\)"), (r"\[", r"\]")):
        start = text.rfind(opener, 0, at + 1)
        if start > 0 and text.find(closer, start, start + _LONGEST_FORMULA) + len(closer) > at:
            at = start
    return at


def number_around(text: str, at: int) -> range | None:
    """The place of the number that a cut here would divide, if any."""
    if text[at - 1 : at].isnumeric() or text[at - 2 : at - 1].isnumeric():
        # A run of digits that starts further back is no amount, and is cut as any long word.
        earliest = max(at - LONG_WORD, 0)
        for number in _NUMBER.finditer(text, earliest, at + _LOOK_AHEAD):
            if number.start() < at < number.end() and (number.start() > earliest or not earliest):
                return range(*number.span())
    return None


def _without_loose_ends(text: str, end: int, ending: str, joints: Sequence[range]) -> int:
    """Move the end back over a joint, and over punctuation that would dangle."""
    while end:
        after = bisect_left(joints, end, key=attrgetter("start"))
        if after and end <= joints[after - 1].stop:
            end = joints[after - 1].start
        last = text[end - 1]
        if not end or last.isalnum():
            break
        before = text[end - 2] if end > 1 else " "
        if not (
            last in _DANGLING
            or ((last in FULL_STOPS or last in ELLIPSES) and _DOTS.fullmatch(ending))
            or (last in _QUOTES and (before.isspace() or before in "([{:："))
            or unicodedata.category(last) in ("Pd", "Ps")  # Dashes and opening brackets.
        ):
            break
        end -= 1
    return end


def _bidi_closers(text: str) -> str:
    """What closes the isolates and embeddings that the text leaves open (UAX #9, X6a and X7)."""
    closers: list[str] = []
    isolates = 0
    for control in _BIDI_CONTROL.findall(text):
        if control == _END_ISOLATE:
            while isolates and closers.pop() != _END_ISOLATE:
                pass
            isolates = max(isolates - 1, 0)
        elif control == _END_EMBEDDING:
            if closers and closers[-1] == _END_EMBEDDING:
                closers.pop()
        elif control >= "\u2066":
            closers.append(_END_ISOLATE)
            isolates += 1
        else:
            closers.append(_END_EMBEDDING)
    return "".join(reversed(closers))
