"""The site-wide defaults: Django's ``HTML_SUMMARY`` setting, or a Jinja2 policy."""

from collections.abc import Callable, Mapping
from typing import Any

from .core import options

Defaults = Mapping[str, Any]

BUILT_IN: Defaults = {
    "LENGTH": options.LENGTH,
    "ELLIPSIS": options.ELLIPSIS,
    "SEPARATOR": options.SEPARATOR,
    "SKIP": None,
}
VALIDATORS: Mapping[str, Callable[[Any], object]] = {
    "LENGTH": lambda value: options.whole_number("LENGTH", value),
    "ELLIPSIS": lambda value: options.text("ELLIPSIS", value),
    "SEPARATOR": lambda value: options.text("SEPARATOR", value),
    "SKIP": options.skip,
}


def project_defaults() -> Defaults:
    """The Django app replaces this once it is ready, so that Jinja2 need not import Django."""
    return BUILT_IN


def merged(defaults: Defaults, chosen: object) -> Defaults:
    if not isinstance(chosen, Mapping):
        raise ValueError(f"HTML_SUMMARY must be a dict, not {chosen!r}")
    if unknown := chosen.keys() - BUILT_IN.keys():
        found = ", ".join(sorted(map(repr, unknown)))
        raise ValueError(f"HTML_SUMMARY has no key {found}; its keys are {', '.join(BUILT_IN)}")
    return {**defaults, **chosen}


def with_defaults(site: Defaults, length: object, given: Mapping[str, Any]) -> dict[str, Any]:
    """A summary's options, with the site's default for each that is missing or ``None``."""
    # With words and no length, only the words limit the result.
    if length is None and given.get("words") is None:
        length = site["LENGTH"]
    chosen = {
        "length": length,
        "ellipsis": site["ELLIPSIS"],
        "separator": site["SEPARATOR"],
        "skip": site["SKIP"],
    }
    for name, value in given.items():
        if value is not None:
            chosen[name] = value
    return chosen
