from django.apps import AppConfig
from django.core import checks

from .checks import check_setting


class HtmlSummaryConfig(AppConfig):
    name = "html_summary"
    verbose_name = "HTML summary"

    def ready(self) -> None:
        checks.register(check_setting)
