"""The attribute of a cached field on an instance, which is checked on every read."""

from typing import TYPE_CHECKING, Any

from django.db.models import Model
from django.db.models.query_utils import DeferredAttribute

from .values import Cached, Known

if TYPE_CHECKING:
    from .field import CachedField


class CheckingAttribute(DeferredAttribute):
    field: "CachedField"

    def __get__(self, instance: Any, cls: Any = None) -> Any:
        if instance is None:
            return self
        field, source, data = self.field, self.field.followed, instance.__dict__
        if source is None:
            return field.value_of("")
        is_source_deferred = source.field.attname not in data
        # A query costs less than loading the source, or than rendering it.
        if is_source_deferred or (source.render and not instance._state.adding):
            super().__get__(instance, cls)
        known = data.get(field.attname) or Known()
        if is_source_deferred:
            if known.source is not None:
                known = Known(field.current(known.source, known.stored), checked=True)
                data[field.attname] = known
            if known.checked and known.stored.startswith(field.tag()):
                value = field.value_of(known.stored)
                value.row = _row_of(instance)
                return value
            getattr(instance, source.field.attname)  # Loads it.
        # Not through its attribute, which may give something other than what is stored.
        held = data[source.field.attname]
        if hasattr(held, "resolve_expression"):
            return self._as_saved(instance)
        stored = field.current(source.text_on(instance, held), known.stored)
        data[field.attname] = Known(stored)
        return field.value_of(stored)

    def __set__(self, instance: Any, value: object) -> None:
        """Django sets it when it loads a row. Whatever else is assigned is only a guess."""
        data, name = instance.__dict__, self.field.attname
        if isinstance(value, Known):
            data[name] = value
        elif isinstance(value, Cached):
            # refresh_from_db() copies the value from another instance of the same row.
            checked = not instance._state.adding and value.row == _row_of(instance)
            data[name] = Known(value.stored, checked)
        else:
            data.setdefault(name, Known())

    def _as_saved(self, instance: Model) -> object:
        """Only the database knows what an expression in the source came to."""
        rows = self.field.model._base_manager.db_manager(instance._state.db).filter(pk=instance.pk)
        saved = None if instance._state.adding else rows.values_list(self.field.name).first()
        return saved[0] if saved else self.field.value_of("")


def _row_of(instance: Model) -> tuple[object, ...]:
    return instance._state.db, instance._meta.db_table, instance.pk
