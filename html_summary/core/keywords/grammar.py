"""Whether a phrase reads as the name of a thing, and not as a piece of a sentence."""

import re

from .names import NAME_OPENERS
from .tagger import adjective_points, verb_points
from .text import Text
from .vocabulary import NO_STEM

# In these a noun comes after its adjectives, so a phrase that ends in one is cut short.
NOUN_LAST = frozenset({"en", "de", "nl", "ru"})

# In the tagger's points.
_LIKELY_ADJECTIVE = 5
# Most of the verbs that the tagger misses stand next to their subject or their object.
_POSSIBLE_VERB_ALONE, _POSSIBLE_VERB_BESIDE_NOUNS = -5, -22
_OCCURRENCES_JUDGED = 3
# "diced" and "boiled", but not "seed" or "shed".
_ENGLISH_PARTICIPLE = re.compile("..[^e]ed$")


def reads_as_a_noun(text: Text, starts: list[int], size: int) -> bool:
    """For the phrase of `size` tokens that starts at these places."""
    if not _ends_well(text, starts, size):
        return False
    # What the text repeats has passed the tagger more than once. The rest must pass clearly.
    if len(starts) > 1:
        return size > 1 or not text.is_mostly_a_verb(starts)
    return not any(_is_possible_verb(text, at) for at in range(starts[0], starts[0] + size))


def _ends_well(text: Text, starts: list[int], size: int) -> bool:
    """Not in an adjective, as "slow" and "cards easier" do. With a capital it may: "Swedish"."""
    last_word = text.tokens[starts[-1] + size - 1]
    if last_word.find(".") == len(last_word) - 1:  # "St." needs its name, but "U.S." does not.
        return False
    if last_word[0].isupper() and text.tokens[starts[len(starts) // 2] + size - 1][0].isupper():
        return last_word not in NAME_OPENERS
    if size == 1 and text.language == "en" and _ENGLISH_PARTICIPLE.search(last_word[-5:]):
        return False
    if size > 1 and text.language not in NOUN_LAST:
        return True
    surplus = 0
    for start in starts[:_OCCURRENCES_JUDGED]:
        surplus += adjective_points(text.words, start + size - 1) - _LIKELY_ADJECTIVE
    return surplus < 0


def _is_possible_verb(text: Text, at: int) -> bool:
    points = verb_points(text.words, at)
    if points <= _POSSIBLE_VERB_BESIDE_NOUNS or not text.has_tagger:
        return False
    is_alone = text.stems[at - 1] in NO_STEM and text.stems[at + 1] in NO_STEM
    return (points > _POSSIBLE_VERB_ALONE or not is_alone) and text.may_be_verb(at)
