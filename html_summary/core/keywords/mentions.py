"""Where a text mentions given names, in any number or case."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ..text.characters import KATAKANA
from ..text.folding import folded
from ..text.languages import HANGUL
from ..text.stems import LONGEST_WORD
from .inflections import RUSSIAN_VERB_ENDING, has_endings, singulars
from .korean import AFTER_A_NOUN
from .tokens import lacks_word_edges, tokenize
from .vocabulary import NO_STEM, lower_case, vocabulary

# A longer name is known by its start, so that the time does not grow with it.
_LONGEST_NAME = 12
# An index is kept for the next call only if its names have no more characters than this.
_LARGEST_KEPT = 100_000
# "open-source", "open_source" and "open source" are one name. A change of script parts words too,
# as in "AI技術".
_JOINERS = re.compile(
    r"(?<=\w)[-‑_](?=\w)|(?<=[!-~])(?=[\u3000-\ud7ff])|(?<=[\u3000-\ud7ff])(?=[!-~])"
)
# Tags are often slugs, such as "nodejs" for "Node.js". The dot of ".NET" stays.
_INNER_DOTS = re.compile(r"(?<=\w)\.")
# Two such letters in a row are in one word.
_INSIDE_A_WORD = re.compile(f"[{KATAKANA}]{{2}}|[{HANGUL}]{{2}}|[a-z0-9]{{2}}")
_REST_OF_WORD = re.compile(f"(?<=[{HANGUL}])[{HANGUL}]{{1,12}}")


# The start of a name that the last few words have spelt, and the place of the first of those.
_Begun = tuple[tuple[str, ...], int]


class _Part(NamedTuple):
    """A word, or a piece between hyphens. Two match if one has a key that the other seeks."""

    spelling: str
    keys: tuple[str, ...]
    seeks: tuple[str, ...]


class Index:
    """Names by their words, so that one pass over a text finds them all. It never changes."""

    def __init__(self, names: tuple[str, ...], language: str, are_stop_words: bool) -> None:
        self.language = language
        self.by_stem = are_stop_words or not has_endings(language)
        self.without_word_edges = [name for name in names if lacks_word_edges(name)]
        self.spellings_by_key: dict[str, set[str]] = {}
        # For the words of each name, the names that have them. For each start of those, none.
        self.names: dict[tuple[str, ...], list[str]] = {}
        for name in dict.fromkeys(names):
            if any(map(str.isalnum, name)) and not lacks_word_edges(name):
                tokens = tokenize(" ".join(name.split()))  # A form feed would be a block's edge.
                self._add(name, _core(tokens, language) if are_stop_words else tokens)

    def _add(self, name: str, tokens: list[str]) -> None:
        path: tuple[str, ...] = ()
        for part in [part for token in tokens for part in self._parts(token)][:_LONGEST_NAME]:
            for key in part.keys:
                self.spellings_by_key.setdefault(key, set()).add(part.spelling)
            path += (part.spelling,)
            self.names.setdefault(path, [])
        self.names.setdefault(path, []).append(name)

    def _parts(self, token: str) -> tuple[_Part, ...]:
        return _parts(token[: 2 * LONGEST_WORD], self.language, self.by_stem)

    def mentions(self, tokens: list[str]) -> dict[str, set[range]]:
        """For each name that is mentioned, the places that each mention covers."""
        may_be = {token: list(map(self._spellings, self._parts(token))) for token in set(tokens)}
        found = defaultdict(set)
        begun: list[_Begun] = []
        for at, token in enumerate(tokens):
            for spellings in may_be[token]:
                begun = self._continued([*begun, ((), at)], spellings) if spellings else []
                for path, first in begun:
                    for name in self.names[path]:
                        found[name].add(range(first, at + 1))
        return found

    def _spellings(self, part: _Part) -> list[str]:
        """The words of names that this may be a form of."""
        known = self.spellings_by_key
        if known.keys().isdisjoint(part.seeks):
            return []
        return sorted({each for key in part.seeks for each in known.get(key, ())})

    def _continued(self, begun: list[_Begun], spellings: list[str]) -> list[_Begun]:
        longer = (((*path, each), first) for path, first in begun for each in spellings)
        return [(path, first) for path, first in longer if path in self.names]


# A site passes the same names call after call.
_kept_index = lru_cache(maxsize=4)(Index)


def index_of(names: tuple[str, ...], language: str, *, are_stop_words: bool = False) -> Index:
    """Stop words match more widely than choices: "bake" also leaves out "baking"."""
    is_small = len(names) + sum(map(len, names)) <= _LARGEST_KEPT
    return (_kept_index if is_small else Index)(names, language, are_stop_words)


def offsets_of(name: str, letters: str) -> Iterator[int]:
    """Where a text has a name with no word edges. インドネシア does not have インド."""
    start = letters.find(name)
    while start >= 0:
        end = start + len(name)
        # コンピュータ and コンピューター are one word.
        last = end if letters.startswith("ー", end) and len(name) > 3 else end - 1
        particles = _REST_OF_WORD.match(letters, end)
        if particles:
            ends_a_word = bool(AFTER_A_NOUN.fullmatch(particles[0]))
        else:
            ends_a_word = not _INSIDE_A_WORD.match(letters, last)
        if ends_a_word and not (start and _INSIDE_A_WORD.match(letters, start - 1)):
            yield start
        start = letters.find(name, end)


def _core(tokens: list[str], language: str) -> list[str]:
    """A stop word such as "The Beatles" is also mentioned without its "The"."""
    known = vocabulary(language)
    kept = [at for at, token in enumerate(tokens) if known[token].stem not in NO_STEM]
    return tokens[kept[0] : kept[-1] + 1] if kept else tokens


@lru_cache(maxsize=10_000)
def _parts(token: str, language: str, by_stem: bool) -> tuple[_Part, ...]:
    parts = []
    keys: tuple[str, ...]
    seeks: tuple[str, ...]
    for word in _JOINERS.split(lower_case(token)):
        plain = _INNER_DOTS.sub("", folded(word))
        stem = vocabulary(language).stem_of(word) if by_stem else ""
        if stem and not RUSSIAN_VERB_ENDING.search(word[len(stem) :]):
            keys = seeks = (plain, f"stem {stem}")
        else:
            # "owls" has the key "form of owl", which "owl" seeks, and itself seeks "owl".
            bases = singulars(plain, language)
            keys = (plain, *(f"form of {base}" for base in bases))
            seeks = (plain, f"form of {plain}", *bases)
        parts.append(_Part(plain, keys, seeks))
    return tuple(parts)
