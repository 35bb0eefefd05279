"""The site's own tags that a text mentions, best first."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from math import log
from operator import mul
from typing import NamedTuple

from .. import options
from ..text.characters import UNSPACED_LETTERS
from ..text.languages import function_words
from .mentions import Index
from .text import Text
from .tokens import tokenize
from .vocabulary import NO_STEM

# These scripts do not set a word apart from its neighbours, or in Korean from its particles.
_LACKS_WORD_EDGES = re.compile(f"[{UNSPACED_LETTERS}가-힣]")


class Choices(NamedTuple):
    names: tuple[str, ...]
    uses: Mapping[str, int]


class Evidence(NamedTuple):
    """What speaks for a choice."""

    mentions: float  # The log of how many there are.
    in_heading: float
    comes_late: float  # The log of the first one's place.
    uses: float  # The log of how often the site has used it.


# benchmarks/fit_keywords.py prints these.
WEIGHTS = Evidence(mentions=0.23, in_heading=0.48, comes_late=-0.36, uses=0.35)


class _Mentioned(NamedTuple):
    name: str
    times: int
    first_place: int


def checked_choices(value: object) -> Choices:
    if hasattr(value, "casefold"):  # Text, or a lazy translation.
        value = options.names("choices", value)
    if not isinstance(value, Iterable) or isinstance(value, bytes | bytearray):
        raise ValueError(f"choices must be a list, a mapping, or text with commas, not {value!r}")
    names = tuple(map(str, value))
    if not isinstance(value, Mapping):
        return Choices(names, {})
    counts = [options.whole_number("each count in choices", count) for count in value.values()]
    return Choices(names, dict(zip(names, counts, strict=True)))


def mentioned_choices(text: Text, choices: Choices, weights: Evidence = WEIGHTS) -> list[str]:
    evidence = evidence_for(text, choices)
    best = sorted(evidence, key=lambda name: sum(map(mul, evidence[name], weights)), reverse=True)
    return list(map(_printable, best))


def evidence_for(text: Text, choices: Choices) -> dict[str, Evidence]:
    return {
        found.name: Evidence(
            mentions=log(found.times),
            in_heading=found.first_place < text.heading_end,
            comes_late=log(10 + found.first_place),
            uses=log(1 + max(choices.uses.get(found.name, 0), 0)),
        )
        for found in (*_among_tokens(text, choices), *_among_letters(text, choices))
    }


def _among_tokens(text: Text, choices: Choices) -> Iterator[_Mentioned]:
    mentions = _index(choices.names, text.language).mentions(text.tokens)
    seen = set()
    # Of "Owl" and "owls", which have the same mentions, only the more used is a keyword.
    for name in sorted(mentions, key=lambda name: choices.uses.get(name, 0), reverse=True):
        spans = [span for span in mentions[name] if text.left_out.isdisjoint(span)]
        if _is_also_a_little_word(name, text.language):
            spans = [span for span in spans if text.words[span.start].stem not in NO_STEM]
        if spans and (key := frozenset(spans)) not in seen:
            seen.add(key)
            yield _Mentioned(name, len(spans), min(span.start for span in spans))


def _is_also_a_little_word(name: str, language: str) -> bool:
    """True of "Go", "IT", "U.S." and "WHO", which "go", "it", "us" and "who" do not mention."""
    word = name.replace(".", "").strip().lower()
    return word.isalpha() and (
        len(word) < 3 or (len(word) == 3 and word in function_words(language))
    )


def _among_letters(text: Text, choices: Choices) -> Iterator[_Mentioned]:
    if names := _without_word_edges(choices.names):
        letters = text.blocks.lower()
        title_length = letters.index("\f") if text.heading_end else 0
        for name in names:
            if (offset := letters.find(sought := name.strip().lower())) >= 0:
                # A token has about two characters in these scripts.
                place = 0 if offset < title_length else text.heading_end + offset // 2
                yield _Mentioned(name, letters.count(sought), place)


# A site passes the same names call after call, so what is known of them is kept.
@lru_cache(maxsize=8)
def _index(names: tuple[str, ...], language: str) -> Index:
    spaced = (name for name in names if not _LACKS_WORD_EDGES.search(name))
    named = ((name, tokenize(_printable(name))) for name in spaced if any(map(str.isalnum, name)))
    return Index(named, language)


@lru_cache(maxsize=8)
def _without_word_edges(names: tuple[str, ...]) -> list[str]:
    return list(filter(_LACKS_WORD_EDGES.search, names))


def _printable(name: str) -> str:
    """A plain string, with no control characters or halves of surrogate pairs."""
    return options.text("each of choices", name)
