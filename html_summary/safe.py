"""What the text filters give: text that is escaped once, and that remembers its plain form."""

from html import escape, unescape
from typing import ClassVar, Self

from markupsafe import Markup

from .core.html.source import Need, lines_as_blocks, source_of
from .core.results import TextList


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


@source_of.register
def _source_of_escaped_text(value: Escaped, need: Need) -> str:
    return lines_as_blocks(str.__str__(value))


class MarkupText(Escaped, Markup):
    """Escaped text for Jinja2."""


class EscapedList(TextList):
    item_type: ClassVar[type[Escaped]] = MarkupText

    def __contains__(self, item: object) -> bool:
        return any(item in (each, each.text) for each in self)
