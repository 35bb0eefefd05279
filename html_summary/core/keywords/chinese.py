"""The words of Chinese, which has no spaces between them.

A logistic model gives points to the characters around each gap, and a word ends where they come
to more than zero. ``benchmarks/fit_chinese.py`` makes the table.
"""

from functools import cache
from itertools import pairwise

from . import rows_of


def words_of(run: str) -> list[str]:
    table = _table()
    ends = [
        gap for gap in range(1, len(run)) if sum(table.get(clue, 0) for clue in clues(run, gap)) > 0
    ]
    return [run[start:end] for start, end in pairwise([0, *ends, len(run)])]


def clues(run: str, gap: int) -> list[str]:
    """For the gap in 图书|馆: |, 书|, |馆, 书|馆, 图书| and, as the run ends there, |馆$."""
    before = run[gap - 2 : gap] if gap > 1 else f"^{run[0]}"
    after = run[gap : gap + 2].ljust(2, "$")
    last, first = before[1], after[0]
    return ["|", f"{last}|", f"|{first}", f"{last}|{first}", f"{before}|", f"|{after}"]


@cache
def _table() -> dict[str, int]:
    return {clue: int(points) for points, *clues in rows_of("words-zh") for clue in clues}
