# mypy: disable-error-code="import-untyped, import-not-found"
"""`summary_column` as a column of Wagtail's listings, which is also one of Django's admin."""

from typing import Any

from wagtail.admin.ui.tables import Column

from .. import admin


class WagtailColumn(admin.SummaryColumn, Column):  # type: ignore[misc]
    do_not_call_in_templates = True

    def __init__(self, *arguments: Any) -> None:
        admin.SummaryColumn.__init__(self, *arguments)
        Column.__init__(
            self,
            self.__name__,
            label=self.short_description,
            accessor=self,
            sort_key=self.admin_order_field,
        )


admin.column_class = WagtailColumn
