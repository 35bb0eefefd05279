"""Django's ``HTML_SUMMARY`` setting."""

from functools import cache
from typing import Any

from django.conf import settings
from django.core.signals import setting_changed
from django.dispatch import receiver

from .defaults import BUILT_IN, Defaults, merged


# Asking Django for a setting that is not there takes as long as a remembered summary.
@cache
def site_defaults() -> Defaults:
    return merged(BUILT_IN, getattr(settings, "HTML_SUMMARY", {}))


@receiver(setting_changed)
def _forget_the_setting(**kwargs: Any) -> None:
    site_defaults.cache_clear()
