"""What a cached field gives, and what an instance keeps in order to give it.

Pickles in users' caches name these classes and their attributes, so none may move or go.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self, SupportsIndex, overload

from ..django_types import DjangoPlainList, DjangoPlainText


@dataclass(slots=True)
class Known:
    """What an instance knows of its cached column."""

    stored: str = ""
    # Whether the database found it fresh when the row was read.
    checked: bool = False
    # The source's text, if the database sent that along since it was not fresh.
    source: str | None = None


class Cached:
    """A field's value, with the column content that it stands for."""

    stored = ""
    # The row for which the database found it fresh, if it did.
    row: object = None


class CachedText(Cached, DjangoPlainText):
    pass


class CachedList(Cached, DjangoPlainList):
    @classmethod
    def of(cls, text: Any, truncated: bool = False) -> Self:
        return super().of(text.split(", ") if text else [])

    if TYPE_CHECKING:

        def __iter__(self) -> Iterator[DjangoPlainText]: ...
        @overload
        def __getitem__(self, index: SupportsIndex) -> DjangoPlainText: ...
        @overload
        def __getitem__(self, index: slice) -> Self: ...
        def __getitem__(self, index: Any) -> Any: ...
