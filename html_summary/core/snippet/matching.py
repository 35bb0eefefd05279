"""Finding a query's words in a text, in any of their forms."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ..text.characters import UNSPACED_LETTERS
from ..text.stems import stemmer
from .folding import FoldedText, folded
from .query import Query

# Indic vowel signs are part of a word, though \w leaves them out.
_IN_WORD = re.compile(rf"(?:[^\W_{UNSPACED_LETTERS}]|[\u0900-\u0963\u0966-\u0dff]){{1,100}}").match
# A voicing mark or a Korean vowel or final makes the letter before it another letter.
_CHANGES_LETTER = re.compile("[\u3099\u309a\u1160-\u11ff]").match
# The stemmers of these also take off a start, such as the "al" of Arabic.
_STEM_MAY_START_LATER = frozenset({"ar", "id", "ga"})
# A word that the text has this often need not be found again.
_MOST_MATCHES = 2000

Span = tuple[int, int]


class Match(NamedTuple):
    start: int
    end: int
    term: int  # Its place in the query.
    # Where the match of the term before starts, if the two stand as they do in the query.
    pair_start: int | None
    is_phrase: bool


def find(text: str, query: Query, language: str, by_prefix: bool) -> list[Match]:
    """The matches in order. A word with none may match ``by_prefix``: "gard" finds "garden"."""
    search = _Search(FoldedText(text), language)
    spans = sorted(
        (*search.text.unfolded(start, end), number)
        for number, term in enumerate(query.terms)
        for start, end in search.spans_of(term.word, by_prefix)
        if search.text.text[start:end] not in query.excluded
    )
    matches: list[Match] = []
    for start, end, number in spans:
        term, before = query.terms[number], matches[-1] if matches else None
        is_pair = (
            before is not None
            and before.term == number - 1
            and term.gap is not None
            and start - before.end < 60
            and text.count(" ", before.end, start) <= term.gap + 1
        )
        pair_start = before.start if before and is_pair else None
        matches.append(Match(start, end, number, pair_start, is_pair and term.is_bound))
    return matches


class _Search:
    def __init__(self, text: FoldedText, language: str) -> None:
        self.text, self.language, self.stem = text, language, stemmer(language)

    def spans_of(self, word: str, by_prefix: bool) -> list[Span]:
        """Whole words if there are any, else the starts of words: "tea" is never in "steam"."""
        plain = folded(word)
        whole = _IN_WORD(plain)
        is_one_word = whole is not None and whole.end() == len(plain) > 2
        spans = _first(self._forms(word) if is_one_word else self._literally(plain, whole=True))
        if spans or not by_prefix:
            return spans
        # English turns up in every language, and a list of short lines can pass for any.
        if self.language != "en" and word.isascii():
            return _Search(self.text, "en").spans_of(word, by_prefix)
        spans = _first(self._literally(plain, whole=False))
        # A search engine finds "open source" for "open-source".
        if not spans and len(parts := re.split("[-/]|'s$", word)) > 1:
            return [span for part in parts if len(part) > 2 for span in self.spans_of(part, False)]
        return spans

    def _forms(self, word: str) -> Iterator[Span]:
        """The words that have this one's stem. Only those that start like it are stemmed."""
        text, plain = self.text.text, folded(word)
        stem, plain_stem = folded(self.stem(word)), self.stem(plain)
        # A stem's last letters may be its own: "famili" is that of "family".
        root = stem[: max(len(stem) - 2, 2)]
        verdicts = {plain: True}
        for start, end in self._words_with(root if root in plain else plain[:1]):
            found = text[start:end]
            if found not in verdicts:
                written = self.text.lower[slice(*self.text.unfolded(start, end))]
                # Stemmers expect accents, but people leave them out.
                verdicts[found] = (
                    folded(self.stem(written)) == stem or self.stem(found) == plain_stem
                )
            if verdicts[found]:
                yield start, end

    def _words_with(self, root: str) -> Iterator[Span]:
        text = self.text.text
        most_before = 5 if self.language in _STEM_MAY_START_LATER else 0
        at = text.find(root)
        while at >= 0:
            start = at
            while start and start >= at - most_before and _IN_WORD(text, start - 1, start):
                start -= 1
            end = rest.end() if (rest := _IN_WORD(text, at)) else at + 1
            if start >= at - most_before:
                yield start, end
            at = text.find(root, end)

    def _literally(self, plain: str, *, whole: bool) -> Iterator[Span]:
        # One pattern would do, but compiling it for each query takes longer than the search.
        text, anywhere = self.text.text, not _IN_WORD(plain)
        start = text.find(plain)
        while start >= 0:
            end = start + len(plain)
            inside = (start and _IN_WORD(text, start - 1)) or (whole and _IN_WORD(text, end))
            if (anywhere or not inside) and not _CHANGES_LETTER(text, end):
                yield start, end
            elif rest := _IN_WORD(text, start):
                end = rest.end()
            start = text.find(plain, end)


def _first(spans: Iterator[Span]) -> list[Span]:
    return list(islice(spans, _MOST_MATCHES))
