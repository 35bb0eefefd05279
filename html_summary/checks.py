"""System checks on the ``HTML_SUMMARY`` setting, and on the source of a cached field."""

from typing import TYPE_CHECKING, Any

from django.core.checks import CheckMessage, Error
from django.db.models import CharField, TextField

from .conf import site_defaults
from .defaults import VALIDATORS

if TYPE_CHECKING:
    from .fields import CachedField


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


def check_source(field: "CachedField") -> list[CheckMessage]:
    def error(number: int, problem: str, hint: str) -> list[CheckMessage]:
        message = f"The source {field.source!r} {problem}."
        return [Error(message, hint=hint, obj=field, id=f"html_summary.E{number}")]

    source = field.source_field
    use_filter = f"{{{{ object.{field.source}|{field.filter_name} }}}}"
    if source is None:
        hint = "Name a text field of this model. SummaryMixin takes it from summary_source."
        return error(101, "is not a field", hint)
    if any(kind.__name__ == "StreamField" for kind in type(source).__mro__):
        hint = f"Its HTML depends on templates and other rows. Use {use_filter}."
        return error(102, "is a StreamField", hint)
    if not isinstance(source, CharField | TextField) or hasattr(source, "source_field"):
        hint = f"Name a TextField or a CharField that holds HTML, or use {use_filter}."
        return error(103, "is not a text field", hint)
    if source.model is not field.model:
        hint = f"Move {field.name!r} to {source.model.__name__}, or use {use_filter}."
        return error(104, "is in a parent model's table", hint)
    fields = field.model._meta.fields
    if names := [each.name for each in fields if getattr(each, "translated_field", None) is source]:
        hint = f"Give each language a field of its own, with a source such as {names[0]!r}."
        return error(105, "changes with the active language", hint)
    return []
