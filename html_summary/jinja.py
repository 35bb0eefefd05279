"""The Jinja2 extension."""

import sys
from collections.abc import Mapping
from typing import Any

from jinja2 import Environment
from jinja2.ext import Extension
from markupsafe import Markup

from . import Excerpt
from .defaults import BUILT_IN, merged
from .filters import make_filters
from .results import Engine, Escaped, EscapedList


class MarkupText(Escaped, Markup):
    pass


class MarkupList(EscapedList, Markup):
    item_type = MarkupText


class HtmlSummaryExtension(Extension):
    """Adds the filters. ``environment.policies["html_summary"]`` may hold their defaults."""

    def __init__(self, environment: Environment) -> None:
        super().__init__(environment)
        environment.filters.update(
            make_filters(Engine(Excerpt, MarkupText, MarkupList), self._defaults)
        )

    def _defaults(self) -> Mapping[str, Any]:
        # The app is loaded if and only if this is a Django project that installed it.
        conf = sys.modules.get("html_summary.conf")
        defaults = conf.site_defaults() if conf else BUILT_IN
        policy = self.environment.policies.get("html_summary")
        return defaults if policy is None else merged(defaults, policy)
