"""The system checks on a cached field."""

from typing import TYPE_CHECKING

from django.core.checks import CheckMessage, Error
from django.utils.module_loading import import_string

if TYPE_CHECKING:
    from .field import CachedField


def check_source(field: "CachedField") -> list[CheckMessage]:
    def error(number: int, problem: str, hint: str) -> list[CheckMessage]:
        message = f"The source {field.source!r} {problem}."
        return [Error(message, hint=hint, obj=field, id=f"html_summary.E{number}")]

    use_filter = f"{{{{ object.{field.source}|{field.filter_name} }}}}"
    if field.followed is None:
        hint = "Name a text field of this model. SummaryMixin takes it from summary_source."
        return error(101, "is not a field", hint)
    source = field.followed.field
    if not field.followed.is_usable() or hasattr(source, "followed"):
        hint = f"Name a text field or a StreamField, give JSON a render=, or use {use_filter}."
        return error(103, "does not store HTML", hint)
    if source.model is not field.model:
        hint = f"Move {field.name!r} to {source.model.__name__}, or use {use_filter}."
        return error(104, "is in a parent model's table", hint)
    fields = field.model._meta.fields
    if names := [each.name for each in fields if getattr(each, "translated_field", None) is source]:
        hint = f"Give each language a field of its own, with a source such as {names[0]!r}."
        return error(105, "changes with the active language", hint)
    if isinstance(field.render, str):
        try:
            import_string(field.render)
        except ImportError as problem:
            hint = f"Give render the dotted path of a function: {problem}."
            return error(106, f"cannot be rendered by {field.render!r}", hint)
    return []
