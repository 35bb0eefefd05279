"""The system checks, on the ``HTML_SUMMARY`` setting and on a cached field."""

from collections.abc import Iterable, Iterator
from typing import Any

from django.contrib.postgres.indexes import OpClass
from django.core import checks
from django.core.checks import CheckMessage, Error
from django.db import connections, router
from django.db.models import F, OrderBy, Q
from django.db.models.functions import Collate, Lower, Upper

from .conf import site_defaults
from .db.field import CachedField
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


def check_source(field: CachedField[Any]) -> list[CheckMessage]:
    if field.followed is None:
        hint = "Name a text field of this model. SummaryMixin takes it from summary_source."
        return _source_error(field, "E101", "is not a field", hint)
    source = field.followed.field
    if not field.followed.is_usable() or isinstance(source, CachedField):
        hint = f"Name a text field or a StreamField, give JSON a render=, or use {_filter(field)}."
        return _source_error(field, "E103", "does not store HTML", hint)
    if source.model is not field.model:
        hint = f"Move {field.name!r} to {source.model.__name__}, or use {_filter(field)}."
        return _source_error(field, "E104", "is in a parent model's table", hint)
    for other in field.model._meta.fields:
        if getattr(other, "translated_field", None) is source:  # As django-modeltranslation adds.
            hint = f"Give each language a field of its own, with a source such as {other.name!r}."
            return _source_error(field, "E105", "changes with the active language", hint)
    try:
        field.followed.renderer()
    except ImportError as problem:
        hint = f"Give render the dotted path of a function: {problem}."
        return _source_error(field, "E106", f"cannot be rendered by {field.render!r}", hint)
    return []


def check_no_renditions(field: CachedField[Any]) -> list[CheckMessage]:
    if field.followed and field.followed.has_renditions:
        problem = "has pictures whose addresses depend on other rows, so they would go stale"
        return _source_error(field, "E107", problem, f"Use {_filter(field)}.")
    return []


def _source_error(
    field: CachedField[Any], code: str, problem: str, hint: str
) -> list[CheckMessage]:
    message = f"The source {field.source!r} {problem}."
    return [Error(message, hint=hint, obj=field, id=f"html_summary.{code}")]


def _filter(field: CachedField[Any]) -> str:
    return "{{ object." + field.source + "|" + field.filter_name + " }}"


def check_indexes(
    field: CachedField[Any], databases: Iterable[str] | None
) -> Iterator[CheckMessage]:
    def warning(code: str, message: str, hint: str) -> CheckMessage:
        return checks.Warning(message, hint=hint, obj=field, id=f"html_summary.{code}")

    model, meta = field.model, field.model._meta
    is_on_sqlite = any(
        connections[alias].vendor == "sqlite" and router.allow_migrate_model(alias, model)
        for alias in databases or [router.db_for_write(model)]
    )
    counts_only_words = "words" in field.options and "length" not in field.options
    is_unbounded = field.holds_whole_text or counts_only_words
    # Each of the model's indexes and constraints has only some of the attributes that are read.
    indexes: list[Any] = [*meta.indexes, *meta.constraints]
    for index in indexes:
        expressions = getattr(index, "expressions", ())
        condition = getattr(index, "condition", None) or Q()
        if is_on_sqlite and field.name in Q(condition, *expressions).referenced_base_fields:
            yield warning(
                "W101",
                f"{index.name!r} needs the function SHA256, which SQLite has only inside Django.",
                "Remove it, or other tools cannot write, vacuum or restore this table.",
            )
        # Django's other kinds of index have suffixes such as "gin". A constraint has none.
        is_b_tree = getattr(index, "suffix", "btree") in ("idx", "btree")
        is_whole = any(_is_whole_text(each, field.name) for each in expressions)
        if is_unbounded and is_b_tree and is_whole:
            yield warning(
                "W103",
                f"{index.name!r} puts unbounded text in a B-tree, so PostgreSQL refuses long rows.",
                "Search it with a GinIndex, and sort by a SummaryField that has a length.",
            )
    columns = [name.lstrip("-") for index in indexes for name in getattr(index, "fields", ())]
    columns += [name for names in meta.unique_together for name in names]
    if field.db_index or field.unique or field.name in columns:  # type: ignore[attr-defined]
        yield warning(
            "W102",
            "An index on this field's column is never used, since queries read an expression.",
            "Remove db_index, unique, or the field's name from fields=. On PostgreSQL, an index"
            " can be on an expression of the field.",
        )


def _is_whole_text(expression: Any, name: str) -> bool:
    """True of ``Lower("text").desc()``, but not of ``Left("text", 50)``."""
    while isinstance(expression, OrderBy | Collate | OpClass | Lower | Upper):
        expression = expression.get_source_expressions()[0]
    return bool(expression == F(name))
