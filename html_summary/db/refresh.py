"""Storing stale rows again, a batch of primary keys at a time."""

from collections.abc import Iterator
from typing import Any

from django.db import connections, transaction
from django.db.models import Model, QuerySet, TextField
from django.db.models.expressions import RawSQL

from . import stored
from .field import CachedField


def cached_fields(model: type[Model]) -> list[CachedField]:
    """Those in the model's own table."""
    return [field for field in model._meta.local_fields if isinstance(field, CachedField)]


def batches(model: type[Model], database: str, size: int) -> Iterator[tuple[Any, Any, int]]:
    """The first key, the last key and the number of rows of each batch."""
    keys = rest = _rows(model, database).values_list("pk", flat=True)
    while batch := list(rest[:size]):
        yield batch[0], batch[-1], len(batch)
        rest = keys.filter(pk__gt=batch[-1])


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
    for field in cached_fields(model):
        if (source := field.followed) is None:
            continue
        column = RawSQL(
            f"{quote(model._meta.db_table)}.{quote(str(field.column))}", (), TextField()
        )
        changes, tag = {}, field.tag()
        for key, sent, old in rows.values_list("pk", source.selected(), column).iterator():
            text, old = source.text_from(sent or "", connection), old or ""
            if not force and stored.is_fresh(old, tag, text):
                continue
            new = field.current(text) if store or force else ""
            if not force or new != old:
                changes[key] = (new, old)
        stale.update(changes)
        if store and changes:
            _store(field, rows, changes)
    return len(stale)


def _rows(model: type[Model], database: str) -> QuerySet[Any]:
    # No manager, since even a base manager may hide rows.
    return QuerySet(model, using=database).order_by("pk")


def _store(field: CachedField, rows: QuerySet[Any], changes: dict[Any, tuple[str, str]]) -> None:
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
