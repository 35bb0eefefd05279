"""Summaries in the admin's change list."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from django.contrib.admin import ModelAdmin
from django.contrib.admin.utils import NotRelationField, get_fields_from_path
from django.core.exceptions import FieldDoesNotExist
from django.db.models import Model
from django.forms.utils import pretty_name
from django.http import HttpRequest
from django.utils.functional import Promise

from . import summarize
from .django_types import ENGINE
from .fields import CachedField
from .filters import html_summary, run


class _Column:
    # Not a function, which as an attribute of a ModelAdmin would become a method.

    def __init__(self, source: str, description: str | Promise, options: dict[str, Any]) -> None:
        self.source, self.options = source, options
        self.short_description = description
        self.__name__ = f"{source}_summary"

    def __call__(self, row: object) -> object:
        html = getattr(row, self.source)
        return run(html_summary, ENGINE, html() if callable(html) else html, **self.options) or None


def summary_column(
    source: str,
    length: int | None = None,
    *,
    description: str | Promise | None = None,
    **options: Any,
) -> _Column:
    """A ``list_display`` column with the summary of a field, an attribute or a method."""
    if length is not None:
        options["length"] = length
    summarize("", **options)  # Raises for a bad option.
    return _Column(source, pretty_name(source) if description is None else description, options)


_get_sortable_by = ModelAdmin.get_sortable_by


def _without_cached_fields(self: "ModelAdmin[Any]", request: HttpRequest) -> Sequence[Any]:
    return [
        column for column in _get_sortable_by(self, request) if not _is_cached(self.model, column)
    ]


def _is_cached(model: type[Model], column: object) -> bool:
    with suppress(FieldDoesNotExist, NotRelationField):
        return isinstance(column, str) and isinstance(
            get_fields_from_path(model, column)[-1], CachedField
        )
    return False


# The admin makes the heading of any model field a link that sorts by it, and gives the field no
# way to decline. Sorting by a cached field is an error.
ModelAdmin.get_sortable_by = _without_cached_fields  # type: ignore[method-assign,assignment]
