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
_PRINTED = re.compile(r"\{\{(.*?)\}\}", re.S)
# What makes a printed expression a choice: {{ a if b else c }} and {{ a|default:b }}.
_chooses = re.compile(r"\b(?:if|or|and)\b|\|\s*(?:default|default_if_none|d|yesno)\b").search
# Such a filter asks only whether its value is true, which can be tried both ways.
_FALLBACK = re.compile(r"\|\s*(?:default|yesno)\b")
_is_joined = re.compile(r"\s*[|~+%]").match
# The name that a tag gives to a value: the "a" of "a=b", of "b as a" and of "for a in b".
_NEW_NAME = re.compile(r"\w+(?=\s*=(?!=))|(?<=\bas )\w+|\w+(?=,| in )")
_STRING = re.compile("\"[^\"]*\"|'[^']*'")
# A variable with its attributes, but not a filter or a function: only "a.b" in "range(a.b|c)".
_PATH = re.compile(r"(?<![\w.|])(?!\w+\()[^\W\d][\w.]*")
_CHOOSING_TAGS = {"if", "elif", "firstof"}
# These pass a variable on, perhaps under another name, to a tag that may choose by it.
_NAMING_TAGS = {"for", "with", "set", "include", "include_block"}
_NO_VARIABLES = set("and or not in is if else True False None self value".split())


class Variables(NamedTuple):
    paths: set[str]
    # Those that a condition uses without asking their value anything that could be guessed, as
    # in `page.tier|lower == "paid"`, `page.tier in "gold silver"` and `page.price is None`.
    unguessable: set[str]
    uses_fragment_cache: bool


class _Naming(NamedTuple):
    """A tag such as ``{% with tier=page.tier|lower %}``."""

    names: set[str]
    paths: set[str]
    has_filter: bool


class _Template(NamedTuple):
    conditions: set[str]
    unguessable: set[str]
    namings: list[_Naming]
    uses_fragment_cache: bool
    others: set[str]  # The templates that it includes or extends.


def variables_of(block: Any, raw: Any) -> Variables:
    """In the templates of the block and its children, and in those that they include or extend."""
    return _variables_in(frozenset(template_names(block, raw)))


@lru_cache(maxsize=1024)
def _variables_in(own_names: frozenset[str]) -> Variables:
    names, templates = list(own_names), []
    for name in names:  # It grows on the way.
        templates.append(_read(name))
        names += templates[-1].others.difference(names)
    conditions = {path for each in templates for path in each.conditions}
    unguessable = {path for each in templates for path in each.unguessable}
    namings = [naming for each in templates for naming in each.namings]
    # What is asked of a new name is asked of what it stands for. Each round follows one more step.
    for _ in namings:
        for naming in namings:
            is_asked = not naming.names.isdisjoint(map(root_of, conditions))
            if is_asked:
                conditions |= naming.paths
            if (is_asked and naming.has_filter) or naming.names & set(map(root_of, unguessable)):
                unguessable |= naming.paths
    paths = conditions.union(*(naming.paths for naming in namings))
    return Variables(paths, unguessable, any(each.uses_fragment_cache for each in templates))


def root_of(path: str) -> str:
    return path.partition(".")[0]


def template_names(block: Any, raw: Any) -> Iterator[str]:
    template = getattr(block.meta, "template", None)
    if template:
        yield from [template] if isinstance(template, str) else template
    for child in children(block, raw):
        yield from template_names(child.block, child.raw)


def _read(name: str) -> _Template:
    source = _source(name)
    tags = _TAG.findall(source)
    tags += [
        ("if", printed)
        for printed in _PRINTED.findall(source)
        if _chooses(_STRING.sub("", printed))
    ]
    conditions, unguessable, namings, others = set(), set(), [], set()
    for tag, arguments in tags:
        expression = _STRING.sub("", arguments)
        words = set(_PATH.findall(expression))
        paths = words - _NO_VARIABLES
        if tag in _CHOOSING_TAGS:
            conditions |= paths
            if "|" in _FALLBACK.sub("", expression) or words & {"in", "is"}:
                unguessable |= paths
        elif tag in _NAMING_TAGS:
            names = set(_NEW_NAME.findall(expression))
            namings.append(_Naming(names, paths, has_filter="|" in expression))
        quoted = _STRING.match(arguments.strip())
        # In '"icons/"|add:name' the string is only a part of the name.
        if quoted and tag in ("include", "extends") and not _is_joined(expression):
            # Django takes "./a.html" to be beside the template that names it.
            others.add(construct_relative_path(name, quoted[0], allow_recursion=True)[1:-1])
    return _Template(
        conditions, unguessable, namings, any(tag == "cache" for tag, _ in tags), others
    )


@receiver([file_changed, setting_changed])
def _forget_templates(**kwargs: Any) -> None:
    """The development server reloads an edited template without starting again."""
    _variables_in.cache_clear()


def _source(name: str) -> str:
    try:
        template: Any = get_template(name)
    except TemplateDoesNotExist:  # It may be in a branch that is never rendered.
        return ""
    if hasattr(template.backend, "env"):
        jinja = template.backend.env
        return str(jinja.loader.get_source(jinja, name)[0])
    return str(template.template.source)
