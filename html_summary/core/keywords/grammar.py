"""Whether a phrase reads as the name of a thing, and not as a piece of a sentence."""

import re

from .names import NAME_OPENERS
from .tagger import adjective_points, verb_points
from .text import Text
from .tokens import BLOCK_EDGE
from .vocabulary import NO_STEM, STOP

# In these a noun comes after its adjectives, so a phrase that ends in one is cut short.
NOUN_LAST = frozenset({"en", "de", "nl", "ru"})

# In the tagger's points.
_LIKELY_ADJECTIVE = 5
# Most of the verbs that the tagger misses stand next to their subject or their object.
_POSSIBLE_VERB_ALONE, _POSSIBLE_VERB_BESIDE_NOUNS = -5, -22
_OCCURRENCES_JUDGED = 3
_AFTER_A_SUBJECT = frozenset(
    [BLOCK_EDGE, *": ( is are was were has have had can could may might will would should".split()]
)
# "diced" and "boiled", but not "seed" or "shed".
_ENGLISH_PARTICIPLE = re.compile("..[^e]ed$")
# "owls", but not "glass", "virus", "analysis" or "physics".
_ENGLISH_PLURAL = re.compile("[^siu](?<!ic)s$")


def reads_as_a_noun(text: Text, starts: list[int], size: int) -> bool:
    """For the phrase of `size` tokens that starts at these places."""
    if not _ends_well(text, starts, size):
        return False
    if text.words[starts[0]].is_capitalised and all(
        _is_english_command(text, start) for start in {starts[0], starts[-1]}
    ):
        return False
    # What the text repeats has passed the tagger more than once. The rest must pass clearly.
    if len(starts) > 1:
        return size > 1 or not text.is_mostly_a_verb(starts)
    [first] = starts
    for at in range(first, first + size):
        if _is_possible_verb(text, at) or (at > first and _follows_a_finished_noun(text, at)):
            return False
    return True


def _ends_well(text: Text, starts: list[int], size: int) -> bool:
    """Not in an adjective, as "slow" and "cards easier" do. With a capital it may: "Swedish"."""
    last_word = text.tokens[starts[-1] + size - 1]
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


def _is_english_command(text: Text, start: int) -> bool:
    """True at "Mix butter and flour", where no verb follows, but not at "Rye flour is dark".

    Treebanks have too few commands for the tagger to learn them.
    """
    if text.language != "en" or not text.opens_a_sentence(start):
        return False
    first, second = text.words[start : start + 2]
    if not first.is_capitalised or second.is_capitalised or text.stems[start + 1] in NO_STEM:
        return False
    after = text.stems.index(STOP, start)
    return not (
        text.tokens[after] in _AFTER_A_SUBJECT
        or verb_points(text.words, after) > 0
        or adjective_points(text.words, start) > 0
        or _ENGLISH_PLURAL.search(text.tokens[start])
    )


def _follows_a_finished_noun(text: Text, at: int) -> bool:
    """True of the second word in "swifts sleep" and "Kritiker forderten".

    English makes few compounds from plurals, and German writes its compounds as one word.
    """
    before, word = text.words[at - 1], text.words[at]
    if word.is_capitalised or not word.length:
        return False
    if text.language == "de":
        return before.is_capitalised
    return text.language == "en" and bool(_ENGLISH_PLURAL.search(text.tokens[at - 1][-3:]))
