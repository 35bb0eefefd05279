"""Finding a query's words in a text, whatever their case and accents."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cache, lru_cache
from heapq import merge
from itertools import accumulate, chain, islice, repeat

from .text.characters import UNSPACED_LETTERS

MAX_TERMS = 32
_QUERY_READ = 1000

_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05c7\u0640\u064b-\u065f\u0670\u200b-\u200f]")
# Unicode does not decompose these, but people type them as plain letters.
_PLAIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "’": "'"})
_TERM = re.compile(rf"[{UNSPACED_LETTERS}\u3099\u309a]+|[^{UNSPACED_LETTERS}\s,;]+")
# Indic vowel signs are part of a word, though \w leaves them out.
_IN_WORD = re.compile(rf"(?:[^\W_{UNSPACED_LETTERS}]|[\u0900-\u0963\u0966-\u0dff]){{1,100}}").match
# A voicing mark or a Korean vowel or final makes the letter before it another letter.
_CHANGES_LETTER = re.compile("[\u3099\u309a\u1160-\u11ff]").match

Match = tuple[int, int, str]


@lru_cache(maxsize=20_000)
def _fold(character: str) -> str:
    if character == "…":  # It is common, and a change of length costs time.
        return character
    decomposed = unicodedata.normalize("NFKD", character).casefold()
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", decomposed)).translate(_PLAIN)


def terms_of(query: str) -> list[str]:
    """The query's words, folded, without the punctuation around them."""
    terms = []
    for term in _TERM.findall("".join(map(_fold, query[:_QUERY_READ]))):
        signs = {c for c in term if unicodedata.category(c)[0] in "PC" or c in "<>=|^$~`"}
        term = term.lstrip("".join(signs) + "+").rstrip("".join(signs - {"#"}))
        terms.append(term)
    return list(dict.fromkeys(filter(None, terms)))[:MAX_TERMS]


def find(text: str, terms: list[str]) -> Iterator[Match]:
    """The start, end and term of each match, in order."""
    folded, sizes = _fold_text(text)
    matches = merge(*(_best_matches(folded, term) for term in terms))
    return matches if sizes is None else _in_the_text(matches, sizes)


def _in_the_text(matches: Iterator[Match], sizes: Iterator[int]) -> Iterator[Match]:
    """Matches in the folded text, moved to their places before each character took its size."""
    offsets, later = [0], accumulate(sizes)
    for start, end, term in matches:
        # Most searches end early, so offsets are added up only as far as needed.
        while offsets[-1] <= end and (more := list(islice(later, 200))):
            offsets += more
        # Accents fold to nothing, and go with the letter before them.
        last = max(bisect_right(offsets, end) - 1, bisect_left(offsets, end))
        yield bisect_right(offsets, start) - 1, last, term


def _fold_text(text: str) -> tuple[str, Iterator[int] | None]:
    """The folded text, and how long each character has become, unless all are as they were."""
    # No other letter changes its length in lower case.
    folded = lower = text.replace("İ", "I").lower()
    others = () if lower.isascii() else set(_unchanged().sub("", lower))
    changes = {each: _fold(each) for each in others if _fold(each) != each}
    if len(changes) > 30:
        folded = lower.translate(str.maketrans(changes))
    else:
        for character, replacement in changes.items():
            folded = folded.replace(character, replacement)
    sizes = {each: len(change) for each, change in changes.items() if len(change) != 1}
    return folded, map(sizes.get, lower, repeat(1)) if sizes else None


@cache
def _unchanged() -> re.Pattern[str]:
    """Runs of the letters up to Lao that folding leaves alone, and of Chinese characters."""
    letters = "".join(each for each in map(chr, range(0x80, 0xF00)) if _fold(each) == each)
    return re.compile(f"[\0-\x7f{letters}\u4e00-\u9fff]+")


def _best_matches(text: str, term: str) -> Iterator[Match]:
    """Whole words if there are any, else the starts of words: "tea" is not in "steam"."""
    whole = _matches(text, term, whole=True)
    first = next(whole, None)
    return chain([first], whole) if first else _matches(text, term, whole=False)


def _matches(text: str, term: str, *, whole: bool) -> Iterator[Match]:
    # One pattern would do, but compiling it for each query takes longer than the search.
    anywhere = not _IN_WORD(term)
    start = text.find(term)
    while start >= 0:
        end = start + len(term)
        inside = (start and _IN_WORD(text, start - 1)) or (whole and _IN_WORD(text, end))
        if (anywhere or not inside) and not _CHANGES_LETTER(text, end):
            yield start, end, term
        elif rest := _IN_WORD(text, start):
            end = rest.end()
        start = text.find(term, end)
