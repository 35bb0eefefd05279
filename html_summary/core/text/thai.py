"""The words of Thai, which has no spaces between them."""

from collections.abc import Callable
from functools import cache
from itertools import accumulate

from .characters import LEADING_VOWELS

# These are written after their consonant, over it or under it.
_TRAILING_SIGNS = frozenset(map(chr, [*range(0xE2F, 0xE3B), *range(0xE45, 0xE4F)]))


def word_starts(run: str) -> list[int]:
    """The offsets at which the words of a run of Thai begin. The first is 0, unless it is empty."""
    ends = accumulate(map(len, _splitter()(run)), initial=0)
    return [at for at in ends if at < len(run) and (at == 0 or _can_part(run[at - 1], run[at]))]


def _can_part(before: str, after: str) -> bool:
    """The model guesses, and now and then it would part a vowel from its consonant."""
    return before not in LEADING_VOWELS and after not in _TRAILING_SIGNS


@cache
def _splitter() -> Callable[[str], list[str]]:
    import budoux

    return budoux.load_default_thai_parser().parse
