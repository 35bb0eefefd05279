"""Which of the ranked phrases become keywords: those that an editor would not strike out."""

from collections import Counter
from collections.abc import Iterable, Iterator

from ..text.folding import folded
from .inflections import singulars
from .phrases import Phrase, Places, nouns, shortlist
from .ranking import AS_DETAIL, AS_TAG, Features, Weights, features_of, scores_of
from .text import Text
from .tokens import lacks_word_edges
from .vocabulary import vocabulary

# So many of the first keywords are ranked as tags, and the rest as details.
TAGS = 5
# Up to so many, a weak tag is better than none.
_FEWEST_TAGS = 3
_SHORTLIST = 20
_DETAILS_PER_WORD = 2
# A score is the log of a chance, so a tag this far behind the best is 15 times less likely.
_FAR_BEHIND = 2.7
# Below this a tag is weak even if the text has no better. Check it when the weights change.
_LOWEST_SCORE = -0.2
# The share of its places that makes a word a mere part of a phrase. A name needs less.
_MOSTLY, _MOSTLY_IN_A_NAME = 0.8, 0.5
# In tokens after the heading.
_OPENING = 50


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
    is_generic = vocabulary(text.language).is_generic
    phrases = {
        phrase: features
        for phrase, features in phrases.items()
        if not _is_a_fragment(features)
        and not (len(phrase) == 1 and is_generic(text.tokens[places[phrase][-1]]))
    }
    selection = _Selection(text, places)

    scores = scores_of(phrases, as_tag)
    lowest = max(max(scores.values(), default=0) - _FAR_BEHIND, _LOWEST_SCORE)
    wholes = _wholes(text, places, phrases)
    tags = _best_first(scores)
    strong = (
        wholes.get(tag, tag)
        for tag in tags
        if scores[tag] > lowest and not _is_in_passing(text, places[tag], phrases[tag])
    )
    selection.fill(strong, min(count, TAGS))
    selection.fill((wholes.get(tag, tag) for tag in tags), min(count, _FEWEST_TAGS))

    wanted = count if count > TAGS else min(count, _FEWEST_TAGS)
    if len(selection.chosen) < wanted:
        selection.fill(_best_first(scores_of(phrases, as_detail)), wanted, _DETAILS_PER_WORD)
    # A short text may have too few phrases, so the words that are in none of them fill up.
    selection.fill(nouns(text, places), wanted)
    return list(selection.chosen.values())


def _best_first(scores: dict[Phrase, float]) -> list[Phrase]:
    return sorted(scores, key=scores.__getitem__, reverse=True)


def _is_a_fragment(features: Features) -> bool:
    """True of what the text has only inside a longer name: "York" in "New York"."""
    return features.cuts_a_name >= 1 and not features.times_whole


def _is_in_passing(text: Text, starts: list[int], features: Features) -> bool:
    """True of a road that is named once, or twice but only after the opening."""
    if features.in_heading == 1 or len(starts) > 2:
        return False
    return len(starts) == 1 or starts[0] > text.heading_end + _OPENING


def _wholes(text: Text, places: Places, phrases: Iterable[Phrase]) -> dict[Phrase, Phrase]:
    """For "Steering", "Steering Committee", if that is where the text mostly has it."""
    wholes = {}
    for phrase in sorted(phrases, key=len):
        starts = places[phrase]
        if len(phrase) > 1 and len(starts) > 1:
            first, last = text.words[starts[-1]], text.words[starts[-1] + len(phrase) - 1]
            share = _MOSTLY_IN_A_NAME if first.is_capitalised and last.is_capitalised else _MOSTLY
            for part in _parts(phrase):
                if len(starts) >= share * len(places.get(part, ())):
                    wholes[part] = phrase
    return wholes


class _Selection:
    """The keywords so far, none of which says what another does."""

    def __init__(self, text: Text, places: Places) -> None:
        self.text, self.places = text, places
        self.chosen: dict[Phrase, str] = {}  # With its spelling.
        self._holders: Counter[Phrase] = Counter()  # How many keywords have this part.
        self._forms: set[str] = set()

    def fill(self, candidates: Iterable[Phrase], count: int, per_word: int = 0) -> None:
        """Take each that is no part of a keyword and holds none, until there are `count`.

        But a keyword of one word may go into `per_word` phrases: "owls" into "barn owls".
        """
        for phrase in candidates if len(self.chosen) < count else ():
            if phrase in self.chosen or self._holders[phrase]:
                continue
            held = [part for part in _parts(phrase) if part in self.chosen]
            if sum(map(len, held)) > 1 or any(self._holders[part] >= per_word for part in held):
                continue
            spelling = self.text.spell(self.places[phrase], len(phrase))
            # A stemmer misses some plurals, such as "extensões" for "extensão".
            forms = [folded(spelling), *singulars(folded(spelling), self.text.language)]
            if not self._forms.isdisjoint(forms) or (not per_word and self._overlaps(spelling)):
                continue
            self.chosen[phrase] = spelling
            self._holders.update(_parts(phrase))
            self._forms.update(forms)
            if len(self.chosen) == count:
                return

    def _overlaps(self, spelling: str) -> bool:
        """Whether it holds a tag or is in one, where a compound is one word: テスト, E2Eテスト."""
        if len(self.chosen) >= TAGS:
            return False
        return any(
            part in whole and lacks_word_edges(whole)
            for other in self.chosen.values()
            for part, whole in ((spelling, other), (other, spelling))
        )


def _parts(phrase: Phrase) -> Iterator[Phrase]:
    for size in range(1, len(phrase)):
        for start in range(len(phrase) - size + 1):
            yield phrase[start : start + size]
