"""What the text filters give: text that is escaped once, and that remembers its plain form."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, Self, SupportsIndex

from .core.escaping import escape, unescape

SEPARATOR = ", "


class Escaped(str):
    """Escaped text. Each engine mixes this with its own mark of safety."""

    truncated = False

    @classmethod
    def of(cls, text: str, truncated: bool = False) -> Self:
        escaped = str.__new__(cls, escape(text))
        if truncated:
            escaped.truncated = True
        return escaped

    @property
    def text(self) -> str:
        # Worked out, not stored, since Markup's methods make new instances from strings alone.
        return unescape(str.__str__(self))


class EscapedList(Escaped):
    """Prints as one line with commas, and loops, slices and joins as a list.

    It is a string at heart, since a ``{% filter %}`` block can print nothing else.
    """

    item_type: type[Escaped]

    def _items(self) -> list[Escaped]:
        line = str.__str__(self)
        return [self.item_type(item) for item in line.split(SEPARATOR)] if line else []

    def __str__(self) -> str:
        return self.item_type(str.__str__(self))

    def __iter__(self) -> Iterator[Escaped]:
        return iter(self._items())

    def __len__(self) -> int:
        return len(self._items())

    def __contains__(self, item: object) -> bool:
        return any(item in (each, each.text) for each in self._items())

    def __getitem__(self, index: SupportsIndex | slice) -> Any:
        if isinstance(index, slice):
            return type(self)(SEPARATOR.join(self._items()[index]))
        return self._items()[index]


class Engine(NamedTuple):
    """One engine's own types. Each would be escaped again by the other engine's filters."""

    markup: Callable[[str], Any]
    text: type[Escaped]
    text_list: type[EscapedList]
