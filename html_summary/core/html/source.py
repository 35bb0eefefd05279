"""Whatever a caller or a template passes, as HTML."""

from collections.abc import Iterable, Iterator
from enum import Flag, auto
from functools import singledispatch
from html import escape

from ..results import PlainText
from .decoding import to_html
from .limits import MAX_CHARACTERS, past
from .parsing import with_its_table
from .plain import has_markup, plain_as_html


class Need(Flag):
    """What the caller will read, so that a value which renders on demand can skip the rest."""

    TEXT = auto()
    LINKS = auto()
    # Alone for `first_image`. An excerpt that keeps <img> asks for `ADDRESSES | IMAGES`.
    IMAGES = auto()
    EMBEDS = auto()  # Only `select` sees these.

    ADDRESSES = TEXT | LINKS
    MARKUP = TEXT | LINKS | IMAGES | EMBEDS


# HTML. For a value made of blocks, its pieces, each rendered only when it is asked for.
Source = str | Iterator[str]


def as_html(value: object, need: Need = Need.TEXT) -> str:
    source = as_source(value, need)
    return source if isinstance(source, str) else "".join(source)


def as_source(value: object, need: Need = Need.TEXT) -> Source:
    source = value if type(value) is str and need is Need.TEXT else source_of(value, need)
    if not isinstance(source, str) or need is Need.MARKUP or has_markup(source):
        return source
    if len(source) > MAX_CHARACTERS:
        raise past(MAX_CHARACTERS, "characters")
    return plain_as_html(source)


@singledispatch
def source_of(value: object, need: Need) -> Source:
    """An integration registers its own types with this."""
    if value is None:
        return ""
    if isinstance(value, bytes | bytearray | memoryview):
        return to_html(bytes(value), None).html
    if hasattr(value, "__html__"):
        value = value.__html__()
    elif isinstance(value, Iterable) and _has_items(value):
        return (as_block(as_html(item, need)) for item in value)
    # A plain copy, since Markup would escape whatever is added to it.
    return str.__str__(str(value))


def _has_items(value: object) -> bool:
    """Not all that is iterable has: a lazy string is text. A queryset is known by a method."""
    return isinstance(value, list | tuple | Iterator) or hasattr(type(value), "values_list")


@source_of.register
def _source_of_plain_text(value: PlainText, need: Need) -> str:
    return lines_as_blocks(escape(value))


def lines_as_blocks(escaped: str) -> str:
    """Our own text, such as a `PlainTextField`'s, with its lines and paragraphs kept apart."""
    if "\n" not in escaped:
        return escaped
    lines = escaped.replace("\n\n", "</div><p></p><div>").replace("\n", "</div><div>")
    return f"<div>{lines}</div>"


def as_block(html: str) -> str:
    """The HTML in an element that sets it apart from its neighbours."""
    return f"<div>{with_its_table(html)}</div>"
