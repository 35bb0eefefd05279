"""Terms in the scripts that put no spaces between words."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from ..text import thai
from ..text.characters import HAN, HIRAGANA, KATAKANA, SOUTH_EAST_ASIAN, THAI, UNSPACED_LETTERS
from ..text.languages import amount_of, is_japanese, stop_words
from ..text.query_words import JAPANESE_VERB_STEM
from ..text.stop_lists import CHINESE_PARTICLES
from . import chinese

_GAP = " | "
# Thai's stop list spells the vowel ำ as two signs.
_THAI_AM = ("\u0e4d\u0e32", "\u0e33")
_MOST_UNITS = 9
# Splitting is slow, and so many characters of these scripts say as much as 100,000 letters.
_MOST_CHARACTERS = 25_000

# The smallest pieces that we dare to cut a run into: characters, syllables or words.
Units = list[str]


class _Script(NamedTuple):
    run: re.Pattern[str]
    units_of: Callable[[str], Units]
    longest_term: int  # In units.
    words_of: Callable[[Units], list[str]]  # For a stretch that the text does not repeat.


class _Patterns:
    """These take long to compile, and most sites never need them."""

    def __init__(self) -> None:
        # Japanese writes its grammar in hiragana, so those go, with the verb before them:
        # 緑茶を飲む and 緑茶を購入した both leave 緑茶. But one kana before a particle makes a
        # noun, and stays: 利上げは.
        verb_with_suru = f"(?<![{HAN}{KATAKANA}])[{HAN}]{{2}}(?=する|し[たてなま]|さ[れせ]|でき)"
        noun_ending = f"(?<=[{HAN}])[げみりきえけめちびぎし][はがをのも]"
        self.japanese_grammar = re.compile(
            f"(?:{JAPANESE_VERB_STEM}|{verb_with_suru})?(?!{noun_ending})[{HIRAGANA}]+"
        )
        self.long_compound = re.compile(f"[{HAN}{KATAKANA}]{{13,}}")
        self.one_script = re.compile(f"[{HAN}]+|[{KATAKANA}]+")
        self.han = re.compile(f"[{HAN}]+")
        self.long_han = re.compile(f"[{HAN}]{{9,}}")
        self.thai = re.compile(f"[{THAI}]+")
        self.lao_khmer_or_burmese = re.compile(f"(?:(?![{THAI}])[{SOUTH_EAST_ASIAN}])+")
        # A consonant with the vowels and tone marks around it: no word ends inside one.
        self.syllable = re.compile(
            "[ເ-ໄ]?.(?:[\u1039\u17d2].|[\u0eb0-\u0ebc\u0ec8-\u0ecd\u102b-\u103e\u17b6-\u17d1])*"
        )


_patterns = cache(_Patterns)


def space_out(text: str) -> str:
    """The text with a sign between its terms, and without the grammar between them."""
    patterns = _patterns()
    han = patterns.han
    amount = amount_of(UNSPACED_LETTERS, text)
    if amount > _MOST_CHARACTERS:
        text = text[: len(text) * _MOST_CHARACTERS // amount]
    if is_japanese(text):
        text = patterns.japanese_grammar.sub(_GAP, text)
        text = patterns.long_compound.sub(
            lambda run: _GAP.join(patterns.one_script.findall(run[0])), text
        )
        han = patterns.long_han
    for script in (
        _Script(han, list, 6, _chinese_words),
        _Script(patterns.thai, _thai_words, 3, list),
        _Script(
            patterns.lao_khmer_or_burmese, patterns.syllable.findall, _MOST_UNITS, _whole_if_short
        ),
    ):
        text = _into_terms(text, script)
    return text


def _thai_words(run: str) -> list[str]:
    return [run[start:end] for start, end in pairwise([*thai.word_starts(run), len(run)])]


def _chinese_words(characters: Units) -> list[str]:
    return chinese.words_of("".join(characters))


def _whole_if_short(syllables: Units) -> list[str]:
    return ["".join(syllables)] if len(syllables) <= 7 else []


def _into_terms(text: str, script: _Script) -> str:
    """Stop words go. What the text repeats is a term, and the rest is split as best we can."""
    runs = script.run.findall(text)
    if not runs:
        return text
    stop_words = _stop_words()
    stretches = {
        run: [units for units, is_stop in _split(script.units_of(run), stop_words) if not is_stop]
        for run in set(runs)
    }
    repeats = _repeats([units for run in runs for units in stretches[run]], script.longest_term)

    def terms_of(run: re.Match[str]) -> str:
        terms = []
        for stretch in stretches[run[0]]:
            for units, is_repeat in _split(stretch, repeats):
                terms += ["".join(units)] if is_repeat else script.words_of(units)
        return _GAP.join(["", *(term for term in terms if len(term) > 1), ""])

    return script.run.sub(terms_of, text)


@cache
def _stop_words() -> frozenset[str]:
    words = {word.replace(*_THAI_AM) for word in stop_words("th") | stop_words("zh")}
    return frozenset({word for word in words if len(word) > 1}.union(CHINESE_PARTICLES))


def _split(units: Units, known: frozenset[str]) -> Iterator[tuple[Units, bool]]:
    """The longest known terms, each with True, and the stretches between them, with False."""
    start = at = 0
    while at < len(units):
        term, end = "", 0
        for index, unit in enumerate(units[at : at + _MOST_UNITS], at + 1):
            term += unit
            if term in known:
                end = index
        if end:
            yield units[start:at], False
            yield units[at:end], True
            start = end
        at = end or at + 1
    yield units[start:], False


def _repeats(stretches: list[Units], longest: int) -> frozenset[str]:
    """What occurs twice or more, and not mostly as a part of something longer."""
    counts = Counter(
        tuple(units[start:end])
        for units in stretches
        for start in range(len(units) - 1)
        for end in range(start + 2, min(start + longest + 1, len(units)) + 1)
    )
    repeated = {units: count for units, count in counts.items() if count > 1}
    parts = {
        part
        for units, count in repeated.items()
        for part in (units[1:], units[:-1])
        if 4 * count >= 3 * repeated.get(part, 0)
    }
    return frozenset("".join(units) for units in repeated.keys() - parts if len(units) <= longest)
