"""The field that a cached field follows: its text as the database holds it, and that text's HTML.

A result is always worked out from that text, so it cannot depend on how the row was read.
"""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from decimal import Decimal
from functools import partial, singledispatch
from typing import Any

from django.apps import apps
from django.core.serializers.json import DjangoJSONEncoder
from django.db import connections, router
from django.db.models import F, Model, TextField
from django.db.models.functions import Cast
from django.utils.functional import cached_property
from django.utils.module_loading import import_string

Render = Callable[[Any], object] | str

_TEXT_TYPE = re.compile("char|text|clob", re.I)
# In JSON, a number that Python and PostgreSQL may print differently, such as 1e-05 or -0.0.
# Strings are matched first, so that the digits inside them are passed over. Each character of
# a string fits only one part of the pattern, so it cannot backtrack.
_STRING_OR_FLOAT = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"|(-?\d+[.e][-+.e\d]+)')


class Source:
    """A field that stores text."""

    # Whether the addresses of its pictures come from other rows, as Wagtail's do.
    has_renditions = False

    def __init__(self, field: Any, render: Render | None) -> None:
        self.field, self.render = field, render

    def identity(self) -> tuple[str, ...]:
        """What the HTML depends on, beside the text. It goes into the tag."""
        return () if self.render is None else (_name_of(self.render),)

    def renderer(self) -> Callable[[Any], object] | None:
        return import_string(self.render) if isinstance(self.render, str) else self.render

    def gives_same_html(self, other: "Source") -> bool:
        return self.field is other.field and self.renderer() == other.renderer()

    def language(self) -> AbstractContextManager[object]:
        """The language in which it is rendered."""
        return nullcontext()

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

    def html_of(self, text: str) -> object:
        """The text as input for the library's functions."""
        if not text:
            return ""
        value = self._value_of(text)
        render = self.renderer()
        return value if render is None else render(value)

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
        if connection.vendor == "postgresql":
            text = _STRING_OR_FLOAT.sub(_as_postgresql_prints, text)
        return text

    def text_from(self, column: str, connection: Any) -> str:
        return column

    def html_of_start(self, start: str) -> str:
        return ""

    def _dump(self, value: Any) -> str:
        return json.dumps(value, cls=getattr(self.field, "encoder", DjangoJSONEncoder))

    def _value_of(self, text: str) -> object:
        return json.loads(text, cls=getattr(self.field, "decoder", None))


class Document:
    """A source's text in one row. However many fields read it, it is rendered at most once."""

    def __init__(self, source: Source, text: str) -> None:
        self.source, self.text = source, text

    def read(self, function: Callable[[object], str]) -> str:
        with self.source.language():
            return function(self._html)

    @cached_property
    def _html(self) -> object:
        html = self.source.html_of(self.text)
        # The first field to read an iterator would use it up.
        return list(html) if isinstance(html, Iterator) else html


@singledispatch
def source_for(field: Any, render: Render | None) -> Source:
    """An integration registers its own kinds of field with this."""
    if field.get_internal_type() == "JSONField":
        return JsonSource(field, render)
    return Source(field, render)


def source_named(model: type[Model], name: str, render: Render | None) -> Source | None:
    """``None`` if it is missing, as in the middle of a migration that renames it."""
    fields = {field.name: field for field in model._meta.fields}
    if name not in fields:
        return None
    # django-markupfield keeps the HTML in a column of its own.
    if render is None and f"_{name}_rendered" in fields:
        name = f"_{name}_rendered"
    load_integrations()
    return source_for(fields[name], render)


def load_integrations() -> None:
    """Have the app's integrations register themselves, even if it is not ready yet.

    Other apps' models, admin classes and hooks can be imported before it is.
    """
    if apps.is_installed("html_summary"):
        config: Any = apps.get_app_config("html_summary")
        config.load_integrations()


def _as_postgresql_prints(match: re.Match[str]) -> str:
    """With no exponent, and with no sign on a zero."""
    if match[1] is None:
        return match[0]
    number = Decimal(match[1])
    return format(number.copy_abs() if number.is_zero() else number, "f")


def _sorted(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    return dict(sorted(pairs, key=lambda pair: (len(pair[0].encode()), pair[0])))


def _name_of(render: Any) -> str:
    if isinstance(render, str):
        return render
    if isinstance(render, partial):
        return _name_of(render.func)
    named = render if hasattr(render, "__qualname__") else type(render)
    return f"{getattr(named, '__module__', '')}.{named.__qualname__}"
