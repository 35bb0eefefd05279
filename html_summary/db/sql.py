"""The SQL that compares a cached column with its source, and what a SELECT of it sends back.

Everything that is sent starts with the text, since Django sorts by a selected column's position.
Control characters, which the text never has, mark what follows it:

- ``<text>``, or ``<text>␁``: a fresh value, for `values()`.
- ``<text><head>␂``: a fresh value for an instance, which needs all of the column.
- ``<source>␃<field>␃<column>␃``: a stale one. For an instance, the field is left empty.
"""

from functools import cache
from typing import Any, NamedTuple

from django.db import connections
from django.db.models.expressions import Col

from . import stored

# A text that ends in "…" counts as truncated, and any other does not, unless this follows it. So
# nearly all values need no mark, and are right even in a union under another field's name.
CONTRARY = "\x01"
FRESH, STALE = "\x02", "\x03"

# How much of a stale row's source a query sees in place of a short value. At up to 4 bytes to a
# character, it fits in the 2,704 bytes that PostgreSQL allows for an entry of a B-tree.
STALE_LENGTH = 600


class Dialect(NamedTuple):
    sha256: str
    last_character: str = "RIGHT({}, 1)"
    as_text: str = "{}"
    as_unicode: str = "{}"


DIALECTS = {
    "sqlite": Dialect("SHA256({})", last_character="SUBSTR({}, -1)"),
    # Django's SHA256 needs pgcrypto, and CONVERT_TO is not immutable, as an index requires.
    # DECODE gives the same bytes, once each backslash is doubled.
    "postgresql": Dialect(
        r"ENCODE(SHA256(DECODE(REPLACE({}, E'\\', E'\\\\'), 'escape')), 'hex')",
        as_text="{}::text",
    ),
    "mysql": Dialect("SHA2({}, 256)", as_unicode="CONVERT({} USING utf8mb4)"),
}
# On MySQL, converted text has a collation that may clash with another column's. One that is
# named wins instead. This one ignores case and accents, as the usual defaults do.
_MYSQL_COLLATION = "utf8mb4_unicode_520_ci"


class ColumnSql:
    """The expressions for one cached column of one table in a query."""

    def __init__(self, field: Any, alias: str | None, compiler: Any) -> None:
        def name(each: Any) -> str:
            return str(compiler.compile(Col(alias, each))[0])  # type: ignore[arg-type]

        self.field, self.connection = field, compiler.connection
        self.dialect = DIALECTS.get(self.connection.vendor)
        forms = self.dialect or Dialect(sha256="")
        self.column = forms.as_unicode.format(forms.as_text.format(name(field)))
        source = forms.as_text.format(name(field.followed.field))
        collation = getattr(field.followed.field, "db_collation", None)
        is_postgresql = self.connection.vendor == "postgresql"
        if is_postgresql and collation and not _is_deterministic(self.connection.alias, collation):
            # PostgreSQL refuses REPLACE and LIKE under a collation that ignores case or accents.
            # Other sources are left as they are, since users' indexes hold their expressions.
            source = f'({source} COLLATE "default")'
        if field.followed.field.null:
            # A null source counts as empty, but the missing row of an outer join stays null.
            key = name(field.model._meta.pk_fields[0])
            source = f"COALESCE({source}, CASE WHEN {key} IS NOT NULL THEN '' END)"
        self.unconverted_source, self.source = source, forms.as_unicode.format(source)

    def for_query(self) -> str:
        """The stored text if it was made from the present source, and else the source.

        Users' indexes hold this expression, and serve only a query that repeats it exactly. So it
        has no tag and no parameters, and a change to it makes them create every index again.
        """
        if self.dialect is None:
            return f"({self.source})"
        stale = self.source
        if not self.field.holds_whole_text:
            start = f"SUBSTR({self.unconverted_source}, 1, {STALE_LENGTH})"
            stale = self.dialect.as_unicode.format(start)
        either = f"CASE WHEN {self._digest_matches()} THEN {self._text()} ELSE {stale} END"
        return self._collated(either)

    def for_values(self) -> tuple[str, tuple[str, ...]]:
        if self.dialect is None:
            return self._stale(str(self.field))
        is_truncated = f"{self._part(stored.FLAG_AT, 1)} = '{stored.TRUNCATED}'"
        looks_truncated = f"{self.dialect.last_character.format(self.column)} = %s"
        mark = f"CASE WHEN ({is_truncated}) = ({looks_truncated}) THEN '' ELSE %s END"
        return self._checked(self._join(self._text(), mark), ("…", CONTRARY), str(self.field))

    def for_instance(self) -> tuple[str, tuple[str, ...]]:
        if self.dialect is None:
            return self._stale("")
        fresh = self._join(self._text(), self._part(0, stored.TEXT_AT), "%s")
        return self._checked(fresh, (FRESH,), "")

    def _checked(
        self, fresh: str, parameters: tuple[str, ...], label: str
    ) -> tuple[str, tuple[str, ...]]:
        stale, marks = self._stale(label)
        is_fresh = f"{self._part(0, stored.EXTENT_AT)} = %s AND {self._digest_matches()}"
        either = f"CASE WHEN {is_fresh} THEN {fresh} ELSE {stale} END"
        return self._collated(either), (self.field.tag(), *parameters, *marks)

    def _stale(self, label: str) -> tuple[str, tuple[str, ...]]:
        # The column goes along, since Python can check some sources that the database cannot.
        sql = self._join(self.source, "%s", f"COALESCE({self.column}, '')", "%s")
        return sql, (f"{STALE}{label}{STALE}", STALE)

    def _digest_matches(self) -> str:
        assert self.dialect
        source = self.unconverted_source  # Converting reads all that it is given, so it comes last.
        starts = " ".join(
            f"WHEN '{extent}' THEN SUBSTR({source}, 1, {length})"
            for extent, length in stored.STARTS.items()
        )
        hashed = f"CASE {self._part(stored.EXTENT_AT, 1)} {starts} ELSE {source} END"
        hashed = self.dialect.as_unicode.format(hashed)
        digest = self._part(stored.DIGEST_AT, stored.DIGEST_LENGTH)
        return f"{digest} = {self.dialect.sha256.format(hashed)}"

    def _part(self, start: int, length: int) -> str:
        return f"SUBSTR({self.column}, {start + 1}, {length})"

    def _text(self) -> str:
        return f"SUBSTR({self.column}, {stored.TEXT_AT + 1})"

    def _join(self, *parts: str) -> str:
        if self.connection.vendor in ("mysql", "microsoft"):
            return f"CONCAT({', '.join(parts)})"
        return " || ".join(parts)

    def _collated(self, sql: str) -> str:
        usual = _MYSQL_COLLATION if self.connection.vendor == "mysql" else None
        collation = self.field.db_collation or usual
        if collation:
            return f"({sql} COLLATE {self.connection.ops.quote_name(collation)})"
        return f"({sql})"


@cache
def _is_deterministic(database: str, collation: str) -> bool:
    """Whether a collation of PostgreSQL's takes texts for equal only if their bytes are."""
    with connections[database].cursor() as cursor:
        cursor.execute(
            "SELECT 1 FROM pg_collation WHERE collname = %s AND collisdeterministic", [collation]
        )
        return cursor.fetchone() is not None


class Sent(NamedTuple):
    """What a SELECT sent for a row that the database did not find fresh."""

    source: str
    label: str
    stored: str


def stale_parts(sent: str) -> Sent | None:
    parts = sent.rsplit(STALE, 3) if sent.endswith(STALE) else []
    return Sent(*parts[:3]) if len(parts) == 4 else None


def fresh_column(sent: str) -> str:
    """The column, from what `for_instance` sent."""
    head_at = -stored.TEXT_AT - len(FRESH)
    return sent[head_at : -len(FRESH)] + sent[:head_at]
