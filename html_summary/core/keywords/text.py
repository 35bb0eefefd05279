"""A text as a line that has one stem or sign for each token."""

import re
from collections import Counter
from itertools import compress

from .vocabulary import ARTICLE, BEFORE_VERB, LINK, STOP, Vocabulary

_SENTENCE_ENDS = frozenset('.!?\f"“')
_STOPS = f"{STOP} {STOP}"
_VERB_AFTER = re.compile(rf"{BEFORE_VERB} [^ {BEFORE_VERB}]+")
_VERB_BEFORE = re.compile(rf"{ARTICLE} [^ {ARTICLE}]+")


class Text:
    def __init__(self, tokens: list[str], vocabulary: Vocabulary, unwanted: list[str]) -> None:
        """``unwanted`` has phrases of stems to treat as stop words."""
        self.tokens = tokens = ["\f", *tokens, "\f"]
        self.words = list(map(vocabulary.__getitem__, tokens))
        line = _VERB_AFTER.sub(_STOPS, " ".join([word[0] for word in self.words]))
        # Backwards, since a pattern that opens with a fixed character is many times as fast.
        line = _VERB_BEFORE.sub(_STOPS, line[::-1])[::-1]
        line = f" {line.replace(BEFORE_VERB, STOP).replace(ARTICLE, STOP)} "
        for phrase in unwanted:
            stops = " ".join(STOP * len(phrase.split()))
            line = re.sub(f"(?<= ){re.escape(phrase)}(?= )", stops, line)
        self.line = line
        self.frequency = Counter(line.split())
        for sign in (STOP, LINK):
            del self.frequency[sign]

    def sentence_openers(self) -> set[str]:
        after_an_end = map(_SENTENCE_ENDS.__contains__, self.tokens)
        return set(compress(self.tokens[1:], after_an_end))

    def spell(self, phrase: str) -> str:
        """A phrase of stems as the text spells it, in lower case if the text ever does."""
        size, index, start = phrase.count(" ") + 1, 0, 0
        line, phrase = self.line, f" {phrase} "
        at = line.find(phrase)
        for _ in range(6):
            index += line.count(" ", start, at)
            spelling = " ".join([word[1] for word in self.words[index : index + size]])
            if spelling.islower():
                break
            start, at = at, line.find(phrase, at + 1)
            if at < 0:
                break
        return spelling.replace("' ", "'").replace("’ ", "’")
