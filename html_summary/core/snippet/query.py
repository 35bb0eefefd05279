"""A query as people type it into a search box: cat OR dog "litter tray" -mat."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

from ..text.characters import UNSPACED_LETTERS
from ..text.folding import folded
from ..text.languages import function_words

MAX_TERMS = 32
_MOST_PHRASES = 8
_QUERY_READ = 1000

# Keyboards differ in their quotes, and languages in which of a pair opens: “a”, „a“, ”a”, »a«.
_QUOTES = re.compile("[“”„‟«»＂「」『』]")
# Single ones count only as a pair around whole words: ‘the owl’s nest’, but not the ’ of "owl’s".
_SINGLE_QUOTES = re.compile(r"(?<!\w)[‘‚](.*?)[’‘](?!\w)")
# A phrase in quotes or a word, perhaps after a minus. A quote that is left open runs to the end.
_PART = re.compile(r'(?P<minus>-?)(?:"(?P<phrase>[^"]*)"?|(?P<word>[^\s"]+))')
# A change of script ends a word, as in "Python程序".
_WORD = re.compile(rf"[{UNSPACED_LETTERS}\u3099\u309a]+|[^{UNSPACED_LETTERS}\s,;]+")
# Short words that the stop lists hold, but that people search for.
_SEARCHED_FOR = (
    "jahr jahre tag tage tagen gut gute groß große neu neue neuen teil lang nuevo nueva día días"
    " buen buena bueno gran mejor mayor lado parte fin final anno anni nuovo casa cosa fine"
    " ano anos dia dias novo nova bom boa meio tarde bon bas haut neuf vif"
    " год года году лет день время дело дом час место новый"
).split()


class Term(NamedTuple):
    word: str  # In lower case.
    # How many stop words stand between it and the term before, or None if that is no neighbour.
    gap: int | None


class Query(NamedTuple):
    terms: tuple[Term, ...]
    # The words of each quoted phrase. Its stop words are here alone, and the rest are terms too.
    phrases: tuple[tuple[str, ...], ...]
    excluded: frozenset[str]  # Folded.


def parse_query(query: str, language: str) -> Query:
    """No word of the result is empty, even when it is folded."""
    return _parsed(query[:_QUERY_READ], language)


# A page of results asks for one query many times.
@lru_cache(maxsize=32)
def _parsed(query: str, language: str) -> Query:
    terms: list[Term] = []
    phrases: list[tuple[str, ...]] = []
    excluded: set[str] = set()
    names: set[str] = set()
    is_neighbour = False
    for minus, phrase, word in _PART.findall(_SINGLE_QUOTES.sub(r'"\1"', _QUOTES.sub('"', query))):
        words = _words(word or phrase)
        if minus:
            excluded.update(map(folded, words))
            is_neighbour = False
        elif word in ("OR", "AND") and terms:
            is_neighbour = False
        else:
            # The "IT" of "IT jobs" is no stop word, though the "A" of "A job" is.
            is_acronym = word.isupper() and not query.isupper() and (terms or len(word) > 1)
            if phrase and len(words) > 1:
                phrases.append(_words_of_phrase(phrase))
            elif phrase or is_acronym:
                names.update(words)
            for each in words:
                terms.append(Term(each, 0 if is_neighbour else None))
                is_neighbour = True

    telling = _without_stop_words(terms, _stop_words(language) - names)
    distinct: dict[str, Term] = {}
    for term in telling if telling or phrases else terms:
        distinct.setdefault(folded(term.word), term)
    return Query(
        terms=tuple(distinct.values())[:MAX_TERMS],
        phrases=tuple(filter(None, dict.fromkeys(phrases)))[:_MOST_PHRASES],
        excluded=frozenset(excluded - distinct.keys()),
    )


@cache
def _stop_words(language: str) -> frozenset[str]:
    """Most lists also hold words that search engines find, such as "ejemplo" and "Jahr"."""
    words = function_words(language)
    if language == "en":
        return words
    return frozenset(word for word in words if len(word) <= 5).difference(_SEARCHED_FOR)


def _words(text: str) -> list[str]:
    """The words without the punctuation around them. "C#" and "C++" keep theirs."""
    words = []
    for word in _WORD.findall(text.lower()):
        signs = {c for c in word if unicodedata.category(c)[0] in "PC" or c in "<>=|^$~`"}
        words.append(word.lstrip("".join(signs) + "+").rstrip("".join(signs - {"#"})))
    return list(filter(folded, words))


def _words_of_phrase(phrase: str) -> tuple[str, ...]:
    """A hyphen parts them as a space does, and a sign such as "€" is not one."""
    words = _words(phrase.replace("-", " "))
    return tuple(word for word in words if any(map(str.isalnum, folded(word))))[:MAX_TERMS]


def _without_stop_words(terms: list[Term], stop_words: frozenset[str]) -> list[Term]:
    kept: list[Term] = []
    skipped: list[Term] = []
    for term in terms:
        if term.word.replace("’", "'") in stop_words:
            skipped.append(term)
            continue
        is_neighbour = bool(kept) and all(each.gap is not None for each in (*skipped, term))
        kept.append(Term(term.word, len(skipped) if is_neighbour else None))
        skipped = []
    return kept
