"""Django's side of the filters: its setting, and its safe types."""

from collections.abc import Mapping
from typing import Any

from django.conf import settings
from django.utils.safestring import SafeString

from .defaults import BUILT_IN, merged
from .filters import make_filters
from .results import Engine, Escaped, EscapedList


class SafeHtml(SafeString):
    truncated = False


class SafeText(Escaped, SafeString):
    pass


class SafeList(EscapedList, SafeString):
    item_type = SafeText


def site_defaults() -> Mapping[str, Any]:
    # Asking for a setting that is missing would take a fifth of a short summary's time.
    if settings.is_overridden("HTML_SUMMARY"):
        return merged(BUILT_IN, settings.HTML_SUMMARY)
    return BUILT_IN


FILTERS = make_filters(Engine(SafeHtml, SafeText, SafeList), site_defaults)
