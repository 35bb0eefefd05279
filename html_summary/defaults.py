"""The site-wide defaults: Django's ``HTML_SUMMARY`` setting, or a Jinja2 policy."""

from collections.abc import Callable, Mapping
from typing import Any

from .core import options

BUILT_IN: Mapping[str, Any] = {"LENGTH": options.LENGTH, "ELLIPSIS": options.ELLIPSIS, "SKIP": None}
VALIDATORS: Mapping[str, Callable[[Any], object]] = {
    "LENGTH": lambda value: options.whole_number("LENGTH", value),
    "ELLIPSIS": lambda value: options.text("ELLIPSIS", value),
    "SKIP": options.skip,
}


def merged(defaults: Mapping[str, Any], chosen: object) -> Mapping[str, Any]:
    if not isinstance(chosen, Mapping):
        raise ValueError(f"HTML_SUMMARY must be a dict, not {chosen!r}")
    if unknown := chosen.keys() - BUILT_IN.keys():
        found = ", ".join(sorted(map(repr, unknown)))
        raise ValueError(f"HTML_SUMMARY has no key {found}; its keys are {', '.join(BUILT_IN)}")
    return {**defaults, **chosen}
