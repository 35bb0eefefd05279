"""The keywords chosen so far, which must not say the same thing twice."""

from collections import defaultdict
from collections.abc import Iterable

from .phrases import Phrase, Places, nouns, shortlist
from .ranking import AS_DETAIL, AS_TAG, Features, Weights, features_of, ranked
from .text import Text

_PHRASES_PER_WORD = 2
# So many of the first keywords are ranked as tags, and the rest as details.
TAGS = 5
_SHORTLIST = 20


def candidates(text: Text, places: Places, count: int) -> dict[Phrase, Features]:
    listed = shortlist(text, places, max(_SHORTLIST, 2 * count))
    return {phrase: features_of(phrase, text, places) for phrase in listed}


def choose(
    text: Text,
    places: Places,
    phrases: dict[Phrase, Features],
    count: int,
    as_tag: Weights = AS_TAG,
    as_detail: Weights = AS_DETAIL,
) -> list[str]:
    selection = Selection(places)
    selection.fill(ranked(phrases, as_tag), min(count, TAGS))
    if len(selection.chosen) < count:
        selection.fill(ranked(phrases, as_detail), count)
    # A short text may have too few phrases, so the words that are in none of them fill up.
    unused = (word for word in nouns(text, places) if word not in selection.containing)
    selection.fill(unused, count)
    return [text.spell(places[phrase], len(phrase)) for phrase in selection.chosen]


class Selection:
    """No keyword is a part of another, except that a word may also stand in two phrases.

    So "owls" can go with "barn owls" and "snowy owls", but then "barn" cannot.
    """

    def __init__(self, places: Places) -> None:
        self.places = places
        self.chosen: dict[Phrase, None] = {}  # A set that keeps its order.
        self.containing: defaultdict[Phrase, list[Phrase]] = defaultdict(list)

    def fill(self, candidates: Iterable[Phrase], count: int) -> None:
        """Take each candidate that adds something, until there are `count` keywords."""
        for phrase in candidates:
            if len(self.chosen) >= count:
                return
            if phrase not in self.chosen and self._adds_something(phrase):
                self.chosen[phrase] = None
                for part in _parts(phrase):
                    self.containing[part].append(phrase)

    def _adds_something(self, phrase: Phrase) -> bool:
        if wholes := self.containing.get(phrase):
            return len(wholes) <= _PHRASES_PER_WORD and all(
                self._may_both_stand(phrase, whole) and not self._chosen_parts(whole)
                for whole in wholes
            )
        if parts := self._chosen_parts(phrase):
            has_room = (
                len(parts) == 1 and len(self.containing.get(parts[0], ())) < _PHRASES_PER_WORD
            )
            return has_room and self._may_both_stand(parts[0], phrase)
        return True

    def _may_both_stand(self, part: Phrase, whole: Phrase) -> bool:
        """Only a single word may, and only if the text also uses it outside the phrase."""
        return len(part) == 1 and len(self.places[part]) > len(self.places[whole])

    def _chosen_parts(self, phrase: Phrase) -> list[Phrase]:
        return [part for part in _parts(phrase) if part in self.chosen]


def _parts(phrase: Phrase) -> list[Phrase]:
    size = len(phrase)
    if size == 1:
        return []
    return [
        phrase[start : start + length]
        for length in range(1, size)
        for start in range(size - length + 1)
    ]
