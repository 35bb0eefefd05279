# mypy: disable-error-code="import-untyped, import-not-found"
"""`summary_column` as a column of Wagtail's listings, which is also one of Django's admin."""

from typing import Any

from wagtail.admin.ui.tables import BaseColumn

from ..listing import SummaryColumn


class WagtailColumn(SummaryColumn, BaseColumn):  # type: ignore[misc]
    cell_template_name = "wagtailadmin/tables/cell.html"
    do_not_call_in_templates = True

    def __init__(self, *arguments: Any) -> None:
        SummaryColumn.__init__(self, *arguments)
        BaseColumn.__init__(
            self, self.__name__, label=self.short_description, sort_key=self.admin_order_field
        )

    def get_cell_context_data(self, instance: object, parent_context: Any) -> dict[str, Any]:
        return {**super().get_cell_context_data(instance, parent_context), "value": self(instance)}
