"""A query as people type it into a search box: cat OR dog "litter tray" -mat."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

from ..text.characters import UNSPACED_LETTERS
from ..text.languages import function_words
from .folding import folded

MAX_TERMS = 32
_QUERY_READ = 1000

# A phrase in quotes or a word, perhaps after a minus.
_PART = re.compile(r'(?P<minus>-?)(?:["“„](?P<phrase>[^"“”]*)["“”]?|(?P<word>[^\s"“”„]+))')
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
    # Whether it is in the same quotes as the term before.
    is_bound: bool


class Query(NamedTuple):
    terms: tuple[Term, ...]
    excluded: frozenset[str]  # Folded.


# A page of results asks for one query many times.
@lru_cache(maxsize=32)
def parse_query(query: str, language: str) -> Query:
    terms: list[Term] = []
    excluded: set[str] = set()
    names: set[str] = set()
    stop_words, is_neighbour = _stop_words(language), False
    for part in _PART.finditer(query, 0, _QUERY_READ):
        words = _words(part["word"] or part["phrase"] or "")
        if part["minus"]:
            excluded.update(map(folded, words))
            is_neighbour = False
        elif part["word"] in ("OR", "AND") and terms:
            is_neighbour = False
        else:
            # '"the who"' is a name, and so is the "IT" of "IT jobs".
            is_name = part["phrase"] and stop_words.issuperset(words)
            is_acronym = (part["word"] or "").isupper() and not query.isupper()
            if is_name or (is_acronym and (terms or len(part["word"]) > 1)):
                names.update(words)
            for at, word in enumerate(words):
                terms.append(Term(word, 0 if is_neighbour else None, at > 0))
                is_neighbour = True
    terms = _without_stop_words(terms, stop_words - names) or terms
    first_of_each = {folded(term.word): term for term in reversed(terms)}
    distinct = [term for term in dict.fromkeys(terms) if first_of_each[folded(term.word)] == term]
    return Query(tuple(distinct[:MAX_TERMS]), frozenset(excluded - first_of_each.keys()))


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


def _without_stop_words(terms: list[Term], stop_words: frozenset[str]) -> list[Term]:
    kept: list[Term] = []
    skipped: list[Term] = []
    for term in terms:
        if term.word.replace("’", "'") in stop_words:
            skipped.append(term)
            continue
        run = [*skipped, term]
        is_neighbour = bool(kept) and all(each.gap is not None for each in run)
        is_bound = is_neighbour and all(each.is_bound for each in run)
        kept.append(Term(term.word, len(skipped) if is_neighbour else None, is_bound))
        skipped = []
    return kept
