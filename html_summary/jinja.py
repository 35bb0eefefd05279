"""The Jinja2 extension."""

from collections.abc import Callable
from functools import partial
from typing import Any

from jinja2 import Environment, pass_environment
from jinja2.ext import Extension

from . import defaults
from .core.results import Excerpt, PlainText
from .filters import FILTERS, Engine, run
from .safe import EscapedList, MarkupText

_ENGINE = Engine(Excerpt, MarkupText, EscapedList, PlainText, lambda: defaults.project_defaults())


class HtmlSummaryExtension(Extension):
    """Adds the filters. ``environment.policies["html_summary"]`` may hold their defaults."""

    def __init__(self, environment: Environment) -> None:
        super().__init__(environment)
        for function in FILTERS:
            # Unlike a closure, a partial can be pickled, and it serves an overlay as well.
            environment.filters[function.__name__] = pass_environment(partial(_call, function))


def _call(
    function: Callable[..., Any], environment: Environment, /, *args: Any, **options: Any
) -> Any:
    engine = _ENGINE
    policy = environment.policies.get("html_summary")
    if policy is not None:
        engine = engine._replace(defaults=lambda: defaults.merged(_ENGINE.defaults(), policy))
    return run(function, engine, *args, **options)
