"""A text as its tokens, each with a stem or with a sign that no keyword holds it."""

from collections import Counter, defaultdict
from itertools import compress, count

from ..text.languages import likely_language
from ..text.sentences import SENTENCE_ENDS
from .names import short_names
from .tokens import BLOCK_EDGE, tokenize
from .vocabulary import STOP, Word, vocabulary

# Few texts reach this. It bounds the time that the stemmers take, which in Python are slow.
_MOST_DISTINCT_TOKENS = 6000
_LONGEST_HEADING = 30
_LONGEST_LABEL = 6
_SPELLINGS_COMPARED = 8
_AFTER_SENTENCE = frozenset({BLOCK_EDGE, *SENTENCE_ENDS})
_BEFORE_SENTENCE = _AFTER_SENTENCE | set(':"“«¿¡')


class Text:
    """`tokens`, `words` and `stems` run in step, and a place is an index into any of them.

    For "We bake rye bread", the stems are STOP, STOP, "rye" and "bread". There is a `BLOCK_EDGE`
    before the first token and after the last, so that every word has two neighbours.
    """

    def __init__(self, blocks: str, language: str | None, *, has_title: bool) -> None:
        self.blocks = blocks.strip() + BLOCK_EDGE
        self.tokens = [BLOCK_EDGE, *_within_bound(tokenize(self.blocks[:-1])), BLOCK_EDGE]
        self.language = language or likely_language(self.blocks)
        self.has_tagger = bool(vocabulary(self.language).tagger.table)
        self.heading_end = self._heading_end(has_title=has_title)
        self.words = self._words()
        self.stems = [word.stem for word in self.words]
        verbs = self._verbs()
        self._times_as_verb = Counter(self.stems[at] for at in verbs)
        for at in (*verbs, *_labels(self.tokens)):
            self.stems[at] = STOP
        self.left_out: set[int] = set()

    def leave_out(self, places: set[int]) -> None:
        self.left_out |= places
        for at in places:
            self.stems[at] = STOP

    def is_mostly_a_verb(self, starts: list[int]) -> bool:
        """Whether the word at these places is more often taken for a verb than not."""
        return self._times_as_verb[self.stems[starts[0]]] > len(starts)

    def has_true_case(self, at: int) -> bool:
        """Whether a capital here would be the word's own, not a heading's or a sentence's."""
        return at > self.heading_end and self.tokens[at - 1] not in _BEFORE_SENTENCE

    def spell(self, starts: list[int], size: int) -> str:
        """How the text mostly writes the phrase of `size` tokens that starts at these places."""
        if len(starts) > 1:
            starts = starts[:_SPELLINGS_COMPARED]
            starts = list(filter(self.has_true_case, starts)) or starts[::-1]
        spellings = [" ".join(self.tokens[start : start + size]) for start in starts]
        # "d'attente" is two tokens.
        return max(spellings, key=spellings.count).replace("' ", "'").replace("’ ", "’")

    def _heading_end(self, *, has_title: bool) -> int:
        """The title is the heading. Without one, a short first block with no full stop is."""
        end = self.tokens.index(BLOCK_EDGE, 1)
        is_short = end <= _LONGEST_HEADING and end < len(self.tokens) - 1
        return end if has_title or (is_short and self.tokens[end - 1] != ".") else 0

    def _words(self) -> list[Word]:
        known = vocabulary(self.language)
        words = list(map(known.__getitem__, self.tokens))
        names = list(short_names(self.tokens, words))
        # A capital in a heading may be mere style, which would hide the verb in "How Owls Hunt".
        # German gives every noun a capital, and its headings have no such style.
        heading = self.tokens[1 : self.heading_end]
        if self.language != "de" and _is_title_case(heading, words[1 : self.heading_end]):
            body = set(self.tokens[self.heading_end :])
            for at, token in enumerate(heading[1:], 2):
                if token not in body:
                    words[at] = known[token.lower()]
        for at in names:
            words[at] = known.as_name(self.tokens[at])
        return words

    def _verbs(self) -> list[int]:
        words = self.words
        # The sum is that of `tagger.verb_points`. A call for each word would be too slow.
        return [
            at
            for at, before, word, after in zip(count(1), words, words[1:], words[2:], strict=False)
            if word.length
            and before.next_is_verb + word.is_verb + after.previous_is_verb > 0
            and self.may_be_verb(at)
        ]

    def may_be_verb(self, at: int) -> bool:
        """False of a link, of a name in mid-sentence, and of a rare word that is a whole line."""
        word = self.words[at]
        if not word.length or (word.is_capitalised and self.has_true_case(at)):
            return False
        is_whole_line = self.tokens[at - 1] == BLOCK_EDGE and self.tokens[at + 1] in _AFTER_SENTENCE
        return not is_whole_line or word.commonness > 0


def _within_bound(tokens: list[str]) -> list[str]:
    if len(tokens) > _MOST_DISTINCT_TOKENS:
        distinct = list(dict.fromkeys(tokens))
        if len(distinct) > _MOST_DISTINCT_TOKENS:
            return tokens[: tokens.index(distinct[_MOST_DISTINCT_TOKENS])]
    return tokens


def _labels(tokens: list[str]) -> list[int]:
    """The places of what opens several blocks with a colon, as a speaker does: "Ann (AB): Why?"."""
    starts = defaultdict(list)
    for colon in compress(count(), map(":".__eq__, tokens)):
        before = tokens[max(colon - _LONGEST_LABEL - 1, 0) : colon]
        if BLOCK_EDGE in before:
            start = colon - before[::-1].index(BLOCK_EDGE)
            starts[tuple(tokens[start:colon])].append(range(start, colon))
    return [at for spans in starts.values() if len(spans) > 2 for span in spans for at in span]


def _is_title_case(tokens: list[str], words: list[Word]) -> bool:
    return not any(
        token.islower() and word.length for token, word in zip(tokens, words, strict=True)
    )
