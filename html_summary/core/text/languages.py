"""Which language a text is in, and that language's stop words."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import chain

import stopwordsiso

from .stop_lists import (
    ENGLISH_FUNCTION_WORDS,
    MORE_STOP_WORDS,
    TOPICS,
    TWO_LETTER_ENGLISH,
)

# The order breaks a tie in the vote, which only a few words of text can cause.
_WIDELY_USED = ["en", "es", "de", "fr", "pt", "it", "nl", "ru"]
LANGUAGES = [*_WIDELY_USED, *sorted(stopwordsiso.langs() - set(_WIDELY_USED))]
_WORDS_OF_ONE_LETTER = frozenset("àéèвикосуя")
_ALIASES = {"nb": "no", "nn": "no", "fil": "tl"}


def supported(tag: str) -> str | None:
    """The language of a tag or a locale, such as ``pt-BR`` or ``zh_Hans``, if we know it."""
    code = tag.replace("_", "-").partition("-")[0].strip().lower()
    code = _ALIASES.get(code, code)
    return code if code in LANGUAGES else None


def required(tag: object) -> str:
    """The language of a tag that the caller gave as the ``language`` option."""
    if not isinstance(tag, str) or not (code := supported(tag)):
        raise ValueError(f"language must be one of {', '.join(sorted(LANGUAGES))}, not {tag!r}")
    return code


def voted(words: Iterable[str]) -> str:
    """The language that has the most of these lower-case words as stop words."""
    votes = Counter(chain.from_iterable(filter(None, map(_languages_by_word().get, words))))
    most = max(votes.values(), default=0)
    return next(language for language in LANGUAGES if votes[language] == most)


@cache
def function_words(language: str) -> frozenset[str]:
    """The lower-case words that no search is about, such as "the" and "how"."""
    if language == "en":
        return frozenset(ENGLISH_FUNCTION_WORDS.split())
    return frozenset(stopwordsiso.stopwords(language).difference(TOPICS.get(language, "").split()))


@cache
def stop_words(language: str) -> frozenset[str]:
    """The lower-case words that are no keywords: function words, and others such as "Monday"."""
    words = stopwordsiso.stopwords(language)
    if language == "en":
        words = {word for word in words if len(word) != 2}.union(TWO_LETTER_ENGLISH.split())
    words.update(MORE_STOP_WORDS.get(language, "").split())
    return frozenset(words.difference(TOPICS.get(language, "").split()))


@cache
def _languages_by_word() -> dict[str, list[str]]:
    index: dict[str, list[str]] = {}
    for language in LANGUAGES:
        for word in stop_words(language):
            # The lists are full of single letters, digits and signs, which say nothing.
            if (len(word) > 1 and not word.isdigit()) or word in _WORDS_OF_ONE_LETTER:
                index.setdefault(word, []).append(language)
    return index
