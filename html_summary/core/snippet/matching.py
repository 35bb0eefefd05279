"""Finding a query's words in a text, in any of their forms."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ..text.characters import UNSPACED_LETTERS
from ..text.folding import folded
from ..text.languages import function_words
from ..text.query_words import words_within
from ..text.stems import stem
from .folding import FoldedText
from .query import MAX_TERMS, Query, Term

# Indic vowel signs are part of a word, though \w leaves them out. The letters of a script with no
# spaces are not, since a word may start or end at any of them.
_IN_WORD = re.compile(rf"(?:[^\W_{UNSPACED_LETTERS}]|[\u0900-\u0963\u0966-\u0dff]){{1,100}}").match
_SIGN = r"[^\w\u0900-\u0963\u0966-\u0dff]"
# A voicing mark or a Korean vowel or final makes the letter before it another letter.
_CHANGES_LETTER = re.compile("[\u3099\u309a\u1160-\u11ff]").match
# The stemmers of these also take off a start, such as the "al" of Arabic.
_STEM_MAY_START_LATER = frozenset({"ar", "id", "ga"})
# The words of a query share these, so that a long query in a long text is still quick. Past the
# second, a word is found only as it was typed.
_MOST_MATCHES, _MOST_STEMMED = 8000, 2000
_MOST_PARTS = 4
_FARTHEST_NEIGHBOUR = 60

Span = tuple[int, int]


class Match(NamedTuple):
    start: int
    end: int
    term: int  # One number for each word that is searched for, and one for each quoted phrase.
    # Where the match of the term before starts, if the two stand as they do in the query.
    # For the last word of a quoted phrase, it is where the phrase starts.
    pair_start: int | None
    is_phrase: bool  # It is such a last word.


def find(text: FoldedText, query: Query, language: str) -> list[Match]:
    """The matches in order. A word with none may match the start of one: "gard" finds "garden"."""
    terms = _terms_for(text, query)
    search = _Search(text, language, sharers=len(terms) + sum(map(len, query.phrases)))
    spans = sorted(
        (*text.unfolded(start, end), number)
        for number, term in enumerate(terms)
        for start, end in search.spans_of(term.word)
        if text.folded[start:end] not in query.excluded
    )
    matches: list[Match] = []
    for start, end, number in spans:
        gap, pair_start = terms[number].gap, None
        if gap is not None and matches and matches[-1].term == number - 1:
            before = matches[-1]
            is_near = start - before.end < _FARTHEST_NEIGHBOUR
            if is_near and text.written.count(" ", before.end, start) <= gap + 1:
                pair_start = before.start
        matches.append(Match(start, end, number, pair_start, is_phrase=False))

    for number, phrase in enumerate(query.phrases, len(terms)):
        for found in islice(search.phrases(phrase), search.most_matches):
            words = [text.unfolded(*span) for span in found]
            matches += [Match(*span, number, None, is_phrase=False) for span in words[:-1]]
            matches.append(Match(*words[-1], number, words[0][0], is_phrase=True))
    return sorted(matches, key=lambda match: (match.start, match.end))


def _terms_for(text: FoldedText, query: Query) -> list[Term]:
    """The query's terms. One in Chinese or Japanese that is not there whole gives its words."""
    terms = []
    for term in query.terms:
        words = [] if term.word.isascii() else words_within(term.word, text.folded)
        terms += [Term(word, gap=0) for word in words] or [term]
    return terms[:MAX_TERMS]


class _Search:
    """Its spans are in the folded text, and none of them is empty."""

    def __init__(self, text: FoldedText, language: str, sharers: int) -> None:
        self.text, self.language = text, language
        self.most_matches = _MOST_MATCHES // max(sharers, 4)
        self.most_stemmed = _MOST_STEMMED // max(sharers, 1)

    def spans_of(self, word: str) -> list[Span]:
        """Whole words if there are any, else the starts of words: "tea" is never in "steam"."""
        spans = self._whole_words(word)
        if spans:
            return spans
        spans = list(islice(self._literally(folded(word), whole=False), self.most_matches))
        # A search engine finds "open source" for "open-source".
        parts = [part for part in re.split("[-/]|'s$", word) if 2 < len(part) < len(word)]
        parts = [part for part in parts if part not in function_words("en")][:_MOST_PARTS]
        return spans or [span for part in parts for span in self._whole_words(part)]

    def phrases(self, words: tuple[str, ...]) -> Iterator[list[Span]]:
        """The spans of the words, wherever they stand in a row with only signs between them."""
        text = self.text.folded
        # Stop words are too common to be looked at one by one, so a pattern does the search. For
        # "the waters" it is "(the)", a few signs, and "(waters|water)". No word is all signs, and
        # signs must part two of a script with spaces, so there is only one way for it to match.
        source = ""
        for before, word in zip(("", *words), words, strict=False):
            if before:
                needs_signs = _IN_WORD(folded(before)[-1]) and _IN_WORD(folded(word))
                source += f"{_SIGN}{{{1 if needs_signs else 0},4}}"
            forms = {folded(word), *(text[start:end] for start, end in self._whole_words(word))}
            longest_first = sorted(forms, key=len, reverse=True)
            source += f"({'|'.join(map(re.escape, longest_first))})"
        pattern = re.compile(source)
        found = pattern.search(text)
        while found:
            spans = [found.span(group) for group in range(1, len(words) + 1)]
            is_whole = all(_is_edge(text, start) and _is_edge(text, end) for start, end in spans)
            if is_whole:
                yield spans
            onward = found.end() if is_whole else _word_end(text, found.start())
            found = pattern.search(text, onward)

    def _whole_words(self, word: str) -> list[Span]:
        plain = folded(word)
        if len(plain) < 3 or _word_end(plain, 0) < len(plain):
            return list(islice(self._literally(plain, whole=True), self.most_matches))
        spans = list(islice(self._forms(word, self.language), self.most_matches))
        # English turns up in every language, and a list of short lines can pass for any.
        if not spans and self.language != "en" and word.isascii():
            return list(islice(self._forms(word, "en"), self.most_matches))
        return spans

    def _forms(self, word: str, language: str) -> Iterator[Span]:
        """The words that have this one's stem. Only those that start like it are stemmed."""
        text, plain = self.text, folded(word)
        own_stem, plain_stem = folded(stem(word, language)), stem(plain, language)
        # A stem's last letters may be its own: "famili" is that of "family".
        root = own_stem[: max(len(own_stem) - 2, 2)]
        if not root or root not in plain:
            root = plain[0]
        verdicts = {plain: True}
        for start, end in self._words_with(root, language):
            found = text.folded[start:end]
            if found not in verdicts and len(verdicts) <= self.most_stemmed:
                written = text.written[slice(*text.unfolded(start, end))].replace("İ", "I").lower()
                # Stemmers expect accents, but people leave them out.
                verdicts[found] = (
                    folded(stem(written, language)) == own_stem
                    or stem(found, language) == plain_stem
                )
            if verdicts.get(found):
                yield start, end

    def _words_with(self, root: str, language: str) -> Iterator[Span]:
        text = self.text.folded
        most_before = 5 if language in _STEM_MAY_START_LATER else 0
        at = text.find(root)
        while at >= 0:
            start, end = at, _word_end(text, at)
            while start and start >= at - most_before and _IN_WORD(text, start - 1, start):
                start -= 1
            if start >= at - most_before:
                yield start, end
            at = text.find(root, end)

    def _literally(self, plain: str, *, whole: bool) -> Iterator[Span]:
        # One pattern would do, but compiling it for each query takes longer than the search.
        text, anywhere = self.text.folded, not _IN_WORD(plain)
        # Accents alone fold to nothing, which would be found everywhere.
        start = text.find(plain) if plain else -1
        while start >= 0:
            end = start + len(plain)
            inside = (start and _IN_WORD(text, start - 1)) or (whole and _IN_WORD(text, end))
            if (anywhere or not inside) and not _CHANGES_LETTER(text, end):
                yield start, end
            else:
                end = _word_end(text, start)
            start = text.find(plain, end)


def _word_end(text: str, start: int) -> int:
    """The end of the word that starts here, or of the one sign. So a search always moves on."""
    word = _IN_WORD(text, start)
    return word.end() if word else start + 1


def _is_edge(text: str, at: int) -> bool:
    splits_a_word = at > 0 and _IN_WORD(text, at - 1, at) and _IN_WORD(text, at, at + 1)
    return not splits_a_word and not _CHANGES_LETTER(text, at)
