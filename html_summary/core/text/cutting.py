"""The one rule for cutting a line of text to length."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from itertools import islice
from typing import Final

from .characters import CJK, count_clusters
from .sentences import last_sentence_end
from .whitespace import NBSP, NO_BREAK

LONG_WORD = 30

_LEADING_VOWELS = "เแโใไເແໂໃໄ"
_DANGLING = f" {NO_BREAK},;:、，；：､،؛¿¡"
_FULL_STOPS = ".。．｡…।۔"
_DOTS = re.compile(r"\s*[.…⋯][\s.…⋯]*")
_QUOTES = "\"'‘’“”«‹"
_BIDI_CONTROL = re.compile("[\u202a-\u202e\u2066-\u2069]")
_END_ISOLATE, _END_EMBEDDING = "\u2069", "\u202c"


class Rule:
    def __init__(
        self, length: int, ellipsis: str, words: int | None = None, whole_sentences: bool = False
    ) -> None:
        self.length: Final = length
        self.ellipsis: Final = ellipsis
        self.words: Final = words
        self.whole_sentences: Final = whole_sentences
        # How many clusters can bear on the cut: enough to tell a long word, or a new sentence.
        beyond = LONG_WORD if length < 2 * LONG_WORD or whole_sentences else 0
        self.reach: Final = max(length, 0) + beyond + 2


def cut(text: str, offsets: Sequence[int], rule: Rule, goes_on: bool = False) -> tuple[str, str]:
    """The start of a line that is kept, and what to put after it.

    ``offsets`` are the line's `boundaries` for the rule's `reach`. If the line is a
    part of a text that ``goes_on``, its bidi isolates get closed even if it fits.
    """
    length, ellipsis, words = rule.length, rule.ellipsis, rule.words
    if length <= 0 or (words is not None and words <= 0):
        return "", ""
    limit = offsets[-1]
    if words is not None and words < limit:
        word = next(islice(patterns().word.finditer(text, 0, limit), words - 1, None), None)
        limit = word.end() if word else limit
    room = length
    while True:
        end = offsets[room] if room < len(offsets) and offsets[room] < limit else limit
        tail = ""
        if end < len(text):
            if rule.whole_sentences and (sentence := last_sentence_end(text[: offsets[-1]], end)):
                end = sentence
            else:
                width = 1 if ellipsis == "…" else count_clusters(ellipsis)
                tail, width = (ellipsis, width) if width <= room else ("", 0)
                end = _last_break(text, offsets, room - width, limit)
                if not text[end - 1].isalnum():
                    end = _trim(text, end, tail)
        elif not goes_on:
            return text, ""
        kept = text[:end]
        # Offsets are a range only if the text has nothing but plain letters and signs.
        if type(offsets) is range or not _BIDI_CONTROL.search(kept):
            return kept, tail
        closers = _bidi_closers(kept)
        if len(closers) <= length - room:
            return kept, closers + tail
        room = max(length - len(closers), room // 2)


class _Patterns:
    def __init__(self) -> None:
        between_cjk = f"(?<=[{CJK}])(?=[{CJK}])"
        self.word = re.compile(rf"\S+?(?:{between_cjk}|(?!\S))")
        self.next_break = re.compile(f" |{between_cjk}")
        self.up_to_last_cjk_break = re.compile(f".*{between_cjk}")


# Compiled on first use, since character classes this large would slow the import.
patterns = cache(_Patterns)


def _last_break(text: str, offsets: Sequence[int], room: int, limit: int) -> int:
    if room >= len(offsets):
        room = len(offsets) - 1
    most = offsets[room]
    if limit <= most and limit < offsets[-1]:
        return limit
    start = text.rfind(" ", 0, most + 1) + 1
    end = start - 1 if start else 0
    if not text[start:most].isascii() and (
        run := patterns().up_to_last_cjk_break.match(text, start, most + 1)
    ):
        start = end = run.end()
    if end:
        if end >= offsets[(room + 1) // 2]:
            return end
        after = patterns().next_break.search(text, start + 1, offsets[-1])
        stop = after.start() if after else offsets[-1]
        if bisect_left(offsets, stop) - bisect_left(offsets, start) <= LONG_WORD:
            return end
    # Some editors put a no-break space between all words.
    if (space := text.rfind(NBSP, start, most + 1)) > start:
        return space
    while most and text[most - 1] in _LEADING_VOWELS:
        most -= 1
    return most


def _trim(text: str, end: int, ellipsis: str) -> int:
    """Move the end back over punctuation that would dangle."""
    while end and not (last := text[end - 1]).isalnum():
        before = text[end - 2] if end > 1 else " "
        if not (
            last in _DANGLING
            or (last in _FULL_STOPS and _DOTS.fullmatch(ellipsis))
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
