"""The cached column in SQL: selecting it checks it, and any other use is refused."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NoReturn

from django.core.exceptions import FieldError
from django.db.models import OrderBy, TextField, Value
from django.db.models.expressions import Col
from django.db.models.functions import Concat

if TYPE_CHECKING:
    from ..fields import CachedField

# What a checked value starts with. The stored value follows, or the field's name and its source.
# They are control characters, since a union can put any other text in the same result column.
FRESH, STALE = "\x02", "\x03"

# The parameters are the size of the column's head, the tag, and the two signs.
_CHECKED = {
    "sqlite": "CASE WHEN SUBSTR({column}, 1, %s) = %s || SHA256({source})"
    " THEN %s || {column} ELSE %s || {source} END",
    # Django's SHA256 needs pgcrypto. As a subselect, this runs after the sort and the limit.
    "postgresql": "(SELECT CASE WHEN LEFT({column}, %s) = %s || ENCODE(SHA256(CONVERT_TO({source},"
    " 'UTF8')), 'hex') THEN %s || {column} ELSE %s || {source} END)",
    "mysql": "CASE WHEN LEFT({column}, %s) = CONCAT(%s, SHA2(CONVERT({source} USING utf8mb4), 256))"
    " THEN CONCAT(%s, CONVERT({column} USING utf8mb4))"
    " ELSE CONCAT(%s, CONVERT({source} USING utf8mb4)) END",
}


def refusal(field: "CachedField") -> FieldError:
    return FieldError(
        f"{field} is a cache that the database cannot keep current, so a query can only select"
        f" it. Filter, sort or compute on its source, {field.source!r}, instead."
    )


def subquery_trap(field: "CachedField", compiler: Any) -> str:
    """A column that does not exist, which the outer query removes if it selects the field.

    A subquery cannot see what is done with its result, so any other use fails in the database.
    Django gives a subquery that stands for a value a prefix of its own in place of "T".
    """
    quote = compiler.connection.ops.quote_name
    return f"{quote(f'only select the cache, or use {field.source}')}.{quote(field.name)}"


class _Refused:
    """Stands in for the column's parameters. A SELECT drops them, and all else raises.

    Django compiles a column in the same way for every clause, so `as_sql` cannot tell.
    """

    def __init__(self, field: "CachedField") -> None:
        self.field = field

    def refuse(self, *args: object) -> NoReturn:
        raise refusal(self.field)

    __iter__ = __len__ = __add__ = __radd__ = __mul__ = refuse


class CachedColumn(Col):
    target: "CachedField"

    def as_sql(self, compiler: Any, connection: Any) -> Any:
        return super().as_sql(compiler, connection)[0], _Refused(self.target)

    def select_format(self, compiler: Any, sql: str, params: Any) -> tuple[str, Any]:
        field, source = self.target, self.target.source_field
        if self._is_sorted_by(compiler.query):
            raise refusal(field)
        if source is None:
            return "NULL", ()
        if self._comes_with_source(compiler.query):
            return sql, ()
        body = Col(self.alias, source)
        stale = f"{STALE}{field} "
        if (template := _CHECKED.get(compiler.connection.vendor)) is None:
            return compiler.compile(Concat(Value(stale), body, output_field=TextField()))  # type: ignore[no-any-return]
        checked = template.format(column=sql, source=f"COALESCE({compiler.compile(body)[0]}, '')")
        if compiler.query.subquery and compiler.query.alias_prefix != "T":
            checked = f"COALESCE({checked}, {subquery_trap(field, compiler)})"
        return checked, (len(field.head("")), field.tag(), FRESH, stale)

    def _is_sorted_by(self, query: Any) -> bool:
        """Django sorts by a selected column's position, without compiling it again."""
        names = {**dict(zip(query.values_select, query.select, strict=False)), **query.annotations}
        if query.combinator and query.default_cols:
            names.setdefault(self.target.name, self)
        return any(names.get(name) is self for name in _ordering_names(query))

    def _comes_with_source(self, query: Any) -> bool:
        """Whether the row makes an instance that has the source, and so can check for itself."""
        if not query.default_cols or query.subquery or self in query.annotations.values():
            return False
        relations, table = [], query.alias_map[self.alias]
        while table.parent_alias:
            relations.append(table.join_field)
            table = query.alias_map[table.parent_alias]
        mask = query.get_select_mask()
        for relation in reversed(relations):
            # The fields of a parent model are in its child's mask.
            if not getattr(relation.remote_field, "parent_link", False):
                mask = mask.get(relation, {})
        return not mask or self.target.source_field in mask


def _ordering_names(query: Any) -> Iterator[str]:
    for term in query.order_by:
        term = term.expression if isinstance(term, OrderBy) else term
        yield term.lstrip("-") if isinstance(term, str) else getattr(term, "name", "")
