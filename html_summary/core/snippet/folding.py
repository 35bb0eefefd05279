"""Text without its case and accents, so that "CAFE" finds "Café"."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from functools import cache, lru_cache
from itertools import accumulate, islice, repeat

_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05c7\u0640\u064b-\u065f\u0670\u200b-\u200f]")
# Unicode does not decompose these, but people type them as plain letters.
_PLAIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "’": "'"})


def folded(word: str) -> str:
    return word.lower() if word.isascii() else "".join(map(_fold, word))


class FoldedText:
    """A folded text, and the way back from a place in it, since "ß" becomes "ss"."""

    def __init__(self, text: str) -> None:
        # No other letter changes its length in lower case.
        self.lower = self.text = text.replace("İ", "I").lower()
        others = () if self.lower.isascii() else set(_unchanged().sub("", self.lower))
        changes = {each: _fold(each) for each in others if _fold(each) != each}
        if len(changes) > 30:
            self.text = self.lower.translate(str.maketrans(changes))
        else:
            for character, replacement in changes.items():
                self.text = self.text.replace(character, replacement)
        sizes = {each: len(change) for each, change in changes.items() if len(change) != 1}
        self._later = accumulate(map(sizes.get, self.lower, repeat(1))) if sizes else None
        self._offsets = [0]

    def unfolded(self, start: int, end: int) -> tuple[int, int]:
        """The same span in the text as it was."""
        if self._later is None:
            return start, end
        offsets = self._offsets
        while offsets[-1] <= end and (more := list(islice(self._later, 200))):
            offsets += more
        # Accents fold to nothing, and go with the letter before them.
        last = max(bisect_right(offsets, end) - 1, bisect_left(offsets, end))
        return bisect_right(offsets, start) - 1, last


@lru_cache(maxsize=20_000)
def _fold(character: str) -> str:
    if character == "…":  # It is common, and a change of length costs time.
        return character
    decomposed = unicodedata.normalize("NFKD", character).casefold()
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", decomposed)).translate(_PLAIN)


@cache
def _unchanged() -> re.Pattern[str]:
    """Runs of the letters up to Lao that folding leaves alone, and of Chinese characters."""
    letters = "".join(each for each in map(chr, range(0x80, 0xF00)) if _fold(each) == each)
    return re.compile(f"[\0-\x7f{letters}\u4e00-\u9fff]+")
