"""Django's ``HTML_SUMMARY`` setting."""

from django.conf import settings

from .defaults import BUILT_IN, Defaults, merged


def site_defaults() -> Defaults:
    chosen = getattr(settings, "HTML_SUMMARY", BUILT_IN)
    return BUILT_IN if chosen is BUILT_IN else merged(BUILT_IN, chosen)
