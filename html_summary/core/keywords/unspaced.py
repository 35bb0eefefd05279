"""Terms in scripts that put no spaces between words, found without a dictionary."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache

from ..text.characters import HAN, HIRAGANA, KATAKANA, SOUTH_EAST_ASIAN
from ..text.languages import stop_words

_GAP = " | "
_LONGEST_TERM = {"zh": 6, "th": 9}
# Many more single characters are stop words, but they also stand in common compounds.
_CHINESE_PARTICLES = (
    "的了是在和与與或也都就而及把被让讓吗嗎呢吧啊很我你您他她它这這那个個们們从從又"
)
# These two also open common words, so they part only what is not repeated.
_LOOSE_PARTICLES = frozenset("有不")
# A Thai or Lao consonant with its vowels and tone marks: no word ends inside one.
_SYLLABLE_PART = "[เ-ไເ-ໄ]?.[\u0e30-\u0e3a\u0e45\u0e47-\u0e4e\u0eb0-\u0ebc\u0ec8-\u0ecd]*"


class _Patterns:
    def __init__(self) -> None:
        self.kana = re.compile(f"[{HIRAGANA}]")
        # Japanese writes its grammar in hiragana. A lone kanji before any but a particle is the
        # stem of a verb or an adjective. One kana before a particle makes a noun of it: 利上げは.
        noun_ending = f"(?<=[{HAN}])[げみりきえけめちびぎし][はがをのも]"
        self.japanese_grammar = re.compile(
            f"(?:(?<![{HAN}{KATAKANA}])[{HAN}](?![のをがはにとでもやへ]))?"
            f"(?!{noun_ending})[{HIRAGANA}]+"
        )
        self.long_compound = re.compile(f"[{HAN}{KATAKANA}]{{13,}}")
        self.one_script = re.compile(f"[{HAN}]+|[{KATAKANA}]+")
        self.runs = {"zh": re.compile(f"[{HAN}]+"), "th": re.compile(f"[{SOUTH_EAST_ASIAN}]+")}
        self.long_kanji = re.compile(f"[{HAN}]{{9,}}")
        self.unit = re.compile(_SYLLABLE_PART)


_patterns = cache(_Patterns)


def space_out(text: str) -> str:
    """The text with a sign between the terms of Chinese, Japanese and Thai."""
    patterns = _patterns()
    chinese = patterns.runs["zh"]
    if 20 * len(patterns.kana.findall(text)) > sum(map(len, chinese.findall(text))):
        text = patterns.japanese_grammar.sub(_GAP, text)
        text = patterns.long_compound.sub(
            lambda run: _GAP.join(patterns.one_script.findall(run[0])), text
        )
        chinese = patterns.long_kanji
    return _split_runs(_split_runs(text, chinese, "zh"), patterns.runs["th"], "th")


def _split_runs(text: str, runs: re.Pattern[str], language: str) -> str:
    found = runs.findall(text)
    if not found:
        return text
    units = _patterns().unit.findall
    stops = _stops(language)
    pieces = {run: [part for part, stop in _split(units(run), stops) if not stop] for run in found}
    terms = _repeats([piece for run in found for piece in pieces[run]], _LONGEST_TERM[language])
    terms |= _LOOSE_PARTICLES

    def split(run: re.Match[str]) -> str:
        words = [""]
        for piece in pieces[run[0]]:
            for part, is_term in _split(piece, terms):
                if is_term or len(part) <= _LONGEST_TERM[language] - 2:
                    words += ["".join(part)] if len(part) > 1 else []
                elif language == "zh":
                    # Most Chinese words have two characters.
                    words += map(str.__add__, part[::2], part[1::2])
        return _GAP.join([*words, ""])

    return runs.sub(split, text)


@cache
def _stops(language: str) -> frozenset[str]:
    words = {word.replace("ํา", "ำ") for word in stop_words(language) if len(word) > 1}
    return frozenset(words.union(_CHINESE_PARTICLES) - {"มา", "ผล", "ลง", "คง", "ขอ"})


def _split(units: list[str], known: frozenset[str]) -> Iterator[tuple[list[str], bool]]:
    """The longest known words, and the stretches between them."""
    start = at = 0
    while at < len(units):
        word, end = "", 0
        for index, unit in enumerate(units[at : at + 9], at + 1):
            word += unit
            if word in known:
                end = index
        if end:
            yield units[start:at], False
            yield units[at:end], True
            start = end
        at = end or at + 1
    yield units[start:], False


def _repeats(pieces: list[list[str]], longest: int) -> frozenset[str]:
    """What occurs twice or more, and not mostly as a part of something longer."""
    counts = Counter(
        tuple(piece[start:end])
        for piece in pieces
        for start in range(len(piece) - 1)
        for end in range(start + 2, min(start + longest + 1, len(piece)) + 1)
    )
    repeated = {units: count for units, count in counts.items() if count > 1}
    parts = {
        part
        for units, count in repeated.items()
        for part in (units[1:], units[:-1])
        if 4 * count >= 3 * repeated.get(part, 0)
    }
    return frozenset("".join(units) for units in repeated.keys() - parts if len(units) <= longest)
