"""The stem that the forms of a word share."""

from collections.abc import Callable
from functools import cache, lru_cache
from importlib import import_module
from threading import Lock
from typing import Any

# Named here, so that a release of Snowball with one more language changes no result.
_ALGORITHMS = dict(
    pair.split("=")
    for pair in (
        "ar=arabic ca=catalan cs=czech da=danish de=german el=greek en=english eo=esperanto"
        " es=spanish et=estonian eu=basque fa=persian fi=finnish fr=french ga=irish hi=hindi"
        " hu=hungarian hy=armenian id=indonesian it=italian lt=lithuanian nl=dutch no=norwegian"
        " pl=polish pt=portuguese ro=romanian ru=russian st=sesotho sv=swedish tr=turkish"
        # These have no endings that a stemmer could take off, but they do borrow English words.
        " ja=english ko=english th=english zh=english"
    ).split()
)
# PyStemmer is the same stemmers in C. Its other releases have other rules, so they are not used.
_MATCHING_PYSTEMMER = "3.1."
LONGEST_WORD = 40


def stem(word: str, language: str) -> str:
    """For a word in lower case: "famili" for both "family" and "families"."""
    return _remembered_stem(word, language) if len(word) <= LONGEST_WORD else word


@lru_cache(maxsize=8000)
def _remembered_stem(word: str, language: str) -> str:
    return _stemmer(language)(word) or word


@cache
def _stemmer(language: str) -> Callable[[str], str]:
    if language not in _ALGORITHMS:
        return _without_last_vowels
    snowball = _snowball(_ALGORITHMS[language])
    lock = Lock()  # A Snowball stemmer keeps the word that it works on in itself.

    def locked(word: str) -> str:
        with lock:
            return str(snowball.stemWord(word))

    return locked


def _snowball(algorithm: str) -> Any:
    """`snowballstemmer.stemmer` would do, if it did not take whichever PyStemmer it finds."""
    try:
        in_c = import_module("Stemmer")
        if in_c.version().startswith(_MATCHING_PYSTEMMER):
            return in_c.Stemmer(algorithm, maxCacheSize=0)
    except ImportError:
        pass
    in_python = import_module(f"snowballstemmer.{algorithm}_stemmer")
    return getattr(in_python, f"{algorithm.title()}Stemmer")()


def _without_last_vowels(word: str) -> str:
    """Where Snowball has no rules, the last vowels pass for the ending: книга, книги, книгу."""
    return word[:4] + word[4:].rstrip("aeiouyáéíúýаеиіїоуюяь")
