"""Which language a text is in, and that language's stop words."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import chain

import stopwordsiso

from .characters import HAN, HIRAGANA, THAI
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
HANGUL = "가-힣"
# One quick search that spares most texts the slower ones for each script of East Asia.
MAYBE_ASIAN = re.compile("[\u0e00-\u17ff\u3000-\U0003ffff]")
_CHARACTERS_THAT_VOTE, _WORDS_THAT_VOTE = 1000, 100
_PUNCTUATION = ".,:;!?¿¡()[]\"'«»“”„‘’।،"


def supported(tag: str) -> str | None:
    """The language of a tag or a locale, such as ``pt-BR`` or ``zh_Hans``, if we know it."""
    code = tag.replace("_", "-").partition("-")[0].strip().lower()
    code = _ALIASES.get(code, code)
    return code if code in LANGUAGES else None


def required(tag: object) -> str:
    """The language of a tag that the caller gave as the ``language`` option."""
    code = supported(tag) if isinstance(tag, str) else None
    if code is None:
        raise ValueError(f"language must be one of {', '.join(sorted(LANGUAGES))}, not {tag!r}")
    return code


def likely_language(text: str) -> str:
    """The language of a plain text, judged by its start. With nothing to go by, it is English."""
    start = text[:_CHARACTERS_THAT_VOTE]
    if not start.isascii() and MAYBE_ASIAN.search(start):
        # These scripts do not set their stop words apart, so a quarter of the characters decides.
        enough = len(start) / 4
        if amount_of(THAI, start) > enough:
            return "th"
        if amount_of(HANGUL, start) > enough:
            return "ko"
        if amount_of(HAN + HIRAGANA, start) > enough:
            return "ja" if is_japanese(start) else "zh"
    words = start.lower().split()[:_WORDS_THAT_VOTE]
    return _voted({word.strip(_PUNCTUATION) for word in words})


def is_japanese(text: str) -> bool:
    """Whether its Chinese characters, if any, have enough kana among them."""
    return 20 * amount_of(HIRAGANA, text) > amount_of(HAN, text)


def amount_of(script: str, text: str) -> int:
    """How many of the text's characters are in these ranges, such as ``a-z``."""
    return sum(map(len, re.findall(f"[{script}]+", text)))


def _voted(words: Iterable[str]) -> str:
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
