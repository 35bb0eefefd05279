"""Phrases in order of merit, by a weighted sum of their features."""

from operator import mul
from typing import NamedTuple

from .features import Features
from .phrases import Phrase


class Weights(NamedTuple):
    """One weight for each of the `Features`, in any language."""

    of_word: Features
    of_phrase: Features


# benchmarks/fit_keywords.py prints this table.
#
# The first keywords are ranked as tags: short and broad, as a blog's author would choose them.
# The rest are ranked as details: longer and more exact, as an indexer would.
# fmt: off
_TABLE = {
    #                  As a tag      As a detail
    #                   word phrase   word phrase
    "base":           ( 0.40, -0.40, -0.55,  0.55),
    "times":          ( 0.40,  0.55, -0.01, -0.27),
    "times_whole":    (-0.06,  0.36,  1.03,  0.79),
    "stands_alone":   ( 0.42,  0.22,  0.50,  0.42),
    "cuts_a_name":    (-0.68, -0.65, -0.80, -0.70),
    "comes_late":     (-0.34, -0.35, -0.25, -0.16),
    "is_name":        ( 0.41,  0.41,  0.63,  0.17),
    "is_letter":      ( 1.25,  0.00, -0.32,  0.00),
    "is_compound":    ( 1.31,  0.26,  0.64,  0.15),
    "has_link":       ( 0.00, -0.43,  0.00, -0.57),
    "like_adjective": ( 0.36, -0.83, -0.35, -0.90),
    "word_times":     ( 0.40,  0.15, -0.01,  0.63),
    "in_heading":     ( 0.62,  0.21, -0.28, -0.02),
    "length":         (-0.02,  0.13,  0.11,  0.06),
    "commonness":     (-1.66, -0.33, -0.57, -0.95),
}
# fmt: on
_COLUMNS = [Features(**{name: row[column] for name, row in _TABLE.items()}) for column in range(4)]
AS_TAG, AS_DETAIL = Weights(*_COLUMNS[:2]), Weights(*_COLUMNS[2:])


def ranked(phrases: dict[Phrase, Features], weights: Weights) -> list[Phrase]:
    of_word, of_phrase = weights
    scores = {
        phrase: sum(map(mul, features, of_word if len(phrase) == 1 else of_phrase))
        for phrase, features in phrases.items()
    }
    return sorted(scores, key=scores.__getitem__, reverse=True)
