"""What the functions and fields return. Their text knows whether it is plain or HTML."""

from collections.abc import Callable, Iterable
from html import escape
from typing import Any, ClassVar, NamedTuple, Self

from markupsafe import Markup


class PlainText(str):
    """Unescaped text that a template escapes, even after ``|safe``.

    >>> PlainText("Vec<T>"), PlainText("Vec<T>").__html__()
    ('Vec<T>', Markup('Vec&lt;T&gt;'))
    """

    truncated = False
    # If `__html__` gave an ordinary string, Django's |escape would escape it a second time.
    safe_type: ClassVar[Callable[[str], str]] = Markup

    @classmethod
    def of(cls, text: str, truncated: bool = False) -> Self:
        plain = cls(text)
        if truncated:
            plain.truncated = True
        return plain

    @property
    def text(self) -> str:
        return str.__str__(self)

    def __html__(self) -> str:
        return type(self).safe_type(escape(self))

    def __str__(self) -> Self:
        # Django's |safe calls str() first, and would mark an ordinary string as safe HTML.
        return self


class TextList(list[Any]):
    """A list of plain or escaped texts that prints with commas."""

    truncated = False
    item_type: ClassVar[Any] = PlainText

    @classmethod
    def of(cls, texts: Iterable[str]) -> Self:
        return cls(map(cls.item_type.of, texts))

    @property
    def text(self) -> str:
        return ", ".join(item.text for item in self)

    def __str__(self) -> str:
        line: str = self.item_type.of(self.text)
        return line

    def __html__(self) -> str:
        line: str = self.item_type.of(self.text).__html__()
        return line

    def __getitem__(self, index: Any) -> Any:
        found = super().__getitem__(index)
        return type(self)(found) if isinstance(index, slice) else found


class Summary(PlainText):
    """Plain text that knows whether any was left out."""


class SafeHtml(str):
    """HTML that this library wrote. Each engine mixes this with its own mark of safety."""

    truncated = False

    @classmethod
    def of(cls, html: str, truncated: bool = False) -> Self:
        safe = str.__new__(cls, html)
        safe.truncated = truncated
        return safe


class Excerpt(SafeHtml, Markup):
    """Safe HTML that knows whether any text was left out."""


class Image(NamedTuple):
    url: str
    alt: str
    width: int | None
    height: int | None


class Link(NamedTuple):
    url: str
    text: str
    rel: str
