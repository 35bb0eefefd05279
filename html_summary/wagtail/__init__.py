# mypy: disable-error-code="import-untyped, import-not-found"
"""Registers Wagtail's values as input, and its fields as sources, where Wagtail is installed."""

from collections.abc import Iterator
from typing import Any

from wagtail.blocks import BoundBlock, StreamValue, StructValue
from wagtail.blocks.list_block import ListValue
from wagtail.fields import RichTextField, StreamField
from wagtail.rich_text import RichText

from ..core.html.source import Need, source_of
from ..db.sources import source_for
from . import rich_text
from .blocks import stream_items
from .rendering import pieces
from .sources import RichTextSource, StreamSource

source_for.register(StreamField, StreamSource)
source_for.register(RichTextField, RichTextSource)

_as_any_value = source_of.dispatch(object)


@source_of.register(StreamValue)
def _stream(value: Any, need: Need) -> str | Iterator[str]:
    return pieces(value.stream_block, stream_items(value), need)


@source_of.register(BoundBlock)
def _one_block(value: Any, need: Need) -> str | Iterator[str]:
    return _value_of(value.block, value.value, need)


@source_of.register(StructValue)
def _structure(value: Any, need: Need) -> str | Iterator[str]:
    return _value_of(value.block, value, need)


@source_of.register(ListValue)
def _list(value: Any, need: Need) -> str | Iterator[str]:
    return _value_of(value.list_block, value, need)


@source_of.register(RichText)
def _rich_text(value: Any, need: Need) -> str | Iterator[str]:
    if need is Need.MARKUP:
        return _as_any_value(value, need)
    return rich_text.source(str.__str__(str(value.source)), need)


@source_of.register(str)
def _text(value: str, need: Need) -> str | Iterator[str]:
    """A RichTextField's value is an ordinary string, and so is a visitor's comment."""
    html = _as_any_value(value, need)
    if need is Need.MARKUP or not isinstance(html, str):
        return html
    return rich_text.source(html, need, public_only=True)


def _value_of(block: Any, value: Any, need: Need) -> str | Iterator[str]:
    return pieces(block, block.get_prep_value(value), need)
