"""How many words a text has, and how long it takes to read."""

import re
from functools import cache
from math import ceil
from typing import NamedTuple

from .text.characters import HAN, HIRAGANA, KATAKANA, SOUTH_EAST_ASIAN

_CJK_CHARACTERS_PER_MINUTE = 500
# Thai and its neighbours have no spaces between words, so their words are estimated.
_CODE_POINTS_PER_THAI_WORD = 4.5
# From the first letter or digit to the next space or long dash, so "&" alone is no word.
_WORD = re.compile(r"[^\W_][^\s—]*")


class Count(NamedTuple):
    words: int  # In all other scripts.
    cjk_characters: int

    def minutes(self, words_per_minute: int) -> int:
        seconds = 60 * self.words / words_per_minute
        seconds += 60 * self.cjk_characters / _CJK_CHARACTERS_PER_MINUTE
        return ceil(round(seconds, 6) / 60)


def count(text: str) -> Count:
    if text.isascii() or not _unspaced().search(text):
        return Count(_WORD.subn("", text)[1], 0)
    runs = _unspaced().findall(text)
    thai_words = sum(
        ceil(len(thai) / _CODE_POINTS_PER_THAI_WORD - 0.5) or 1 for _, thai in runs if thai
    )
    spaced_words = _WORD.subn("", _unspaced().sub(" ", text))[1]
    return Count(spaced_words + thai_words, sum(len(cjk) for cjk, _ in runs))


@cache
def _unspaced() -> re.Pattern[str]:
    return re.compile(f"([{HAN}{HIRAGANA}{KATAKANA}]+)|([{SOUTH_EAST_ASIAN}]+)")
