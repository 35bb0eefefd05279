"""The column that `summary_column` gives."""

from functools import partial
from typing import Any

from django.core.exceptions import ObjectDoesNotExist
from django.db.models import Model
from django.db.models.constants import LOOKUP_SEP
from django.forms.utils import pretty_name
from django.utils.functional import Promise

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
        self.source, self.options = source, options
        self.short_description = (
            pretty_name(source.replace(LOOKUP_SEP, " ")) if description is None else description
        )
        self.admin_order_field = ordering
        self.__name__ = f"{source}_summary"

    def __call__(self, row: object) -> object:
        return run(html_summary, ENGINE, self._html_of(row), **self.options) or None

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
