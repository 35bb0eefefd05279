"""What a token is in one language: a stop word, or a word with a stem."""

import re
import unicodedata
from dataclasses import dataclass
from itertools import count
from math import log

from ..text.folding import VOWEL_POINTS, folded
from ..text.languages import stop_words
from ..text.stems import LONGEST_WORD, stem
from ..text.stop_lists import GENERIC
from . import rows_of
from .inflections import has_endings, singulars
from .tagger import Points, Tagger

# These two stand in for the stem of a token that has none. No keyword runs across a STOP.
# A LINK may stand inside one, but not at its edge: "theory of mind", "base de datos".
STOP, LINK = "|", "~"
NO_STEM = frozenset({STOP, LINK})

_LINKS = frozenset("of de del d' du des da das do dos di della dell' van von".split())
# Stop words, but not with these capitals.
_NAMES = frozenset("AI LED US IT WHO UN EU USA OS Cup".split())
# In all languages together.
MOST_WORDS_KEPT = 40_000
_LONG_WORD = 12
_ENGLISH_INFLECTION = re.compile("(?:ie[sd]|e[sd]?|ings?|(?<!s)s|y)$")
# ann@example.org, www.example.de, example.com and owl.jpg
_ADDRESS = re.compile(r"@|^www\.|\.(?:com|org|edu|gov|html?|php|jpe?g|png|gif|pdf)$")
# example.de, but not node.js. With a capital, such a word is more often a product: Socket.io.
_COUNTRY_ADDRESS = re.compile(r"^[^A-Z]+\.(?!js$)(?:[a-z]{2}|net|info)$")
# 5km, 21st, 10-year, 3月 and e.g.
_QUANTITY_OR_ABBREVIATION = re.compile(
    r"[\d.,-]+(?:[a-z]{1,3}|-.*|[年月日時时分人個个円元万回番点件歳]+.*)?|(?:\w\.)+[a-z]\.?"
)
# Hebrew and Arabic write a word with or without these.
_VOWEL_POINTS = re.compile(f"[{VOWEL_POINTS}]")
_LAST_CYRILLIC = "\u052f"
# From here on, in Chinese, Japanese and Korean, a character says as much as two letters.
_FIRST_IDEOGRAPH = "\u3005"


@dataclass(slots=True)
class Word(Points):
    """A token, with the points that the tagger gives it."""

    stem: str = STOP
    length: int = 0  # In letters. A very long word says no more than a long one.
    commonness: float = 0  # From 0, for most words, to 1 for the language's commonest.
    is_capitalised: bool = False


class Vocabulary(dict[str, Word]):
    """The `Word` for each token, worked out when first asked for. A bounded number are kept."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.tagger = Tagger(language)
        self.links = _LINKS & stop_words(language) | {"de"}
        # English turns up in every language, and so do names such as "Porte de Versailles". Only
        # a different script makes all of the English list safe.
        self.stop_words = stop_words(language) | {*"the and with this that ii iii iv de la".split()}
        if sum(map(str.isascii, self.stop_words)) < len(self.stop_words) / 4:
            self.stop_words |= stop_words("en")
        self.generic = {self.stem_of(word): word for word in GENERIC.get(language, "").split()}
        common = [each for [each] in rows_of(f"common-{language}")]
        self.commonness = {
            each: log((len(common) + 10) / rank) / log(len(common) / 10 + 1)
            for rank, each in enumerate(common, 10)
        }

    def __missing__(self, token: str) -> Word:
        if len(token) > LONGEST_WORD:
            return Word()
        if next(_words_worked_out) % MOST_WORDS_KEPT == 0:
            for each in list(_by_language.values()):
                each.clear()
        word = self[token] = self._work_out(token)
        return word

    def stem_of(self, lower: str) -> str:
        """What the forms of a word share, and other words do not."""
        found = stem(lower, self.language)
        if self.language != "en":
            return found
        # The stemmer takes off more than inflections: "animals" and "animation" both become "anim".
        # One letter more is only spelling, as in "running".
        base = _ENGLISH_INFLECTION.sub("", lower)
        return base if len(base) > len(found) + 1 else found

    def is_generic(self, token: str) -> bool:
        """True of "caso" and "casos", but not of "casa", which only shares their stem."""
        generic = self.generic.get(self[token].stem)
        if generic is None or not has_endings(self.language):
            return generic is not None
        return folded(generic) in (folded(token), *singulars(folded(token), self.language))

    def as_name(self, token: str) -> Word:
        """The word for a stop word or a letter that is a name here: "Go", "R", "WHO"."""
        word = Word(stem=token, length=len(token), is_capitalised=True)
        # To its neighbours it looks like any name that the tagger does not know.
        self.tagger.add_points(word, "Xx")
        word.rule_out_verb_and_adjective()
        return word

    def _work_out(self, token: str) -> Word:
        word, lower = Word(), lower_case(token)
        self.tagger.add_points(word, token)
        length = len(token) * (2 if token[-1] >= _FIRST_IDEOGRAPH else 1)
        if lower.removesuffix(".") in self.stop_words or length < 2:
            if token in _NAMES:
                return self.as_name(token)
            if lower in self.links:
                word.stem = LINK
        elif lower.isalpha() or not self._is_no_word(token, lower):
            word.stem = self.stem_of(lower)
            word.length = min(length, _LONG_WORD)
            word.commonness = self.commonness.get(stem(lower, self.language), 0)
            word.is_capitalised = token[0].isupper()
            if token[-1] > _LAST_CYRILLIC:  # No tagger knows the scripts that follow.
                word.rule_out_verb_and_adjective()
        return word

    def _is_no_word(self, token: str, lower: str) -> bool:
        head, apostrophe, tail = lower.partition("'")
        is_contraction = apostrophe and (not head or not tail or head in self.stop_words)
        return bool(
            (is_contraction and token[1:] == token[1:].lower())
            or not any(map(str.isalpha, lower))
            or _ADDRESS.search(lower)
            or _COUNTRY_ADDRESS.search(token)
            or _QUANTITY_OR_ABBREVIATION.fullmatch(token)
        )


def lower_case(token: str) -> str:
    """One spelling for all the ways to write a word: E-mail and email, İSTANBUL and istanbul."""
    lower = token.lower()
    if lower.isalpha():
        # The stemmer would leave the plural of "CPUs".
        return lower[:-1] if token[-1] == "s" and len(token) > 3 and token[:-1].isupper() else lower
    if not lower.isascii():
        lower = unicodedata.normalize("NFC", lower).replace("’", "'").replace("i\u0307", "i")
        lower = _VOWEL_POINTS.sub("", lower)
    return lower[0] + lower[2:] if lower[1:2] == "-" else lower


_by_language: dict[str, Vocabulary] = {}
_words_worked_out = count(1)


def vocabulary(language: str) -> Vocabulary:
    """A language's tables are loaded once, and stay."""
    if language not in _by_language:
        _by_language.setdefault(language, Vocabulary(language))
    return _by_language[language]
