"""Which variables a block's templates choose by, read from their source in either engine."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from django.core.signals import setting_changed
from django.dispatch import receiver
from django.template import TemplateDoesNotExist
from django.template.loader import get_template
from django.template.loader_tags import construct_relative_path
from django.utils.autoreload import file_changed

from .blocks import children

# "{% if a.b|c %}" gives "if" and " a.b|c ".
_TAG = re.compile(r"\{%[-+]?\s*(\w+)(.*?)%\}", re.S)
_STRING = re.compile("\"[^\"]*\"|'[^']*'")
# A variable with its attributes, but not a filter or a function: only "a.b" in "range(a.b|c)".
_PATH = re.compile(r"(?<![\w.|])(?!\w+\()[^\W\d][\w.]*")
# The tags that choose by a variable, or that pass one on to a tag that may.
_CHOOSING_TAGS = {"if", "elif", "for", "firstof", "with", "set", "include", "include_block"}
_NO_VARIABLES = set("and or not in is True False None self value".split())


class Variables(NamedTuple):
    paths: set[str]
    # Those that a condition uses without asking their value anything that could be guessed, as
    # in `page.tier|lower == "paid"`, `page.tier in "gold silver"` and `page.price is None`.
    unguessable: set[str]
    uses_fragment_cache: bool


def variables_of(block: Any, raw: Any) -> Variables:
    """In the templates of the block and its children, and in those that they include or extend."""
    paths: set[str] = set()
    unguessable: set[str] = set()
    uses_fragment_cache = False
    names = list(dict.fromkeys(_template_names(block, raw)))
    for name in names:  # It grows on the way.
        found, others = _read(name)
        paths |= found.paths
        unguessable |= found.unguessable
        uses_fragment_cache |= found.uses_fragment_cache
        names += others.difference(names)
    return Variables(paths, unguessable, uses_fragment_cache)


def _template_names(block: Any, raw: Any) -> Iterator[str]:
    template = getattr(block.meta, "template", None)
    if template:
        yield from [template] if isinstance(template, str) else template
    for child in children(block, raw):
        yield from _template_names(child.block, child.raw)


@lru_cache(maxsize=1024)
def _read(name: str) -> tuple[Variables, set[str]]:
    """One template's variables, and the names of the templates that it includes or extends."""
    paths, unguessable, others = set(), set(), set()
    tags = _TAG.findall(_source(name))
    for tag, arguments in tags:
        quoted = _STRING.match(arguments.strip())
        if quoted and tag in ("include", "extends"):
            # Django takes "./a.html" to be beside the template that names it.
            others.add(construct_relative_path(name, quoted[0], allow_recursion=True)[1:-1])
        if tag in _CHOOSING_TAGS:
            expression = _STRING.sub("", arguments)
            words = set(_PATH.findall(expression))
            paths |= words - _NO_VARIABLES
            if tag in ("if", "elif") and ("|" in expression or words & {"in", "is"}):
                unguessable |= words - _NO_VARIABLES
    return Variables(paths, unguessable, any(tag == "cache" for tag, _ in tags)), others


@receiver([file_changed, setting_changed])
def _forget_templates(**kwargs: Any) -> None:
    """The development server reloads an edited template without starting again."""
    _read.cache_clear()


def _source(name: str) -> str:
    try:
        template: Any = get_template(name)
    except TemplateDoesNotExist:  # It may be in a branch that is never rendered.
        return ""
    if hasattr(template.backend, "env"):
        jinja = template.backend.env
        return str(jinja.loader.get_source(jinja, name)[0])
    return str(template.template.source)
