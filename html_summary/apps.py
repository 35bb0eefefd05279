from django.apps import AppConfig
from django.core import checks

from . import defaults
from .checks import check_setting
from .conf import site_defaults


class HtmlSummaryConfig(AppConfig):
    name = "html_summary"
    verbose_name = "HTML summary"

    def ready(self) -> None:
        defaults.project_defaults = site_defaults
        checks.register(check_setting)
