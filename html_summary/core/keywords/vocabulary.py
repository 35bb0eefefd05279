"""What a token is in one language: a stop word, or a word with a stem."""

import re
import unicodedata
from functools import lru_cache
from typing import Final

from ..text.languages import stop_words
from ..text.stems import stemmer
from . import corrections

# What stands in a line of stems for the tokens that have none.
STOP, LINK, BEFORE_VERB, ARTICLE, BEFORE_NAME = "|", "~", ">", "<", "^"

_LONGEST_WORD = 40
_MOST_WORDS_KEPT = 30_000
_ADDRESS = re.compile(r"@|^www\.|\.(?:com|org|edu|gov|html?|php|jpe?g|png|gif|pdf)$")
# With a capital, such a word is more often a product: Socket.io.
_COUNTRY_ADDRESS = re.compile(r"^[^A-Z]+\.(?!js$)(?:[a-z]{2}|net|info)$")
_QUANTITY = re.compile(
    r"[\d.,-]+(?:[a-z]{1,3}|-.*|[年月日時时分人個个円元万回番点件歳]+.*)?|(?:\w\.)+[a-z]"
)
_GERMAN_ADJECTIVE = re.compile("(?:e[rsm]?|(?<![^n]t)(?<!ier)en)$")
_VOWEL_POINTS = re.compile("[\u0591-\u05c7\u064b-\u065f\u0670]")
# From here on, in Chinese, Japanese and Korean, a character says as much as two letters.
_FIRST_IDEOGRAPH = "\u3005"


# A named tuple is slower to make and to unpack, so these name the places.
Word = tuple[str, str, int, bool, bool, bool]
STEM: Final = 0
SPELLING: Final = 1
LENGTH: Final = 2
IS_CAPITALISED: Final = 3
IS_TECHNICAL: Final = 4
IS_LIKE_VERB: Final = 5
_NO_WORD: Word = (STOP, "", 0, False, False, False)


class Vocabulary(dict[str, Word]):
    """Works a token out when it is first asked for, and keeps a bounded number."""

    def __init__(self, language: str) -> None:
        self.stop_words = stop_words(language)
        # English turns up in every language. Only a different script makes all of its list safe.
        if sum(map(str.isascii, self.stop_words)) < len(self.stop_words) / 4:
            self.stop_words |= stop_words("en")
        self.signs = {
            **dict.fromkeys(corrections.LINKS & self.stop_words, LINK),
            **dict.fromkeys(corrections.BEFORE_VERBS.get(language, "").split(), BEFORE_VERB),
            **dict.fromkeys(corrections.ARTICLES.get(language, "").split(), ARTICLE),
        }
        self.stop_words |= {*self.signs, "the", "and", "with", "this", "that"}
        endings = corrections.VERB_ENDINGS.get(language, "(?!)")
        self.verb = re.compile(f"(?<=..)(?:{endings})$")
        self.is_german = language == "de"
        self.stemmer = stemmer(language)

    def __missing__(self, token: str) -> Word:
        if len(token) > _LONGEST_WORD:
            return _NO_WORD
        if len(self) >= _MOST_WORDS_KEPT:
            self.clear()
        word = self[token] = self._work_out(token)
        return word

    def _work_out(self, token: str) -> Word:
        lower, length = token.lower(), len(token)
        if not lower.isascii() and (not lower.isalpha() or lower[-1] >= _FIRST_IDEOGRAPH):
            lower = unicodedata.normalize("NFC", lower).replace("’", "'").replace("i\u0307", "i")
            lower = _VOWEL_POINTS.sub("", lower)
            if lower[-1:] >= _FIRST_IDEOGRAPH:
                length *= 2
        if lower in self.stop_words or length < 2:
            if token in corrections.ACRONYMS:
                return (token, token, length, True, True, False)
            sign = BEFORE_NAME if token in corrections.NAME_OPENERS else self.signs.get(lower, STOP)
            return (sign, token, 0, False, False, False)
        if not lower.isalpha() and self._is_no_word(token, lower):
            return _NO_WORD
        length = length if length < 12 else 12
        if token.islower():
            # In German, what has neither a capital nor an adjective's ending names nothing.
            if self.is_german and not _GERMAN_ADJECTIVE.search(lower):
                return _NO_WORD
            is_like_verb = self.verb.search(lower, len(lower) - 5) is not None
            return (self._stem(lower), token, length, False, "-" in token, is_like_verb)
        is_technical = "-" in token or token[1:] != token[1:].lower()
        return (self._stem(lower), token, length, token[0].isupper(), is_technical, False)

    def _is_no_word(self, token: str, lower: str) -> bool:
        head, apostrophe, tail = lower.partition("'")
        is_contraction = apostrophe and (not head or not tail or head in self.stop_words)
        return bool(
            (is_contraction and token[1:] == token[1:].lower())
            or not any(map(str.isalpha, lower))
            or _ADDRESS.search(lower)
            or _COUNTRY_ADDRESS.search(token)
            or _QUANTITY.fullmatch(token)
        )

    def _stem(self, word: str) -> str:
        word = word[0] + word[2:] if word[1:2] == "-" else word  # "e-mail" is "email".
        return self.stemmer(word)


vocabulary = lru_cache(maxsize=8)(Vocabulary)
