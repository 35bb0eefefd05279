"""Summaries in the admin's change list, and in Wagtail's listings."""

from typing import Any

from django.apps import apps
from django.utils.functional import Promise

from . import summarize
from .listing import SummaryColumn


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
    if apps.is_installed("wagtail.admin"):
        from .wagtail.listing import WagtailColumn

        return WagtailColumn(source, description, ordering, options)
    return SummaryColumn(source, description, ordering, options)
