"""The site's own tags that a text mentions, best first."""

from collections.abc import Iterator
from math import log
from operator import mul
from typing import NamedTuple

from ..text.languages import function_words
from .mentions import index_of, offsets_of
from .text import Text
from .tokens import BLOCK_EDGE
from .vocabulary import NO_STEM


class Choices(NamedTuple):
    names: tuple[str, ...]
    uses: tuple[int, ...]  # How often the site has used each name, or empty if it did not say.
    aliases: tuple[tuple[str, str], ...]  # Another word, and the name that it stands for.


class Evidence(NamedTuple):
    """What speaks for a choice."""

    mentions: float  # The log of how many there are.
    in_heading: float
    comes_late: float  # The log of the first one's place.
    uses: float  # The log of how often the site has used it.


# benchmarks/fit_keywords.py prints these.
WEIGHTS = Evidence(mentions=0.23, in_heading=0.46, comes_late=-0.35, uses=0.33)


def mentioned_choices(text: Text, choices: Choices, weights: Evidence = WEIGHTS) -> list[str]:
    evidence = evidence_for(text, choices)
    return sorted(evidence, key=lambda name: sum(map(mul, evidence[name], weights)), reverse=True)


def evidence_for(text: Text, choices: Choices) -> dict[str, Evidence]:
    uses = dict(zip(choices.names, choices.uses, strict=False))
    mentions = dict(_mentions(text, choices.names + tuple(alias for alias, _ in choices.aliases)))

    # Of "Owl" and "owls", which have the same mentions, only the more used is a keyword.
    owners: dict[frozenset[range], str] = {}
    mere_aliases = {alias for alias, _ in choices.aliases}.difference(choices.names)
    named = [name for name in mentions if name not in mere_aliases]
    for name in sorted(named, key=lambda name: -uses.get(name, 0)):
        owners.setdefault(mentions[name], name)
    found = {name: spans for spans, name in owners.items()}
    for alias, name in choices.aliases:
        if alias in mentions:
            found[name] = mentions[alias].union(found.get(name, ()))

    evidence = {}
    for name, spans in found.items():
        first = min(span.start for span in spans)
        evidence[name] = Evidence(
            mentions=log(len(spans)),
            in_heading=first < text.heading_end,
            comes_late=log(10 + first),
            uses=log(1 + max(uses.get(name, 0), 0)),
        )
    return evidence


def _mentions(text: Text, names: tuple[str, ...]) -> Iterator[tuple[str, frozenset[range]]]:
    """Each name that is mentioned, with the places that its mentions cover."""
    index = index_of(names, text.language)
    for name, found in index.mentions(text.tokens).items():
        spans = [span for span in found if text.left_out.isdisjoint(span)]
        if _is_also_a_little_word(name, text.language):
            spans = [span for span in spans if _is_written_as_a_name(text, span.start)]
        if spans:
            yield name, frozenset(spans)

    letters = text.blocks.lower() if index.without_word_edges else ""
    title_length = letters.find(BLOCK_EDGE) if text.heading_end else 0
    for name in index.without_word_edges:
        spans = []
        for offset in offsets_of(name.strip().lower(), letters):
            # A token has about two characters in these scripts. The end is not read: it only
            # tells this mention from any other.
            place = 0 if offset < title_length else text.heading_end + offset // 2
            spans.append(range(place, text.heading_end + offset + len(name)))
        if spans:
            yield name, frozenset(spans)


def _is_also_a_little_word(name: str, language: str) -> bool:
    """True of "Go", "IT", "U.S." and "WHO", which "go", "it", "us" and "who" do not mention."""
    word = name.replace(".", "").strip().lower()
    is_short = len(word) < 3 or (len(word) == 3 and word in function_words(language))
    return word.isalpha() and is_short


def _is_written_as_a_name(text: Text, at: int) -> bool:
    """True of the "ML" in "an ML model", though "ml" is a stop word, but not in "DO NOT GO"."""
    before, token, after = text.tokens[at - 1 : at + 2]
    stands_out = len(token) > 1 and token.isupper() and not (before.isupper() or after.isupper())
    return stands_out or text.words[at].stem not in NO_STEM
