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
    "base":           ( 0.44, -0.44, -0.50,  0.50),
    "times":          ( 0.40,  0.57, -0.01, -0.26),
    "times_whole":    (-0.07,  0.36,  1.00,  0.79),
    "stands_alone":   ( 0.44,  0.24,  0.53,  0.42),
    "cuts_a_name":    (-0.60, -0.71, -0.69, -0.64),
    "comes_late":     (-0.32, -0.33, -0.24, -0.14),
    "is_name":        ( 0.41,  0.41,  0.64,  0.16),
    "is_letter":      ( 1.20,  0.00, -0.32,  0.00),
    "is_compound":    ( 1.27,  0.25,  0.62,  0.15),
    "has_link":       ( 0.00, -0.45,  0.00, -0.58),
    "like_adjective": ( 0.36, -0.81, -0.37, -0.90),
    "word_times":     ( 0.40,  0.15, -0.01,  0.62),
    "in_heading":     ( 0.62,  0.21, -0.29,  0.00),
    "length":         (-0.03,  0.14,  0.10,  0.06),
    "commonness":     (-1.70, -0.31, -0.53, -0.93),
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
