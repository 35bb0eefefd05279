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


# Django keeps each setting that it has read here, until it changes. It does not remember that one
# is missing, and asking again would take a fifth of a short summary's time.
_read_settings = vars(settings)


def site_defaults() -> Mapping[str, Any]:
    if "HTML_SUMMARY" not in _read_settings:
        _read_settings["HTML_SUMMARY"] = getattr(settings, "HTML_SUMMARY", {})
    chosen = _read_settings["HTML_SUMMARY"]
    return BUILT_IN if chosen == {} else merged(BUILT_IN, chosen)


FILTERS = make_filters(Engine(SafeHtml, SafeText, SafeList), site_defaults)
