"""``{% load html_summary %}``: the filters, and a tag for each that takes options."""

from functools import partial
from inspect import signature

from django import template

from html_summary.django_types import ENGINE
from html_summary.filters import FILTERS, run

register = template.Library()

for function, model in FILTERS.items():
    bound = partial(run, function, ENGINE)
    # Django checks a template's arguments against this when it compiles the template.
    arguments = signature(model)
    bound.__signature__ = arguments  # type: ignore[attr-defined]
    register.filter(function.__name__, bound)
    if len(arguments.parameters) > 1:
        register.simple_tag(bound, name=function.__name__)
