"""The one rule for cutting a line of text to length."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice
from typing import NamedTuple

from .characters import CJK, THAI, count_clusters
from .sentences import last_sentence_end
from .whitespace import NBSP, NO_BREAK

LONG_WORD = 30
LONGEST_FORMULA = 300

_ZERO_WIDTH_SPACE = "\u200b"
_LEADING_VOWELS = "เแโใไເແໂໃໄ"
_DANGLING = f" {NO_BREAK}{_ZERO_WIDTH_SPACE},;:、，；：､،؛¿¡"
_FULL_STOPS = ".。．｡…।۔"
_DOTS = re.compile(r"\s*[.…⋯][\s.…⋯]*")
_QUOTES = "\"'‘’“”«‹"
_BIDI_CONTROL = re.compile("[\u202a-\u202e\u2066-\u2069]")
_END_ISOLATE, _END_EMBEDDING = "\u2069", "\u202c"


@dataclass(slots=True)
class Size:
    """How much of a line to keep."""

    length: int
    ellipsis: str
    words: int | None = None
    whole_sentences: bool = False

    @property
    def reach(self) -> int:
        """How many clusters bear on the cut: enough to tell a long word, or a new sentence."""
        if self.length < 2 * LONG_WORD or self.whole_sentences:
            return max(self.length, 0) + LONG_WORD + 2
        return self.length + 2


class Cut(NamedTuple):
    kept: str
    # The ellipsis if one is due, after whatever closes the open bidi isolates.
    ending: str


def cut(
    text: str,
    offsets: Sequence[int],
    size: Size,
    separators: Sequence[range] = (),
    goes_on: bool = False,
    stop: int | None = None,
) -> Cut:
    """The start of a line, given its `boundaries` as far as the size's `reach`.

    ``separators`` are the places of those between its blocks. If the line is a part of a text
    that ``goes_on``, its bidi isolates get closed even if it fits. Nothing past ``stop`` is kept.
    """
    length, ellipsis = size.length, size.ellipsis
    if length <= 0 or (size.words is not None and size.words <= 0):
        return Cut("", "")
    limit = offsets[-1] if stop is None else stop
    if size.words is not None and size.words < limit:
        limit = _end_of_words(text[:limit], size.words, separators)
    room = length
    while True:
        end = offsets[room] if room < len(offsets) and offsets[room] < limit else limit
        ending = ""
        if end < len(text):
            if size.whole_sentences and (sentence := last_sentence_end(text[: offsets[-1]], end)):
                end = sentence
            else:
                width = 1 if ellipsis == "…" else count_clusters(ellipsis)
                ending, width = (ellipsis, width) if width <= room else ("", 0)
                end = _last_break(text, offsets, room - width, limit, separators)
            end = _without_loose_ends(text, end, ending, separators)
        elif not goes_on:
            return Cut(text, "")
        kept = text[:end]
        # Offsets are a range only if the text has nothing but plain letters and signs.
        if type(offsets) is range or not _BIDI_CONTROL.search(kept):
            return Cut(kept, ending)
        closers = _bidi_closers(kept)
        if len(closers) <= length - room:
            return Cut(kept, closers + ending)
        room = max(length - len(closers), room // 2)


class _Patterns:
    def __init__(self) -> None:
        # On either side of a Chinese or Japanese character, but not before a mark that it bears.
        beside_cjk = f"(?:(?=[{CJK}])|(?<=[{CJK}])(?![\u3099\u309a\ufe00-\ufe0f]))"
        self.word = re.compile(rf"[^\s\u200b]+?(?:{beside_cjk}|(?![^\s\u200b]))")
        self.next_break = re.compile(f"[ \u200b]|{beside_cjk}")
        self.up_to_last_break = re.compile(f".*[{CJK}\u200b]")
        self.thai = re.compile(f"[{THAI}]+")


# Compiled on first use, since character classes this large would slow the import.
patterns = cache(_Patterns)


def _end_of_words(text: str, count: int, separators: Sequence[range]) -> int:
    # A separator is no word, so it is blanked out.
    blocks = zip([range(0), *separators], [*separators, range(len(text), len(text))], strict=True)
    blanked = "".join(text[one.stop : two.start] + " " * len(two) for one, two in blocks)
    word = next(islice(patterns().word.finditer(blanked), count - 1, None), None)
    return word.end() if word else len(text)


def _last_break(
    text: str, offsets: Sequence[int], room: int, limit: int, separators: Sequence[range]
) -> int:
    """The last place to cut within ``room`` clusters."""
    if room >= len(offsets):
        room = len(offsets) - 1
    most = offsets[room]
    if limit <= most and limit < offsets[-1]:
        return limit
    # The last word starts at `start`, and what is before it ends at `end`.
    start = text.rfind(" ", 0, most + 1) + 1
    end = start - 1 if start else 0
    for separator in separators:
        if start <= separator.stop and separator.start <= most:
            end, start = separator.start, min(separator.stop, most)
    if not text[start : most + 1].isascii() and (
        run := patterns().up_to_last_break.match(text, start, most + 1)
    ):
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
    if (space := text.rfind(NBSP, start, most + 1)) > start:
        return space
    # Thai has no spaces between its words. The splitter needs a few letters on either side.
    near = max(start, most - 10)
    if not text[near:most].isascii() and patterns().thai.fullmatch(text, most - 1, most + 1):
        from .thai import word_starts

        if fitting := [at for at in word_starts(text[near : most + 4]) if 2 < at <= most - near]:
            return near + fitting[-1]
    while most and text[most - 1] in _LEADING_VOWELS:
        most -= 1
    return most


def _without_loose_ends(text: str, end: int, ending: str, separators: Sequence[range]) -> int:
    """Move the end back over half a formula, a separator, and punctuation that would dangle."""
    if "\\" in text:
        for opener, closer in ((r"\(", r"\)"), (r"\[", r"\]")):
            start = text.rfind(opener, 0, end + 1)
            if start > 0 and text.find(closer, start, start + LONGEST_FORMULA) + len(closer) > end:
                end = start
    while end:
        for separator in separators:
            if separator.start < end <= separator.stop:
                end = separator.start
        if (last := text[end - 1]).isalnum():
            break
        before = text[end - 2] if end > 1 else " "
        if not (
            last in _DANGLING
            or (last in _FULL_STOPS and _DOTS.fullmatch(ending))
            or (last in _QUOTES and (before.isspace() or before in "([{:："))
            or unicodedata.category(last) in ("Pd", "Ps")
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
