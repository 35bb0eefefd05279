"""Model fields that cache a filter's result, and are never stale.

The column holds ``<tag>:<SHA-256 of the source>:<+ or .><plain text>``. The tag stands for the
options and the algorithm, and ``+`` says that text was left out. A value whose tag or digest
is not today's is worked out again on reading, so no way of writing a row can make it wrong.
"""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from hashlib import sha256
from typing import TYPE_CHECKING, Any, ClassVar, NoReturn

from django.core.checks import CheckMessage
from django.core.exceptions import FieldDoesNotExist
from django.db import models
from django.db.models.query_utils import DeferredAttribute
from django.utils.functional import Promise, cached_property

import html_summary as api

from .checks import check_source
from .conf import site_defaults
from .core.html.source import as_html
from .core.options import names
from .db.sql import FRESH, STALE, CachedColumn, refusal, subquery_trap
from .django_types import DjangoList, DjangoText
from .templatetags.html_summary import register

if TYPE_CHECKING:
    _TextField = models.TextField[Any, Any]
else:
    _TextField = models.TextField

_HEAD = re.compile(r"\w{8}:\w{64}:([+.])")


class Cached:
    """A field's value, with the column content that it stands for."""

    stored: str
    # Whether the database compared it with the source when the row was read.
    checked = False


class CachedText(Cached, DjangoText):
    pass


class CachedList(Cached, DjangoList):
    @classmethod
    def of(cls, text: Any, truncated: bool = False) -> Any:
        return super().of(text.split(", ") if text else [])


class CheckingAttribute(DeferredAttribute):
    field: "CachedField"

    def __get__(self, instance: Any, cls: Any = None) -> Any:
        if instance is None:
            return self
        field, data = self.field, instance.__dict__
        if field.source_field is None:
            return field.value_of("")
        if field.source_field.attname not in data:
            value = super().__get__(instance, cls)
            if isinstance(value, Cached) and value.checked and value.stored.startswith(field.tag()):
                return value
        source = getattr(instance, field.source_field.attname)
        if hasattr(source, "resolve_expression"):
            # Only the database knows what the expression came to.
            rows = field.model._base_manager.db_manager(instance._state.db).filter(pk=instance.pk)
            saved = None if instance._state.adding else rows.values_list(field.name).first()
            return saved[0] if saved else field.value_of("")
        data[field.attname] = field.value_of(source, data.get(field.attname))
        return data[field.attname]

    def __set__(self, instance: Any, value: object) -> None:
        instance.__dict__[self.field.attname] = value


@lru_cache(maxsize=256)
def _tag(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:8] + ":"


class CachedField(_TextField):
    """The result of a filter on another field of the same table."""

    filter_name: ClassVar[str]
    # Raise this with any change to the filter's output, so that older rows count as stale.
    algorithm: ClassVar[int]
    value_type: ClassVar[Any]

    descriptor_class = CheckingAttribute
    empty_strings_allowed = False
    _FIXED: ClassVar = {"null": True, "blank": True, "editable": False, "serialize": False}

    def __init__(self, source: str, options: Mapping[str, Any], **kwargs: Any) -> None:
        self.source = source
        self.options = {name: value for name, value in options.items() if value is not None}
        # So that a migration which changes only these rebuilds no table.
        self.non_db_attrs = (*models.TextField.non_db_attrs, "source", *options)
        super().__init__(**{**kwargs, **self._FIXED})

    def deconstruct(self) -> Any:
        name, path, args, kwargs = super().deconstruct()
        kwargs = {key: value for key, value in kwargs.items() if key not in self._FIXED}
        return name, path, args, {**kwargs, "source": self.source, **self.options}

    def db_type(self, connection: Any) -> str | None:
        # An entity in the source can stand for a character that an older table cannot hold.
        charset = " CHARACTER SET utf8mb4" if connection.vendor == "mysql" else ""
        return f"{super().db_type(connection)}{charset}"

    def check(self, **kwargs: Any) -> list[CheckMessage]:
        return [*super().check(**kwargs), *check_source(self)]

    @cached_property
    def source_field(self) -> Any:
        """``None`` if it is missing, as in the middle of a migration that renames it."""
        try:
            return self.model._meta.get_field(self.source)
        except FieldDoesNotExist:
            return None

    def current_options(self) -> Mapping[str, Any]:
        return self.options

    def tag(self) -> str:
        options = [(name, str(value)) for name, value in self.current_options().items()]
        return _tag(self.filter_name, self.algorithm, *options)

    def head(self, html: str) -> str:
        """What the column starts with if it is fresh for this source."""
        return self.tag() + sha256(html.encode(errors="surrogatepass")).hexdigest()

    def value_of(self, source: object, known: object = None) -> Cached:
        """The value for a source: the known one if that is fresh."""
        html = as_html(source)
        head = self.head(html)
        if isinstance(known, Cached) and known.stored.startswith(head):
            return known
        result = register.filters[self.filter_name](html, **self.options)
        return self._read(f"{head}:{'+' if result.truncated else '.'}{result.text}")

    def _read(self, stored: str) -> Cached:
        head = _HEAD.match(stored)
        value: Cached = (
            self.value_type.of(stored[head.end() :], head[1] == "+")
            if head
            else self.value_type.of(stored)
        )
        value.stored = stored
        return value

    def from_db_value(self, column: str | None, expression: Any, connection: Any) -> Cached | None:
        if not column:
            return None
        if column[0] == FRESH:
            value = self._read(column[1:])
        elif column[0] == STALE:
            name, _, source = column[1:].partition(" ")
            field: Any = self
            if name != str(self):  # In a union, the row can be another model's.
                label, _, name = name.rpartition(".")
                field = self.model._meta.apps.get_model(label)._meta.get_field(name)
            if source and hasattr(field.source_field, "from_db_value"):
                source = field.source_field.from_db_value(source, expression, connection)
            value = field.value_of(source)
        else:
            return self._read(column)
        value.checked = True
        return value

    def pre_save(self, model_instance: models.Model, add: bool) -> object:
        data = model_instance.__dict__
        if self.source_field is None or self.source_field.attname not in data:
            return data.get(self.attname)
        if hasattr(data[self.source_field.attname], "resolve_expression"):
            return None
        return getattr(model_instance, self.attname)

    def get_prep_value(self, value: object) -> str | None:
        return value.stored if isinstance(value, Cached) else None

    def get_col(self, alias: str, output_field: Any = None) -> CachedColumn:
        return CachedColumn(alias, self, output_field)

    def select_format(self, compiler: Any, sql: str, params: Any) -> tuple[str, Any]:
        return sql.replace(subquery_trap(self, compiler), "NULL"), params

    def get_searchable_content(self, value: Any) -> list[str]:
        """What Wagtail indexes."""
        return [value.text]

    def get_lookup(self, lookup_name: str) -> NoReturn:
        raise refusal(self)


class SummaryField(CachedField):
    """What ``html_summary`` gives for the source. Options left out follow ``HTML_SUMMARY``."""

    filter_name, algorithm, value_type = "html_summary", 1, CachedText

    def __init__(
        self,
        source: str,
        length: int | None = None,
        *,
        ellipsis: str | Promise | None = None,
        words: int | None = None,
        whole_sentences: bool | None = None,
        skip: str | None = None,
        **kwargs: Any,
    ) -> None:
        options = {"length": length, "ellipsis": ellipsis, "skip": skip}
        super().__init__(
            source, {**options, "words": words, "whole_sentences": whole_sentences}, **kwargs
        )
        api.summarize("", **self.options)  # Raises for a bad option.

    def current_options(self) -> Mapping[str, Any]:
        return {key.lower(): value for key, value in site_defaults().items()} | self.options


class KeywordsField(CachedField):
    """What ``keywords`` gives for the source."""

    filter_name, algorithm, value_type = "keywords", 1, CachedList

    def __init__(
        self,
        source: str,
        count: int | None = None,
        *,
        language: str | None = None,
        max_words: int | None = None,
        stop_words: Iterable[str] | None = None,
        **kwargs: Any,
    ) -> None:
        # Sorted, since a set's order would differ from one process to the next.
        words = None if stop_words is None else sorted(names("stop_words", stop_words))
        options = {
            "count": count,
            "language": language,
            "max_words": max_words,
            "stop_words": words,
        }
        super().__init__(source, options, **kwargs)
        api.keywords("", **self.options)  # Raises for a bad option.
