"""The stem that the forms of a word share."""

from collections.abc import Callable
from functools import cache
from threading import Lock

import Stemmer


@cache
def stemmer(language: str) -> Callable[[str], str]:
    """A function from a lower-case word to its stem, which threads may share."""
    try:
        snowball = Stemmer.Stemmer(language, maxCacheSize=0)
    except KeyError:
        return _without_last_vowels
    lock = Lock()  # A Snowball stemmer keeps the word that it works on in itself.

    def stem(word: str) -> str:
        with lock:
            return snowball.stemWord(word) or word

    return stem


def _without_last_vowels(word: str) -> str:
    """Where Snowball has no rules, the last vowels pass for the ending: книга, книги, книгу."""
    return word[:4] + word[4:].rstrip("aeiouyáéíúýаеиіїоуюяь")
