"""What the cached fields share."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar

from django.core.checks import CheckMessage
from django.core.exceptions import FieldDoesNotExist
from django.db import models
from django.utils.functional import cached_property

from ..core.html.limits import LimitExceeded
from ..filters import warn_of_limit
from . import sql, stored
from .attribute import CheckingAttribute
from .checks import check_source
from .column import CachedColumn, select_subquery
from .sources import Render, Source, source_named
from .values import Cached, CachedText, Known

if TYPE_CHECKING:
    _TextField = models.TextField[Any, Any]
else:
    _TextField = models.TextField

_FIXED = {"null": True, "blank": True, "editable": False, "serialize": False}


class CachedField(_TextField):
    """The result of one of the library's functions on another field of the same table.

    The column holds a digest of the source beside the text. One that is out of date is worked
    out again on reading, so no way of writing a row can make the value wrong.
    """

    filter_name: ClassVar[str]
    # Raise this with any change to the function's output, so that older rows count as stale.
    algorithm: ClassVar[int]
    value_type: ClassVar[Any] = CachedText

    descriptor_class = CheckingAttribute
    empty_strings_allowed = False

    def __init__(
        self, source: str, options: Mapping[str, Any], render: Render | None, **kwargs: Any
    ) -> None:
        if not (render is None or isinstance(render, str) or callable(render)):
            raise ValueError(f"render must be a function or its dotted path, not {render!r}")
        self.source, self.render = source, render
        self.options = {name: value for name, value in options.items() if value is not None}
        # So that a migration which changes only these rebuilds no table.
        self.non_db_attrs = (*models.TextField.non_db_attrs, "source", "render", *options)
        super().__init__(**{**kwargs, **_FIXED})
        self.compute("", self.options)  # Raises for a bad option.

    # What each kind of field defines.

    def compute(self, html: object, options: Mapping[str, Any]) -> str:
        raise NotImplementedError

    def current_options(self) -> Mapping[str, Any]:
        return self.options

    def extent(self, source: str, options: Mapping[str, Any]) -> str:
        """How much of a source's text the result depends on."""
        return stored.WHOLE

    # The value.

    @cached_property
    def followed(self) -> Source | None:
        return source_named(self.model, self.source, self.render)

    def tag(self) -> str:
        options = [(name, str(value)) for name, value in self.current_options().items()]
        identity = self.followed.identity() if self.followed else ()
        return stored.tag_of(self.filter_name, self.algorithm, *options, *identity)

    def current(self, source: str, known: str = "") -> str:
        """What the column should hold for a source's text: what is known, if that is fresh."""
        assert self.followed
        tag = self.tag()
        if stored.is_fresh(known, tag, source):
            return known
        options, extent = self.current_options(), stored.WHOLE
        try:
            text = self.followed.read(source, partial(self.compute, options=options))
        except LimitExceeded as error:
            warn_of_limit(self.filter_name, error)
            text = ""
        else:
            # A start can reach a part that is past a limit, and that the result did not need.
            with suppress(LimitExceeded):
                extent = self.extent(source, options)
        return stored.compose(tag, source, extent, text, getattr(text, "truncated", False))

    def value_of(self, column: str) -> Cached:
        value: Cached = self.value_type.of(stored.text_of(column), stored.is_truncated(column))
        value.stored = column
        return value

    # Reading.

    def get_col(self, alias: str, output_field: Any = None) -> CachedColumn:
        return CachedColumn(alias, self)

    def select_format(self, compiler: Any, sql: str, params: Any) -> tuple[str, Any]:
        return select_subquery(self, compiler, sql, params)

    def from_db_value(self, sent: str | None, expression: Any, connection: Any) -> object:
        if sent is None:
            return None
        if sent.endswith(sql.FRESH):
            return Known(sql.fresh_column(sent), checked=True)
        if (stale := sql.stale_parts(sent)) and (field := self._field_named(stale.label)):
            assert field.followed
            source = field.followed.text_from(stale.source, connection)
            if not stale.label:  # The instance works it out, if it is ever asked.
                return Known(stale.stored, source=source)
            return field.value_of(field.current(source, stale.stored))
        text = sent.removesuffix(sql.CONTRARY)
        looks_truncated = text.endswith("…")
        value = self.value_type.of(text, looks_truncated if text == sent else not looks_truncated)
        # It may also be the bare column, which its instance will check against the source.
        value.stored = sent
        return value

    def _field_named(self, label: str) -> "CachedField | None":
        """In a union, a row can be another model's."""
        if label in ("", str(self)):
            return self
        model, _, name = label.rpartition(".")
        with suppress(LookupError, ValueError, FieldDoesNotExist):
            field = self.model._meta.apps.get_model(model)._meta.get_field(name)
            return field if isinstance(field, CachedField) else None
        return None

    def to_python(self, value: object) -> object:
        return value if isinstance(value, Cached) else super().to_python(value)

    def get_prep_value(self, value: object) -> str | None:
        return None if value is None else str(value)

    def get_searchable_content(self, value: Any) -> list[str]:
        """What Wagtail indexes."""
        return [value.text]

    # Writing.

    def pre_save(self, model_instance: models.Model, add: bool) -> object:
        source, data = self.followed, model_instance.__dict__
        if source is None or source.field.attname not in data:
            return data.get(self.attname)
        if hasattr(data[source.field.attname], "resolve_expression"):
            return None
        # Django prepares the fields in order, and some clean or render their text at that point.
        declared: Any = self.model._meta.get_field(self.source)
        if declared > self:
            declared.pre_save(model_instance, add)
        source.prepare_to_save(data[source.field.attname])
        return getattr(model_instance, self.attname)

    def get_db_prep_save(self, value: object, connection: Any) -> object:
        if hasattr(value, "as_sql"):  # As in bulk_update().
            return value
        return (value.stored or None) if isinstance(value, Cached | Known) else None

    # The definition.

    def contribute_to_class(self, cls: Any, name: str, private_only: bool = False) -> None:
        # django-simple-history gives a copy of the field to another model.
        self.__dict__.pop("followed", None)
        super().contribute_to_class(cls, name, private_only)

    def deconstruct(self) -> Any:
        name, path, args, kwargs = super().deconstruct()
        kwargs = {key: value for key, value in kwargs.items() if key not in _FIXED}
        if self.render is not None:
            kwargs["render"] = self.render
        return name, path, args, {**kwargs, "source": self.source, **self.options}

    def db_type(self, connection: Any) -> str | None:
        # An entity in the source can stand for a character that an older table cannot hold.
        charset = " CHARACTER SET utf8mb4" if connection.vendor == "mysql" else ""
        return f"{super().db_type(connection)}{charset}"

    def check(self, **kwargs: Any) -> list[CheckMessage]:
        return [*super().check(**kwargs), *check_source(self)]
