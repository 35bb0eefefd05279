"""Where a text mentions given names, in any case or inflection."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, compress, count, repeat
from typing import NamedTuple

from ..text.stems import stemmer
from .text import Text
from .tokens import tokenize
from .vocabulary import NO_STEM, lower_case, vocabulary

# A longer name is known by its start, so that the time does not grow with it.
_LONGEST_NAME = 12
# "open-source", "open_source" and "open source" are one name.
_JOINERS = re.compile(r"(?<=\w)[-‑_](?=\w)")
_ACCENTS_AND_DOTS = re.compile(r"[\u0300-\u036f]|(?<=\w)\.")
_ENGLISH_INFLECTION = re.compile("(?:ie[sd]|e[sd]?|ings?|(?<!s)s|y)$")


class Forms(NamedTuple):
    """Two keys to each part of a token. Either may match."""

    stems: tuple[str, ...]
    # Tags are often slugs, such as "securite" for "sécurité" and "nodejs" for "Node.js".
    slugs: tuple[str, ...]


class Index:
    """Names by their forms, so that one pass over a text finds them all."""

    def __init__(self, names: Iterable[tuple[str, Sequence[str]]], language: str) -> None:
        """Each name comes with its tokens."""
        self.language = language
        self.by_stems, self.by_slugs = _Trie(), _Trie()
        for name, tokens in names:
            forms = [_forms(token, language) for token in tokens[:_LONGEST_NAME]]
            self.by_stems.add(name, [stem for form in forms for stem in form.stems])
            self.by_slugs.add(name, [part for form in forms for part in form.slugs])

    def mentions(self, tokens: list[str]) -> dict[str, set[range]]:
        """For each name that is mentioned, the places that each mention covers."""
        forms = list(map(_forms, tokens, repeat(self.language)))
        stems, slugs = zip(*forms, strict=True)
        # A token with a hyphen has several keys, so this leads from a key back to its token.
        place_of = [at for at, parts in enumerate(stems) for _ in parts]
        found = defaultdict(set)
        for trie, keys in ((self.by_stems, stems), (self.by_slugs, slugs)):
            for name, first, last in trie.find(list(chain.from_iterable(keys))):
                found[name].add(range(place_of[first], place_of[last] + 1))
        return found


class _Trie:
    """A tree with a branch for each key. A name is at the end of the path of its keys."""

    __slots__ = ("branches", "names")

    def __init__(self) -> None:
        self.branches: dict[str, _Trie] = {}
        self.names: dict[str, None] = {}  # A set that keeps its order.

    def add(self, name: str, keys: list[str]) -> None:
        node = self
        for key in keys[:_LONGEST_NAME]:
            node = node.branches.get(key) or node.branches.setdefault(key, _Trie())
        node.names[name] = None

    def find(self, keys: list[str]) -> Iterator[tuple[str, int, int]]:
        """Each name whose keys are among these in a row, with the index of its first and last."""
        for first in compress(count(), map(self.branches.__contains__, keys)):
            node, last = self, first
            while last < len(keys) and keys[last] in node.branches:
                node = node.branches[keys[last]]
                for name in node.names:
                    yield name, first, last
                last += 1


def places_of_names(text: Text, names: Iterable[str]) -> set[int]:
    """The places of all their tokens. "The Beatles" is also mentioned without its "The"."""
    mentions = _index_of_cores(tuple(names), text.language).mentions(text.tokens)
    return set(chain.from_iterable(mentions.get("", ())))


@lru_cache(maxsize=8)
def _index_of_cores(names: tuple[str, ...], language: str) -> Index:
    known = vocabulary(language)
    cores = set()
    for name in names:
        tokens = tokenize(name)
        kept = [at for at, token in enumerate(tokens) if known[token].stem not in NO_STEM]
        cores.add(tuple(tokens[kept[0] : kept[-1] + 1] if kept else tokens))
    # All go by one name, since it does not matter which of them is mentioned.
    return Index((("", core) for core in cores), language)


@lru_cache(maxsize=10_000)
def _forms(token: str, language: str) -> Forms:
    parts = _JOINERS.split(lower_case(token[:100]))
    return Forms(
        tuple(_uninflected(part, language) for part in parts),
        tuple(_ACCENTS_AND_DOTS.sub("", unicodedata.normalize("NFD", part)) for part in parts),
    )


def _uninflected(word: str, language: str) -> str:
    stem = stemmer(language)(word)
    if language != "en":
        return stem
    # The stemmer takes off more than inflections: "animals" and "animation" both become "anim".
    # One letter more is only spelling, as in "running".
    base = _ENGLISH_INFLECTION.sub("", word)
    return base if len(base) > len(stem) + 1 else stem
