"""The system check on the ``HTML_SUMMARY`` setting."""

from typing import Any

from django.core.checks import CheckMessage, Error

from .conf import site_defaults
from .defaults import VALIDATORS


def check_setting(**kwargs: Any) -> list[CheckMessage]:
    try:
        chosen = site_defaults()
    except ValueError as error:
        return [Error(f"{error}.", id="html_summary.E001")]
    errors: list[CheckMessage] = []
    for key, validate in VALIDATORS.items():
        try:
            validate(chosen[key])
        except ValueError as error:
            errors.append(Error(f"HTML_SUMMARY[{key!r}]: {error}.", id="html_summary.E002"))
    return errors
