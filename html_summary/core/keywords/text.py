"""A text as a line that has one stem or sign for each token."""

import re
from collections import Counter
from itertools import compress, count
from operator import itemgetter

from .corrections import AFTER_SUBJECTS
from .vocabulary import (
    ARTICLE,
    BEFORE_NAME,
    BEFORE_VERB,
    IS_CAPITALISED,
    LINK,
    SPELLING,
    STEM,
    STOP,
    Vocabulary,
)

_SIGNS = frozenset({LINK, STOP})
_SENTENCE_ENDS = frozenset('.!?\f"“')
_NEIGHBOUR = {BEFORE_VERB: 1, BEFORE_NAME: 1, ARTICLE: -1}


class Text:
    def __init__(self, tokens: list[str], vocabulary: Vocabulary, unwanted: list[str]) -> None:
        """``unwanted`` has phrases of stems to treat as stop words."""
        self.tokens = tokens = ["\f", *tokens, "\f"]
        self.words = list(map(vocabulary.__getitem__, tokens))
        stems = list(map(itemgetter(STEM), self.words))
        self.word_of = dict(zip(stems, self.words, strict=True))
        self._read_signs(stems)
        for phrase in unwanted:
            stops = " ".join(STOP * len(phrase.split()))
            stems = re.sub(f"(?<= ){re.escape(phrase)}(?= )", stops, " ".join(stems)).split()
        self.frequency = Counter(stems)
        for sign in _SIGNS:
            self.frequency.pop(sign, None)
        starts = list(compress(count(1), map(_SENTENCE_ENDS.__contains__, tokens)))[:-1]
        self.sentence_openers = set(map(tokens.__getitem__, starts))
        self._stop_verbs_of_subjects(stems, starts)
        self.line = f" {' '.join(stems)} "

    def _read_signs(self, stems: list[str]) -> None:
        """Settle each sign that says something of its neighbour."""
        tokens = self.tokens
        for index in list(compress(count(), map(_NEIGHBOUR.__contains__, stems))):
            sign, stems[index] = stems[index], STOP
            other = index + _NEIGHBOUR[sign]
            if sign == BEFORE_NAME:
                if self.words[other][IS_CAPITALISED]:
                    stem = stems[index] = tokens[index]
                    self.word_of[stem] = (stem, stem, len(stem), True, False, False)
            # A verb, unless it is a name, as in "In Paris the", or "vitamin A".
            elif (
                tokens[index] != "A"
                and stems[other] not in _NEIGHBOUR
                and (tokens[other].islower() or tokens[other - 1] in _SENTENCE_ENDS)
            ):
                stems[other] = STOP

    def _stop_verbs_of_subjects(self, stems: list[str], starts: list[int]) -> None:
        """In "Swifts sleep while they fly", the words that open the sentence end with its verb."""
        for start in starts:
            end = start = start + (self.words[start][STEM] == ARTICLE)
            while stems[end] not in _SIGNS:
                end += 1
            if end - start > 1 and stems[end] == STOP:
                last, following = self.tokens[end - 1 : end + 1]
                # A word that comes again is more likely to be a noun.
                is_rare = last.islower() and self.frequency[stems[end - 1]] == 1
                if is_rare and following.isalpha() and following not in AFTER_SUBJECTS:
                    del self.frequency[stems[end - 1]]
                    stems[end - 1] = STOP

    def spell(self, phrase: str) -> str:
        """A phrase of stems as the text spells it, in lower case if the text ever does."""
        if " " not in phrase and (spelling := self.word_of[phrase][SPELLING]).islower():
            return spelling
        size, index, start = phrase.count(" ") + 1, 0, 0
        line, phrase = self.line, f" {phrase} "
        at = line.find(phrase)
        for _ in range(6):
            index += line.count(" ", start, at)
            spelling = " ".join(map(itemgetter(SPELLING), self.words[index : index + size]))
            if spelling.islower():
                break
            start, at = at, line.find(phrase, at + 1)
            if at < 0:
                break
        return spelling.replace("' ", "'").replace("’ ", "’")


def phrase_of(tokens: list[str], vocabulary: Vocabulary) -> str:
    """The stems that stand for these tokens in a line, less any stop words at the ends."""
    stems = [vocabulary[token][STEM] for token in tokens]
    return " ".join(STOP if stem in _NEIGHBOUR else stem for stem in stems).strip(f"{STOP}{LINK} ")
