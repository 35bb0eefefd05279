"""How many words a text has, and how long it takes to read."""

import re
from functools import cache
from itertools import filterfalse
from math import ceil
from typing import NamedTuple

from .html.layout import laid_out
from .html.parsing import parse
from .html.rewriting import apply_skip, leave_out
from .memory import remembered
from .story.rules import matches_of
from .story.tables import LINE_NUMBERS
from .text.characters import HAN, HIRAGANA, KATAKANA, SOUTH_EAST_ASIAN, WORD_SEPARATORS

_CJK_CHARACTERS_PER_MINUTE = 500
# Thai and its neighbours have no spaces between words, so a run is divided by this.
_THAI_WORD_LENGTH = 4.5
# Of Ethiopic and Tibetan.
_SIGNS_THAT_NEED_NO_SEPARATOR = "።፣፤፥፦፧།"
_has_letter_or_digit = re.compile(r"[^\W_]").search


class Count(NamedTuple):
    words: int  # In all other scripts.
    cjk_characters: int

    def minutes(self, words_per_minute: int) -> int:
        seconds = 60 * self.words / words_per_minute
        seconds += 60 * self.cjk_characters / _CJK_CHARACTERS_PER_MINUTE
        return ceil(round(seconds, 6) / 60)


@remembered
def count_html(html: str, skip: str | None) -> Count:
    root = apply_skip(parse(html), skip)
    if root.find("pre") or root.find("table") or root.find("code"):
        leave_out(matches_of(LINE_NUMBERS, root))
    return _count(laid_out(root))


@remembered
def count_text(text: str, no_options: None) -> Count:
    return _count(text)


def _count(text: str) -> Count:
    for separator in f"—{WORD_SEPARATORS}{_SIGNS_THAT_NEED_NO_SEPARATOR}":
        text = text.replace(separator, " ")
    tokens = text.split()
    if text.isascii() or not _unspaced().search(" ".join(filterfalse(str.isascii, tokens))):
        return Count(_words_among(tokens), 0)
    runs = _unspaced().findall(text)
    thai_words = sum(max(round(len(thai) / _THAI_WORD_LENGTH), 1) for _, thai in runs if thai)
    spaced_words = _words_among(_unspaced().sub(" ", " ".join(tokens)).split())
    return Count(spaced_words + thai_words, sum(len(cjk) for cjk, _ in runs))


def _words_among(tokens: list[str]) -> int:
    """A sign alone, such as "&", is no word."""
    signs = filterfalse(_has_letter_or_digit, filterfalse(str.isalnum, tokens))
    return len(tokens) - len(list(signs))


@cache
def _unspaced() -> re.Pattern[str]:
    return re.compile(f"([{HAN}{HIRAGANA}{KATAKANA}]+)|([{SOUTH_EAST_ASIAN}]+)")
