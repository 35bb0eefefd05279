from importlib import import_module

from django.apps import AppConfig
from django.core import checks

from . import defaults
from .checks import check_setting
from .conf import site_defaults


class HtmlSummaryConfig(AppConfig):
    name = "html_summary"
    verbose_name = "HTML summary"
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        defaults.project_defaults = site_defaults
        checks.register(check_setting)
        self.load_integrations()

    def load_integrations(self) -> None:
        """Each registers itself with the rest of the package as it is imported."""
        if self.apps and self.apps.is_installed("wagtail"):
            import_module(".wagtail", self.name)
        if self.apps and self.apps.is_installed("wagtail.admin"):
            import_module(".wagtail.listing", self.name)
