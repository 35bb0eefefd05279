"""The field that a cached field follows: its text as the database holds it, and that text's HTML.

A result is always worked out from that text, so it cannot depend on how the row was read.
"""

import json
import re
from collections.abc import Callable
from functools import partial
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.db import connections, router
from django.db.models import F, Model, TextField
from django.db.models.functions import Cast
from django.utils.module_loading import import_string

Render = Callable[[Any], object] | str

_TEXT_TYPE = re.compile("char|text|clob", re.I)


class Source:
    """A field that stores text."""

    def __init__(self, field: Any, render: Render | None) -> None:
        self.field, self.render = field, render

    def identity(self) -> tuple[str, ...]:
        """What the HTML depends on, beside the text. It goes into the tag."""
        return () if self.render is None else (_name_of(self.render),)

    def is_usable(self) -> bool:
        connection = connections[router.db_for_write(self.field.model)]
        kind = self.field.get_internal_type()
        if kind in connection.data_types:
            return kind in ("TextField", "CharField", "SlugField")
        return bool(_TEXT_TYPE.search(self.field.db_type(connection) or ""))

    def text_on(self, instance: Model, value: object) -> str:
        """The text of a value that the instance holds."""
        return self._text_of(value)

    def prepare_to_save(self, value: object) -> None:
        """Give the value anything that saving it would add."""

    def text_from(self, column: str, connection: Any) -> str:
        """The text of what `selected` gave."""
        if column and hasattr(self.field, "from_db_value"):
            return self._text_of(self.field.from_db_value(column, None, connection))
        return column

    def selected(self) -> Any:
        """The column as text, with no conversion by its field."""
        return Cast(F(self.field.name), TextField())

    def read(self, text: str, function: Callable[[object], Any]) -> Any:
        """What one of the library's functions gives for the text."""
        if not text:
            return function("")
        value = self._value_of(text)
        if self.render is None:
            return function(value)
        render = import_string(self.render) if isinstance(self.render, str) else self.render
        return function(render(value))

    def html_of_start(self, start: str) -> str:
        """What the HTML of every text that starts so is sure to start with."""
        # A renderer may look ahead, as Markdown does for the address of a link.
        is_html = self.render is None and not hasattr(self.field, "from_db_value")
        return start if is_html else ""

    def _value_of(self, text: str) -> object:
        return self.field.to_python(text) if hasattr(self.field, "from_db_value") else text

    def _text_of(self, value: object) -> str:
        if not isinstance(value, str):
            value = self.field.get_prep_value(value)
        # A plain copy, since the database keeps no `__html__`.
        return "" if value is None else str.__str__(str(value))


class JsonSource(Source):
    """A field that stores JSON, as block editors do."""

    def is_usable(self) -> bool:
        return self.render is not None

    def text_on(self, instance: Model, value: object) -> str:
        if value is None:
            return ""
        text = self._dump(value)
        connection = connections[instance._state.db or router.db_for_write(type(instance))]
        if connection.display_name in ("PostgreSQL", "MySQL"):
            # These two keep a binary form, and print it with its keys sorted and few escapes.
            text = json.dumps(json.loads(text, object_pairs_hook=_sorted), ensure_ascii=False)
        return text

    def text_from(self, column: str, connection: Any) -> str:
        return column

    def html_of_start(self, start: str) -> str:
        return ""

    def _dump(self, value: Any) -> str:
        return json.dumps(value, cls=getattr(self.field, "encoder", DjangoJSONEncoder))

    def _value_of(self, text: str) -> object:
        return json.loads(text, cls=getattr(self.field, "decoder", None))


def source_named(model: type[Model], name: str, render: Render | None) -> Source | None:
    """``None`` if it is missing, as in the middle of a migration that renames it."""
    fields = {field.name: field for field in model._meta.fields}
    if (field := fields.get(name)) is None:
        return None
    if hasattr(type(field), "stream_block"):
        from ..wagtail.stream_source import StreamSource

        return StreamSource(field, render)
    if field.get_internal_type() == "JSONField":
        return JsonSource(field, render)
    if render is None:
        # django-markupfield keeps the HTML in a column of its own.
        field = fields.get(f"_{name}_rendered", field)
    return Source(field, render)


def _sorted(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    return dict(sorted(pairs, key=lambda pair: (len(pair[0].encode()), pair[0])))


def _name_of(render: Any) -> str:
    if isinstance(render, str):
        return render
    if isinstance(render, partial):
        return _name_of(render.func)
    named = render if hasattr(render, "__qualname__") else type(render)
    return f"{getattr(named, '__module__', '')}.{named.__qualname__}"
