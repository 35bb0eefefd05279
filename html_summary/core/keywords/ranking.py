"""The merit of a phrase: a weighted sum of what speaks for it or against it."""

from functools import cache
from math import log, tanh
from operator import mul
from typing import NamedTuple

from .grammar import NOUN_LAST
from .phrases import Phrase, Places
from .tagger import POINTS_PER_LOGIT, adjective_points
from .text import Text
from .vocabulary import LINK, NO_STEM, STOP


class Features(NamedTuple):
    base: float  # Always 1. Its weights set phrases against single words.
    times: float  # The log of how often it is said.
    times_whole: float  # The log of how often with no other keyword's word beside it.
    stands_alone: float  # Once at least with no link such as "of" beside it either.
    cuts_a_name: float  # How often, as a share, it is like the "York" of "New York".
    comes_late: float  # The log of its first place.
    is_name: float  # It has a capital in the middle of a sentence.
    is_letter: float  # R or C, said more than once or in the heading.
    is_compound: float  # A Japanese or Chinese term of four characters or more.
    has_link: float
    like_adjective: float  # The tagger's chance that it lacks a noun.
    # The rest are averages over its words.
    word_times: float  # The log of how often the word is said, in this phrase or not.
    in_heading: float
    length: float
    commonness: float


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
    "base":           ( 0.40, -0.40, -0.52,  0.52),
    "times":          ( 0.39,  0.60, -0.01, -0.23),
    "times_whole":    (-0.06,  0.33,  1.01,  0.80),
    "stands_alone":   ( 0.45,  0.24,  0.52,  0.42),
    "cuts_a_name":    (-0.56, -0.77, -0.69, -0.68),
    "comes_late":     (-0.33, -0.33, -0.23, -0.13),
    "is_name":        ( 0.40,  0.41,  0.62,  0.15),
    "is_letter":      ( 1.19,  0.00, -0.31,  0.00),
    "is_compound":    ( 1.17,  0.24,  0.55,  0.10),
    "has_link":       ( 0.00, -0.44,  0.00, -0.59),
    "like_adjective": ( 0.39, -0.82, -0.36, -0.93),
    "word_times":     ( 0.39,  0.13, -0.01,  0.61),
    "in_heading":     ( 0.61,  0.20, -0.29,  0.01),
    "length":         (-0.02,  0.13,  0.11,  0.06),
    "commonness":     (-1.62, -0.32, -0.53, -0.93),
}
# fmt: on
_COLUMNS = [Features(**{name: row[column] for name, row in _TABLE.items()}) for column in range(4)]
AS_TAG, AS_DETAIL = Weights(*_COLUMNS[:2]), Weights(*_COLUMNS[2:])


def scores_of(phrases: dict[Phrase, Features], weights: Weights) -> dict[Phrase, float]:
    of_word, of_phrase = weights
    return {
        phrase: sum(map(mul, features, of_word if len(phrase) == 1 else of_phrase))
        for phrase, features in phrases.items()
    }


def features_of(phrase: Phrase, text: Text, places: Places) -> Features:
    stems, words, starts, size = text.stems, text.words, places[phrase], len(phrase)
    first, last, times = starts[0], starts[-1], len(starts)

    times_whole = cut_names = 0
    stands_alone = False
    for start in starts:
        before, after = stems[start - 1], stems[start + size]
        if before in NO_STEM and after in NO_STEM:
            times_whole += 1
            stands_alone = stands_alone or before == after == STOP
        elif start > text.heading_end and (
            (words[start].is_capitalised and words[start - 1].is_capitalised)
            or (words[start + size - 1].is_capitalised and words[start + size].is_capitalised)
        ):
            cut_names += 1

    word_count = in_heading = length = 0
    word_times = commonness = 0.0
    for at in range(last, last + size):
        if stems[at] != LINK:
            word_places = places[stems[at],]
            word_count += 1
            word_times += log(len(word_places))
            in_heading += word_places[0] < text.heading_end
            length += words[at].length
            commonness += words[at].commonness

    noun_at = last + size - 1 if text.language in NOUN_LAST else last
    return Features(
        base=1,
        times=log(times),
        times_whole=log(1 + times_whole),
        stands_alone=stands_alone,
        # A heading's capitals may be mere style, so its place does not count.
        cuts_a_name=cut_names / max(times - (first < text.heading_end), 1),
        comes_late=log(10 + first),
        is_name=words[last].is_capitalised and text.has_true_case(last),
        is_letter=length == 1 and (times > 1 or in_heading),
        is_compound=length >= 8 and text.language in ("ja", "zh"),
        has_link=word_count < size,
        like_adjective=_chance(adjective_points(words, noun_at)),
        word_times=word_times / word_count,
        in_heading=in_heading / word_count,
        length=length / word_count,
        commonness=commonness / word_count,
    )


@cache
def _chance(points: int) -> float:
    """From near 0 to near 1. No points at all, as in a language with no tagger, make a half."""
    return 0.5 + 0.5 * tanh(points / (2 * POINTS_PER_LOGIT))
