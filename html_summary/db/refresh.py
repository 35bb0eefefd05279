"""Storing stale rows again: a batch of primary keys at a time, or the row of a partial save."""

from collections.abc import Collection, Iterator
from typing import Any

from django.db import connections, transaction
from django.db.models import Model, QuerySet, TextField
from django.db.models.expressions import RawSQL

from . import stored
from .field import CachedField, cached_fields
from .sources import Document, Source
from .values import Known

Fields = list[CachedField[Any]]


def batches(model: type[Model], database: str, size: int) -> Iterator[tuple[Any, Any, int]]:
    """The first key, the last key and the number of rows of each batch."""
    keys = _rows(model, database).values_list("pk", flat=True)
    batch = list(keys[:size])
    while batch:
        yield batch[0], batch[-1], len(batch)
        batch = list(keys.filter(pk__gt=batch[-1])[:size])


def refresh(
    model: type[Model],
    database: str,
    first: Any,
    last: Any,
    *,
    store: bool = True,
    force: bool = False,
) -> int:
    """Count the stale rows between two keys, and store them again.

    With ``force``, every row is worked out, and counts as stale if that gives something else.
    """
    connection = connections[database]
    quote = connection.ops.quote_name
    rows = _rows(model, database).filter(pk__gte=first, pk__lte=last)
    stale: set[object] = set()
    for source, fields in _by_source(cached_fields(model)):
        names = [f"{quote(model._meta.db_table)}.{quote(str(each.column))}" for each in fields]
        # By its name, a query would give the field's value rather than what is stored.
        columns = [RawSQL(f"COALESCE({name}, '')", (), TextField()) for name in names]
        changes: list[dict[Any, tuple[str, str]]] = [{} for _ in fields]
        for key, sent, *olds in rows.values_list("pk", source.selected(), *columns).iterator():
            document = Document(source, source.text_from(sent or "", connection))
            for field, old, changed in zip(fields, olds, changes, strict=True):
                if not force and stored.is_fresh(old, field.tag(), document.text):
                    continue
                if not force and not store:  # To count it, there is no need to work it out.
                    stale.add(key)
                    continue
                new = field.current(document)
                if new != old:
                    stale.add(key)
                    changed[key] = (new, old)
        for field, changed in zip(fields, changes, strict=True):
            if store and changed:
                _store(field, rows, changed)
    return len(stale)


def finish_save(
    instance: Model, using: str, raw: bool, update_fields: Collection[str] | None, **kwargs: Any
) -> None:
    """After a save, write the cached fields that it left behind their source.

    A field has no way to add itself to ``update_fields``, so this takes a second UPDATE.
    """
    # A fixture's instance holds only its own table's values, and not its parent's.
    saved = cached_fields(type(instance)) if raw else instance._meta.concrete_fields
    missed = [
        field
        for field in saved
        if isinstance(field, CachedField) and _was_missed(field, instance, update_fields)
    ]
    for _, fields in _by_source(missed):
        model = fields[0].model
        key = getattr(instance, model._meta.pk.attname)
        document = fields[0].document_on(instance)
        if document is None:
            refresh(model, using, key, key)
            continue
        columns = {
            field.attname: Known(field.current(document, field.known_on(instance).stored))
            for field in fields
        }
        QuerySet(model, using=using).filter(pk=key).update(**columns)
        instance.__dict__.update(columns)


def _was_missed(
    field: CachedField[Any], instance: Model, update_fields: Collection[str] | None
) -> bool:
    if field.followed is None:
        return False
    if update_fields is not None and field.followed.field.name not in update_fields:
        return False
    was_left_out = update_fields is not None and field.name not in update_fields
    # Nothing is known of the column where the source was an expression.
    return was_left_out or not field.known_on(instance).stored


def _by_source(fields: Fields) -> Iterator[tuple[Source, Fields]]:
    """The fields in groups, each of which can share one document."""
    rest = list(fields)
    while rest:
        first = rest.pop(0)
        if first.followed:
            others = [field for field in rest if field.follows(first.followed)]
            rest = [field for field in rest if field not in others]
            yield first.followed, [first, *others]


def _rows(model: type[Model], database: str) -> QuerySet[Any]:
    # No manager, since even a base manager may hide rows.
    return QuerySet(model, using=database).order_by("pk")


def _store(
    field: CachedField[Any], rows: QuerySet[Any], changes: dict[Any, tuple[str, str]]
) -> None:
    connection, meta = connections[rows.db], field.model._meta
    quote, key_fields = connection.ops.quote_name, meta.pk_fields
    column = quote(str(field.column))
    # A value that a writer has stored since it was read is newer than ours, and stays.
    sql = f"UPDATE {quote(meta.db_table)} SET {column} = %s WHERE COALESCE({column}, '') = %s"
    sql += "".join(f" AND {quote(str(key.column))} = %s" for key in key_fields)

    def prepared(key: Any) -> list[Any]:
        parts = key if isinstance(key, tuple) else (key,)
        return [f.get_db_prep_value(p, connection) for f, p in zip(key_fields, parts, strict=True)]

    with transaction.atomic(rows.db), connection.cursor() as cursor:
        keys = list(changes)
        if connection.features.has_select_for_update_skip_locked:
            # Never waiting for a writer's row means never deadlocking with it.
            free = rows.select_for_update(skip_locked=True).values_list("pk", flat=True)
            keys = [key for key in free if key in changes]
        cursor.executemany(sql, [[*changes[key], *prepared(key)] for key in keys])
