"""A whole text in its folded spelling, and the way back to the text as it is written."""

import re
from bisect import bisect_right
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from ..text.folding import folded_character

# The way back is noted at every so many characters, and counted out from there.
_STEP = 32
# Up to so many kinds of character, one `replace` for each is quicker than a `translate`.
_FEW_CHANGES = 30


class FoldedText(NamedTuple):
    """It depends on no query and never changes, so searches and threads may share it."""

    written: str
    folded: str
    # Where each step of `written` starts in `folded`, since "ß" becomes "ss" and an accent
    # becomes nothing. It is empty if every character keeps its place.
    steps: tuple[int, ...]

    def unfolded(self, start: int, end: int) -> tuple[int, int]:
        """The span of `written` for a span of `folded`, with the accents of its last letter."""
        if not self.steps:
            return start, end
        last, is_inside = self._place(end)
        return self._place(start)[0], last + is_inside

    def _place(self, offset: int) -> tuple[int, bool]:
        """The last character that starts no later than the offset, and whether it starts before."""
        step = bisect_right(self.steps, offset) - 1
        piece = self.written[step * _STEP : (step + 1) * _STEP]
        starts = list(accumulate(map(len, map(folded_character, piece)), initial=self.steps[step]))
        at = bisect_right(starts, offset) - 1
        return step * _STEP + at, starts[at] < offset


def fold_text(text: str) -> FoldedText:
    # No other letter changes its length in lower case.
    lower = text.replace("İ", "I").lower()
    others = () if lower.isascii() else set(_unchanged().sub("", lower))
    changes = {each: folded_character(each) for each in others if folded_character(each) != each}
    if all(len(change) == 1 for change in changes.values()):
        return FoldedText(text, _changed(lower, changes), ())
    # The steps are folded in one go, with a capital between them, which the text no longer has.
    joined = "X".join(lower[at : at + _STEP] for at in range(0, len(lower), _STEP))
    pieces = _changed(joined, changes).split("X")
    return FoldedText(text, "".join(pieces), tuple(accumulate(map(len, pieces[:-1]), initial=0)))


def _changed(text: str, changes: dict[str, str]) -> str:
    if len(changes) > _FEW_CHANGES:
        return text.translate(str.maketrans(changes))
    for character, replacement in changes.items():
        text = text.replace(character, replacement)
    return text


@cache
def _unchanged() -> re.Pattern[str]:
    """Runs of the letters up to Lao that folding leaves alone, and of Chinese characters."""
    letters = (each for each in map(chr, range(0x80, 0xF00)) if folded_character(each) == each)
    return re.compile(f"[\0-\x7f{''.join(letters)}\u4e00-\u9fff]+")
