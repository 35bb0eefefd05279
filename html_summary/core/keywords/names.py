"""Stop words and single letters that are names where they stand: Go, R, the New of New York."""

from collections.abc import Iterator
from itertools import compress, count

from .vocabulary import NO_STEM, Word

NAME_OPENERS = frozenset("New Great Nueva Nova Nouvelle".split())
# Without those that are words in widely used languages: A, E, I, O, U and Y.
_LETTERS = frozenset("BCDFGHJKLMNPQRSTVWXZ")
_DOUBTFUL = NAME_OPENERS | _LETTERS | {"Go"}


def short_names(tokens: list[str], words: list[Word]) -> Iterator[int]:
    """The places of such names."""
    places = list(compress(count(), map(_DOUBTFUL.__contains__, tokens)))
    go_is_a_name = any(tokens[at] == "Go" and _is_no_command(tokens, at) for at in places)
    for at in places:
        if tokens[at] in NAME_OPENERS:
            is_name = words[at + 1].is_capitalised
        elif tokens[at] in _LETTERS:
            is_name = not _is_unit_or_label(tokens, at) and not _is_initial(tokens, words, at)
        else:
            is_name = go_is_a_name
        if is_name and words[at].stem in NO_STEM:
            yield at


def _is_no_command(tokens: list[str], at: int) -> bool:
    """True of "written in Go", "Go is" and "Go compiles", but not of "Go to the station"."""
    return tokens[at - 1].islower() or (tokens[at + 1].islower() and tokens[at + 1].endswith("s"))


def _is_unit_or_label(tokens: list[str], at: int) -> bool:
    """True of "350 F", "180 °C", "Q: Why?", "B) Owls", "X = 2" and "Vec<T>"."""
    before, after = tokens[at - 1], tokens[at + 1]
    if before[-1].isdigit() or before in ("°", "º", "<", "&") or after in ("=", ">"):
        return True
    return after in (":", ")", ".") and not before.isalpha()


def _is_initial(tokens: list[str], words: list[Word], at: int) -> bool:
    """True of "John F. Kennedy" and "J. Smith", but not of "written in C. It is quick"."""
    return tokens[at + 1] == "." and words[at + 2].is_capitalised
