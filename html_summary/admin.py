"""Summaries in the admin's change list, and in Wagtail's listings."""

from functools import partial
from typing import Any

from django.core.exceptions import ObjectDoesNotExist
from django.db.models import Model
from django.db.models.constants import LOOKUP_SEP
from django.forms.utils import pretty_name
from django.utils.functional import Promise

from . import summarize
from .db.sources import load_integrations
from .django_types import ENGINE
from .filters import html_summary, run


class SummaryColumn:
    # Not a function, which as an attribute of a ModelAdmin would become a method.

    def __init__(
        self,
        source: str,
        description: str | Promise | None,
        ordering: str | None,
        options: dict[str, Any],
    ) -> None:
        if description is None:
            description = pretty_name(source.replace(LOOKUP_SEP, " "))
        self.source, self.options = source, options
        self.short_description = description
        self.admin_order_field = ordering
        self.__name__ = f"{source}_summary"

    def __call__(self, row: object) -> str:
        summary: str = run(html_summary, ENGINE, self._html_of(row), **self.options)
        return summary

    def __get__(self, owner: object, cls: object = None) -> Any:
        """On a model it is a method, so that a listing or an export can name it."""
        return partial(self, owner) if isinstance(owner, Model) else self

    def _html_of(self, row: Any) -> object:
        for name in self.source.split(LOOKUP_SEP):
            try:
                row = getattr(row, name)
            except ObjectDoesNotExist:  # The empty side of a one-to-one relation.
                return None
            if row is None:
                return None
        return row() if callable(row) else row


# An integration replaces this with a subclass that its own listings accept as well.
column_class: type[SummaryColumn] = SummaryColumn


def summary_column(
    source: str,
    length: int | None = None,
    *,
    description: str | Promise | None = None,
    ordering: str | None = None,
    **options: Any,
) -> SummaryColumn:
    """A ``list_display`` column with the summary of a field, an attribute or a method.

    The source may lie across relations, as ``"post__body"`` does.
    """
    if length is not None:
        options["length"] = length
    summarize("", **options)  # Raises for a bad option.
    load_integrations()
    return column_class(source, description, ordering, options)
