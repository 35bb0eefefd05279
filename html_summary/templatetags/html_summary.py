"""``{% load html_summary %}``: the filters, and tags for those that take several options."""

from django import template

from html_summary.conf import FILTERS

register = template.Library()

for name, function in FILTERS.items():
    register.filter(name, function)
    if name not in ("strip_html", "html_select", "as_text"):
        register.simple_tag(function, name=name)
