"""From HTML to its keywords: `checked` takes the options, and `keywords_of` does the work."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from .. import options
from ..memory import remembered
from ..text.languages import required
from .choices import Choices, mentioned_choices
from .mentions import index_of, offsets_of
from .phrases import find_phrases
from .prose import read_prose
from .selection import candidates, choose
from .text import Text
from .tokens import BLOCK_EDGE, lacks_word_edges

_LONGEST_TITLE = 1000
_NO_ALIASES = "aliases must be a mapping, or text like 'JS=JavaScript, PY=Python', not {!r}"


class Options(NamedTuple):
    """Tuples, plain strings and numbers throughout, so it is hashable and never changes."""

    most: int
    title: str
    choices: Choices | None
    language: str | None
    max_words: int
    stop_words: tuple[str, ...]
    skip: str | None


def checked(
    count: object,
    *,
    title: object = None,
    choices: object = None,
    aliases: object = None,
    language: object = None,
    max_words: object = options.MAX_WORDS,
    stop_words: object = (),
    skip: object = None,
) -> Options:
    return Options(
        most=max(options.whole_number("count", count), 0),
        title=" ".join(options.text("title", title or "")[:_LONGEST_TITLE].split()),
        choices=_checked_choices(choices, _checked_aliases(aliases)),
        language=None if language is None else required(language),
        max_words=options.at_least_one("max_words", max_words),
        stop_words=tuple(options.names("stop_words", stop_words)),
        skip=options.skip(skip),
    )


@remembered
def keywords_of(html: str, asked: Options) -> tuple[str, ...]:
    """Best first. The result depends on the two arguments alone."""
    text = analyse(html, asked)
    if asked.choices is not None:
        return tuple(mentioned_choices(text, asked.choices)[: asked.most])
    places = find_phrases(text, asked.max_words)
    return tuple(choose(text, places, candidates(text, places, asked.most), asked.most))


def analyse(html: str, asked: Options) -> Text:
    prose = read_prose(html, asked.skip)
    blocks = f"{asked.title}{BLOCK_EDGE}{prose.text}"
    # With no spaces to go by, a word is best taken out before the text is divided.
    for word in filter(lacks_word_edges, asked.stop_words):
        starts = list(offsets_of(word, blocks))
        kept = zip([0, *(start + len(word) for start in starts)], [*starts, None], strict=True)
        blocks = " |".join(blocks[start:end] for start, end in kept)
    text = Text(blocks, asked.language or prose.declared_language, has_title=bool(asked.title))
    if asked.stop_words:
        index = index_of(asked.stop_words, text.language, are_stop_words=True)
        for spans in index.mentions(text.tokens).values():
            text.leave_out({at for span in spans for at in span})
    return text


def _checked_choices(value: object, aliases: list[tuple[str, str]]) -> Choices | None:
    if value is None:
        if aliases:
            raise ValueError(f"aliases lead to choices, so pass those too: {dict(aliases)!r}")
        return None
    if hasattr(value, "casefold"):  # Text, or a lazy translation.
        value = options.names("choices", value)
    if not isinstance(value, Iterable) or isinstance(value, bytes | bytearray):
        raise ValueError(f"choices must be a list, a mapping, or text with commas, not {value!r}")

    # A site may pass thousands at each view, so they are looked at one by one only if need be.
    names = tuple(value)
    if set(map(type, names)) - {str} or not "".join(names).isprintable():
        names = tuple(options.text("each of choices", str(name)) for name in names)
    uses = tuple(value.values()) if isinstance(value, Mapping) else ()
    if set(map(type, uses)) - {int}:
        uses = tuple(options.whole_number("each count in choices", each) for each in uses)

    # A site's tags come and go, so an alias of one that is not on offer is no error.
    if aliases:
        exact = set(names)
        as_offered = dict(zip(map(str.casefold, names), names, strict=True))
        aliases = [
            (alias, name if name in exact else as_offered[name.casefold()])
            for alias, name in aliases
            if name.casefold() in as_offered
        ]
    return Choices(names, uses, tuple(aliases))


def _checked_aliases(value: object) -> list[tuple[str, str]]:
    if value is None:
        return []
    pairs: Iterable[tuple[object, object]]
    if isinstance(value, Mapping):
        pairs = value.items()
    elif hasattr(value, "casefold"):
        pairs = (each.partition("=")[::2] for each in options.names("aliases", value))
    else:
        raise ValueError(_NO_ALIASES.format(value))
    plain = [
        (options.text("each of aliases", alias).strip(), options.text("aliases", str(name)).strip())
        for alias, name in pairs
    ]
    if not all(alias and name for alias, name in plain):
        raise ValueError(_NO_ALIASES.format(value))
    return plain
