"""The text part of an HTML mail."""

from dataclasses import dataclass, field
from itertools import zip_longest
from unicodedata import east_asian_width

from turbohtml import Element

from ..html.addresses import base_of
from ..html.clutter import is_data_table
from ..html.lists import is_numbered
from ..html.parsing import parse
from ..html.reading import unwrap_formatting
from ..html.rules import VISIBLE
from ..html.visible import CELL, HEADING, LINE_BREAK, PARAGRAPH, PREFORMATTED
from ..html.walk import TEXT, walk
from ..text.whitespace import as_written, one_line
from .links import show_addresses

# Lists and quotes that are nested deeper than this get no more indent.
_DEEPEST_INDENT = 10
# A wider table would wrap, so its columns are not lined up.
_WIDEST_TABLE = 76
_MOST_SPANNED = 10
_SET_OFF = frozenset({"blockquote", "table", "hr", "dl"})
_LISTS = frozenset({"ul", "ol", "menu"})

Row = list[str]


@dataclass(slots=True)
class _Box:
    """An element whose lines are reworked at its end: an item, a quote, a table or a cell."""

    element: Element
    # A row with one line in each cell stays a row until its table ends. "" is a blank line.
    lines: list[str | Row] = field(default_factory=list)
    cells: list[list[str | Row]] = field(default_factory=list)
    number: int = 1
    has_headers: bool = False

    def add_blank_line(self) -> None:
        if not self.lines or self.lines[-1] != "":
            self.lines.append("")

    def trimmed(self) -> list[str | Row]:
        """The lines, less a blank one at either end."""
        lines = self.lines[1:] if self.lines[:1] == [""] else self.lines
        return lines[:-1] if lines[-1:] == [""] else lines


def mail_text(html: str, page: str | None) -> str:
    root = parse(html)
    show_addresses(root, base_of(root, page))
    unwrap_formatting(root, VISIBLE, len(html))
    return "\n".join(_lined_up(_Writer(root).write()))


class _Writer:
    def __init__(self, root: Element) -> None:
        self.root = root
        self.boxes = [_Box(root)]
        self.parts: list[str] = []
        self.indents = self.in_code = 0

    def write(self) -> list[str | Row]:
        for role, node, is_end in walk(self.root, VISIBLE):
            if role is TEXT:
                self.parts.append(node.data)
            elif role is LINE_BREAK:
                if self.in_code:
                    self.parts.append("\n")
                elif not self._end_line() and self.boxes[-1].lines:
                    self.boxes[-1].add_blank_line()
            else:
                self._end_line()
                tag = node.tag
                self.in_code += (role is PREFORMATTED) * (-1 if is_end else 1)
                if is_end and node == self.boxes[-1].element:
                    self._close(self.boxes.pop(), tag)
                if self._is_set_off(role, tag):
                    self.boxes[-1].add_blank_line()
                if not is_end:
                    self._open(node, role, tag)
        self._end_line()
        return self.boxes[0].trimmed()

    def _is_set_off(self, role: str, tag: str) -> bool:
        if tag in _LISTS:
            return self.boxes[-1].element.tag not in ("li", *_LISTS)
        return role in (PARAGRAPH, HEADING, PREFORMATTED) or tag in _SET_OFF

    def _end_line(self) -> bool:
        text = "".join(self.parts)
        self.parts.clear()
        if not text or text.isspace():
            return False
        if self.in_code:
            self.boxes[-1].lines += as_written(text).rstrip().lstrip("\n").split("\n")
        elif text := one_line(text):
            self.boxes[-1].lines.append(text)
        return text != ""

    def _open(self, element: Element, role: str, tag: str) -> None:
        if tag in ("li", "blockquote"):
            if self.indents < _DEEPEST_INDENT:
                self.indents += 1
                self.boxes.append(_Box(element))
        elif tag in _LISTS:
            self.boxes.append(_Box(element, number=_number_in(element, "start", 1)))
        elif tag == "table":
            self.boxes.append(_Box(element, has_headers=is_data_table(element)))
        elif tag == "tr" or (role is CELL and self.boxes[-1].element.tag == "tr"):
            self.boxes.append(_Box(element))

    def _close(self, box: _Box, tag: str) -> None:
        outer, lines = self.boxes[-1], box.trimmed()
        if tag == "li":
            self.indents -= 1
            first, *others = _lined_up(lines) or [""]
            if first:
                outer.number = _number_in(box.element, "value", outer.number)
                has_number = is_numbered(outer.element, box.element)
                marker = f"{outer.number}. " if has_number else "* "
                outer.number += has_number
                indent = " " * len(marker)
                outer.lines += [marker + first, *(line and indent + line for line in others)]
        elif tag == "blockquote":
            self.indents -= 1
            outer.lines += [f"> {line}".rstrip() for line in _lined_up(lines)]
        elif tag == "table":
            outer.lines += _lined_up(lines)
        elif tag == "tr":
            _add_row(box.cells, outer)
            outer.lines += lines
        elif tag in _LISTS:
            outer.lines += lines
        else:
            # In a table with headers, a cell keeps its column whatever it holds.
            if len(lines) > 1 and self.boxes[-2].has_headers:
                lines = [" ".join(filter(None, _lined_up(lines)))]
            # A cell that is styled as a block has put its lines in the row, and keeps its place.
            if outer.lines:
                outer.cells.append(outer.trimmed())
                outer.lines = []
            spanned = min(_number_in(box.element, "colspan", 1), _MOST_SPANNED)
            outer.cells += [lines, *[[]] * (spanned - 1)]


def _add_row(cells: list[list[str | Row]], table: _Box) -> None:
    """Cells of one line each stay side by side. Any others only lay the mail out."""
    filled = [cell for cell in cells if cell]
    follows_a_row = len(cells) > 1 and table.lines and isinstance(table.lines[-1], list)
    if (len(filled) > 1 or (filled and follows_a_row)) and all(len(cell) == 1 for cell in filled):
        table.lines.append(["".join(_lined_up(cell)) for cell in cells])
        return
    for cell in filled:
        table.add_blank_line()
        table.lines += cell
        table.add_blank_line()


def _lined_up(lines: list[str | Row]) -> list[str]:
    """The lines as text, with the rows among them in columns."""
    rows = [line for line in lines if isinstance(line, list)]
    widths: list[int] = []
    if rows and max(map(len, rows)) < _WIDEST_TABLE:
        widths = [max(map(_width, column)) for column in zip_longest(*rows, fillvalue="")]

    def written(row: Row) -> str:
        if not widths or sum(width + 2 for width in widths if width) > _WIDEST_TABLE + 2:
            return "  ".join(filter(None, row))
        padded = [(cell, width) for cell, width in zip(row, widths, strict=False) if width]
        return "  ".join(cell + " " * (width - _width(cell)) for cell, width in padded).rstrip()

    return [written(line) if isinstance(line, list) else line for line in lines]


def _width(text: str) -> int:
    if text.isascii() or len(text) > _WIDEST_TABLE:
        return len(text)
    return len(text) + sum(east_asian_width(each) in "WF" for each in text)


def _number_in(element: Element, attribute: str, default: int) -> int:
    value = (element.attr(attribute) or "").strip()
    return int(value) if value.isdecimal() and len(value) < 10 else default
