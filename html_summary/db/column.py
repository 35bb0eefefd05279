"""A cached column in Django's queries: which of its expressions serves each use."""

from contextlib import suppress
from typing import Any

from django.core.exceptions import EmptyResultSet
from django.db.models import Subquery, TextField
from django.db.models.expressions import Col
from django.db.models.sql import Query

from .sql import ColumnSql

# Attributes that a query gets from the one around it, which it cannot otherwise see.
_IS_READ, _IS_SORTED = "html_summary_is_read", "html_summary_is_sorted"

_TEXT: "TextField[str, str]" = TextField()


class CachedColumn(Col):
    """To lookups and functions it is ordinary text. Selected alone, it gives the field's value.

    A pickled queryset names this class, so it cannot move.
    """

    target: Any

    def __init__(self, alias: str, target: Any, output_field: Any = None) -> None:
        super().__init__(alias, target, _TEXT)

    def get_lookup(self, name: str) -> Any:
        return self.target.get_lookup(name)

    def get_transform(self, name: str) -> Any:
        return self.target.get_transform(name)

    def as_sql(self, compiler: Any, connection: Any) -> Any:
        if self.target.followed is None:
            return "NULL", ()
        return ColumnSql(self.target, self.alias, compiler).for_query(), ()

    def select_format(self, compiler: Any, sql: str, params: Any) -> tuple[str, Any]:
        query = compiler.query
        if self.target.followed is None:
            return sql, params
        if query.default_cols and not any(self is each for each in query.annotations.values()):
            return self._for_instance(compiler)
        # Django formats what it groups by as well, whether that is selected or not.
        if _is_read(query) and self in (*query.select, *query.annotation_select.values()):
            return ColumnSql(self.target, self.alias, compiler).for_values()
        return sql, params

    def _for_instance(self, compiler: Any) -> tuple[str, Any]:
        query = compiler.query
        if getattr(query, _IS_SORTED, False) or (query.combinator and query.order_by):
            # A union can only be sorted by what its parts select.
            for part in query.combined_queries:
                setattr(part, _IS_SORTED, True)
        elif not _is_read(query) or self._comes_with_source(query):
            return super().as_sql(compiler, compiler.connection)
        return ColumnSql(self.target, self.alias, compiler).for_instance()

    def _comes_with_source(self, query: Any) -> bool:
        """Whether the instance will have the source, and so can check for itself."""
        relations, table = [], query.alias_map[self.alias]
        while table.parent_alias:
            relations.append(table.join_field)
            table = query.alias_map[table.parent_alias]
        mask = query.get_select_mask()
        for relation in reversed(relations):
            # The fields of a parent model are in its child's mask.
            if not getattr(relation.remote_field, "parent_link", False):
                mask = mask.get(relation, {})
        return not mask or self.target.followed.field in mask


def select_subquery(field: Any, compiler: Any, sql: str, params: Any) -> tuple[str, Any]:
    """A subquery of the field that is selected alone gives its value, as the column does.

    Django says which SQL it is about to select, but not from which expression.
    """
    if not _is_read(compiler.query):
        return sql, params
    for expression in compiler.query.annotation_select.values():
        if isinstance(expression, Subquery | Query) and expression.output_field is field:
            with suppress(EmptyResultSet):
                if compiler.compile(expression) == (sql, params):
                    return compiler.compile(_as_read(expression))  # type: ignore[no-any-return]
    return sql, params


def _as_read(subquery: Any) -> Any:
    if isinstance(subquery, Subquery):
        subquery = subquery.copy()
        subquery.query = _as_read(subquery.query)
    else:
        subquery = subquery.clone()
        subquery.combined_queries = tuple(map(_as_read, subquery.combined_queries))
        setattr(subquery, _IS_READ, True)
    return subquery


def _is_read(query: Any) -> bool:
    """Whether what the query selects goes to Python, rather than to more SQL."""
    if not query.subquery or getattr(query, _IS_READ, False):
        return True
    # To filter on a window function, as a sliced prefetch does, Django wraps the query itself.
    # It keeps the outermost prefix, "T", which a true subquery loses.
    windows = (each.contains_over_clause for each in query.annotations.values())
    return query.alias_prefix == "T" and any(windows)
