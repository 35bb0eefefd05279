"""A StreamField or a RichTextField as the source of a cached field."""

import json
from collections.abc import Iterator
from contextlib import AbstractContextManager, suppress
from functools import cached_property
from typing import Any

from django.conf import settings
from django.utils import translation

from ..core.html.source import Need
from ..db import stored
from ..db.sources import JsonSource, Source
from .blocks import renders_itself, stream_items
from .rendering import pieces

# Raise this with any change to which blocks are read, or how, so that older rows count as stale.
_ALGORITHM = 2


class RichTextSource(Source):
    has_renditions = True


class StreamSource(JsonSource):
    has_renditions = True

    def identity(self) -> tuple[str, ...]:
        return *super().identity(), self._definition_tag

    @cached_property
    def _definition_tag(self) -> str:
        """A block that is removed takes its text along, and a migration's blocks lack templates."""
        return stored.tag_of(_ALGORITHM, *_definitions(self.field.stream_block, ()))

    def is_usable(self) -> bool:
        return True

    def prepare_to_save(self, value: object) -> None:
        self.field.get_prep_value(value)  # It gives each new block an id.

    def language(self) -> AbstractContextManager[object]:
        # Not in the language of whoever happens to save or read the row.
        return translation.override(settings.LANGUAGE_CODE)

    def html_of_start(self, start: str) -> str:
        block = self.field.stream_block
        if self.render is not None or renders_itself(block) or not start.startswith("[{"):
            return ""
        with self.language():
            return "".join(pieces(block, _whole_items(start), Need.TEXT))

    def _dump(self, value: Any) -> str:
        return super()._dump(list(stream_items(value)) or self.field.get_prep_value(value))

    def _value_of(self, text: str) -> object:
        return self.field.to_python(super()._value_of(text))


def _definitions(block: Any, above: tuple[int, ...]) -> Iterator[tuple[object, ...]]:
    yield len(above), block.name, type(block).__name__, str(getattr(block.meta, "template", ""))
    if id(block) not in above:  # A block may hold itself.
        only_child = [block.child_block] if hasattr(block, "child_block") else []
        for child in only_child or getattr(block, "child_blocks", {}).values():
            yield from _definitions(child, (*above, id(block)))


def _whole_items(start: str) -> Iterator[Any]:
    """The items that end within the start of a JSON array: one, for ``[{"a": 1}, {"b``."""
    decoder, rest = json.JSONDecoder(), start.removeprefix("[")
    with suppress(ValueError):
        while True:
            rest = rest.lstrip(", ")
            item, end = decoder.raw_decode(rest)
            yield item
            rest = rest[end:]
