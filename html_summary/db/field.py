"""What the cached fields share, and their attribute on an instance, which checks every read."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from django.core.exceptions import FieldDoesNotExist
from django.db import models
from django.db.models.query_utils import DeferredAttribute
from django.utils.functional import cached_property

from ..core.html.limits import LimitExceeded
from ..filters import warn_of_limit
from . import sql, stored
from .column import CachedColumn, select_subquery
from .sources import Document, Render, Source, source_named
from .values import Cached, CachedText, Known

Value = TypeVar("Value", bound=Cached)

if TYPE_CHECKING:
    # Anything can be assigned, to no effect, and a read gives a `Value`.
    _TextField = models.TextField[object, Value]
else:

    class _TextField(models.TextField, Generic[Value]):
        """Django's own fields are generic only to a type checker."""


_FIXED = {"null": True, "blank": True, "editable": False, "serialize": False}


class CheckingAttribute(DeferredAttribute):
    field: "CachedField[Any]"

    def __get__(self, instance: Any, cls: Any = None) -> Any:
        if instance is None:
            return self
        field, source, data = self.field, self.field.followed, instance.__dict__
        if source is None:
            return field.value_of("")
        is_source_deferred = source.field.attname not in data
        # A query costs less than loading the source, or than rendering it.
        if is_source_deferred or (source.render and not instance._state.adding):
            super().__get__(instance, cls)
        if is_source_deferred:
            sent_source = field.known_on(instance).source
            if sent_source is not None:
                self._update(instance, Document(source, sent_source), checked=True)
            known = field.known_on(instance)
            if known.checked and known.stored.startswith(field.tag()):
                value = field.value_of(known.stored)
                value.row = _row_of(instance)
                return value
            getattr(instance, source.field.attname)  # Loads it.
        document = field.document_on(instance)
        if document is None:
            return self._as_saved(instance)
        self._update(instance, document, checked=False)
        return field.value_of(field.known_on(instance).stored)

    def __set__(self, instance: Any, value: object) -> None:
        """Django sets it when it loads a row. Whatever else is assigned is only a guess."""
        data, name = instance.__dict__, self.field.attname
        if isinstance(value, Known):
            data[name] = value
        elif isinstance(value, Cached):
            # refresh_from_db() copies the value from another instance of the same row.
            checked = not instance._state.adding and value.row == _row_of(instance)
            data[name] = Known(value.stored, checked)
        else:
            data.setdefault(name, Known())

    def _update(self, instance: models.Model, document: Document, *, checked: bool) -> None:
        """Make the field fresh on the instance, and those that can use the same rendering."""
        before = self.field.known_on(instance).stored
        after = self.field.current(document, before)
        instance.__dict__[self.field.attname] = Known(after, checked)
        if after == before or document.source.render is None:
            return
        for other in cached_fields(self.field.model):
            if other is self.field or not other.follows(document.source):
                continue
            known = other.known_on(instance)
            # With the source deferred, a field that another query loaded may know a newer text.
            if not checked or known.source == document.text:
                column = other.current(document, known.stored)
                instance.__dict__[other.attname] = Known(column, checked)

    def _as_saved(self, instance: models.Model) -> object:
        """Only the database knows what an expression in the source came to."""
        rows = self.field.model._base_manager.db_manager(instance._state.db).filter(pk=instance.pk)
        saved = None if instance._state.adding else rows.values_list(self.field.name).first()
        return saved[0] if saved else self.field.value_of("")


class CachedField(_TextField[Value]):
    """The result of one of the library's functions on another field of the same table.

    The column holds a digest of the source beside the text. One that is out of date is worked
    out again on reading, so no way of writing a row can make the value wrong.
    """

    filter_name: ClassVar[str]
    # Raise this with any change to the function's output, so that older rows count as stale.
    algorithm: ClassVar[int]
    value_type: ClassVar[Any] = CachedText
    # Whether the value is about as long as its source, rather than short enough for a B-tree.
    holds_whole_text: ClassVar[bool] = False

    descriptor_class = CheckingAttribute
    empty_strings_allowed = False

    def __init__(
        self, source: str, options: Mapping[str, Any], render: Render | None, **kwargs: Any
    ) -> None:
        if not isinstance(source, str):
            raise ValueError(
                f"source must be the name of one field, such as 'body', not {source!r}."
                " Give each source a cached field of its own."
            )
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

    def follows(self, source: Source) -> bool:
        return self.followed is not None and self.followed.gives_same_html(source)

    def known_on(self, instance: models.Model) -> Known:
        return instance.__dict__.get(self.attname) or Known()

    def document_on(self, instance: models.Model) -> Document | None:
        """``None`` if only the database has the source: it is deferred, or is an expression."""
        source = self.followed
        if source is None or source.field.attname not in instance.__dict__:
            return None
        # Not through its attribute, which may give something other than what is stored.
        held = instance.__dict__[source.field.attname]
        if hasattr(held, "resolve_expression"):
            return None
        return Document(source, source.text_on(instance, held))

    def tag(self) -> str:
        options = [(name, str(value)) for name, value in self.current_options().items()]
        identity = self.followed.identity() if self.followed else ()
        return stored.tag_of(self.filter_name, self.algorithm, *options, *identity)

    def current(self, document: Document, known: str = "") -> str:
        """What the column should hold for a document: what is known, if that is fresh."""
        tag, source = self.tag(), document.text
        if stored.is_fresh(known, tag, source):
            return known
        options, extent = self.current_options(), stored.WHOLE
        try:
            text = document.read(partial(self.compute, options=options))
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
        stale = sql.stale_parts(sent)
        field = self._field_named(stale.label) if stale else None
        if stale and field and field.followed:
            source = field.followed.text_from(stale.source, connection)
            if not stale.label:  # The instance works it out, if it is ever asked.
                return Known(stale.stored, source=source)
            return field.value_of(field.current(Document(field.followed, source), stale.stored))
        text = sent.removesuffix(sql.CONTRARY)
        is_truncated = text.endswith("…")
        if sent.endswith(sql.CONTRARY):
            is_truncated = not is_truncated
        value = self.value_type.of(text, is_truncated)
        # It may also be the bare column, which its instance will check against the source.
        value.stored = sent
        return value

    def _field_named(self, label: str) -> "CachedField[Any] | None":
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
            data[self.attname] = Known()  # `finish_save` fills the column once the text is known.
            return None
        # Django prepares the fields in order, and some clean or render their text at that point.
        declared: Any = self.model._meta.get_field(self.source)
        if declared.creation_counter > self.creation_counter:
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


def cached_fields(model: type[models.Model]) -> list[CachedField[Any]]:
    """Those in the model's own table."""
    return [field for field in model._meta.local_fields if isinstance(field, CachedField)]


def _row_of(instance: models.Model) -> tuple[object, ...]:
    return instance._state.db, instance._meta.db_table, instance.pk
