"""The lines of a mail: its paragraphs, lists, quotes and tables."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import dropwhile
from operator import not_

from turbohtml import Element

from ..html.lists import NO_LABEL, Items, number_in
from ..html.visible import BLOCKS, CELL, HEADING, LINE_BREAK, PARAGRAPH, PREFORMATTED
from ..links import alt_within
from ..story.questions import is_data_table
from ..story.rules import INLINE, LEFT_OUT
from ..story.walk import TEXT, Step
from ..text.whitespace import as_written, one_line
from .inline import TICKED, UNTICKED, Inline
from .tables import Grid, Lines, add_blank_line, add_row, lined_up

# Lists and quotes that are nested deeper than this get no more indent.
_DEEPEST_INDENT = 10
_SET_OFF = frozenset({"blockquote", "table", "hr", "dl"})
_LISTS = frozenset({"ul", "ol", "menu"})
# RFC 3676, section 4.3: only with its space does this line start a signature.
_SIGNATURE = "-- "


@dataclass(slots=True)
class _Box:
    """An element whose lines are reworked at its end: an item, a quote, a table or a cell."""

    element: Element
    lines: Lines = field(default_factory=list)
    is_indented: bool = False
    cells: list[Lines] = field(default_factory=list)  # Of a row.
    grid: Grid | None = None  # Of a table.
    has_headers: bool = False

    def trimmed(self) -> Lines:
        """The lines, less a blank one at either end."""
        lines = self.lines[1:] if self.lines[:1] == [""] else self.lines
        return lines[:-1] if lines[-1:] == [""] else lines


class Layout:
    def __init__(self, root: Element, base: str | None) -> None:
        self._boxes = [_Box(root)]
        self._inline = Inline(base)
        self._items = Items()
        self._indents = self._in_code = 0

    def lines_of(self, steps: Iterable[Step]) -> list[str]:
        inline = self._inline
        for role, node, is_end in steps:
            if role is TEXT:
                inline.add(node.data)
            elif role is LEFT_OUT:
                inline.pass_over(node)
            elif role is LINE_BREAK:
                if self._in_code:
                    inline.add("\n")
                elif not self._end_line() and self._boxes[-1].lines:
                    add_blank_line(self._boxes[-1].lines)
            else:
                tag = node.tag
                if is_end:
                    inline.end(node)
                if role in BLOCKS or role is CELL:
                    self._pass_edge(node, role, tag, is_end=is_end)
                if not is_end and (role is INLINE or node.attrs):
                    inline.start(node, tag)
        self._end_line()
        return lined_up(self._boxes[0].trimmed())

    def _pass_edge(self, element: Element, role: str, tag: str, *, is_end: bool) -> None:
        self._end_line()
        if role is PREFORMATTED:
            self._in_code += -1 if is_end else 1
        if is_end and element == self._boxes[-1].element:
            self._close(self._boxes.pop(), tag)
        if tag in _LISTS:
            is_set_off = self._boxes[-1].element.tag not in ("li", *_LISTS)
        else:
            is_set_off = role in (PARAGRAPH, HEADING, PREFORMATTED) or tag in _SET_OFF
        if is_set_off:
            add_blank_line(self._boxes[-1].lines)
        if not is_end:
            self._open(element, role, tag)

    def _end_line(self) -> bool:
        """Whether there was one."""
        text, lines = self._inline.take(), self._boxes[-1].lines
        if not text or text.isspace():
            return False
        if self._in_code:
            lines += as_written(text).rstrip().lstrip("\n").split("\n")
            return True
        line = one_line(text)
        if line:
            is_signature = line == _SIGNATURE.strip() and text[-1].isspace()
            lines.append(_SIGNATURE if is_signature else self._inline.indent + line)
            self._inline.indent = ""
        return line != ""

    def _open(self, element: Element, role: str, tag: str) -> None:
        outer_tag = self._boxes[-1].element.tag
        # Editors often put a list straight into a list, with no item around it.
        if tag in ("li", "blockquote") or (tag in _LISTS and outer_tag in _LISTS):
            if self._indents < _DEEPEST_INDENT:
                self._indents += 1
                self._boxes.append(_Box(element, is_indented=True))
        elif tag == "table":
            self._boxes.append(_Box(element, grid=Grid(), has_headers=is_data_table(element)))
        elif tag in _LISTS or tag == "tr" or (role is CELL and outer_tag == "tr"):
            self._boxes.append(_Box(element))

    def _close(self, closed: _Box, tag: str) -> None:
        outer, lines = self._boxes[-1], closed.trimmed()
        self._indents -= closed.is_indented
        if tag == "li":
            outer.lines += self._item_lines(closed.element, lined_up(lines))
        elif tag == "blockquote":
            outer.lines += [f"> {line}" if line else ">" for line in lined_up(lines)]
        elif tag == "table":
            outer.lines += lined_up(lines)
        elif tag == "tr":
            add_row(closed.cells, outer.lines)
            outer.lines += lines
            if outer.grid:
                # No cell spans from a table's head into its body.
                outer.grid.end_row(is_last_of_its_group=closed.element.matches(":last-of-type"))
        elif closed.is_indented:
            outer.lines += [line and f"   {line}" for line in lined_up(lines)]
        elif tag in _LISTS:
            outer.lines += lines
        else:
            self._add_cell(closed.element, lines, row=outer, table=self._boxes[-2])

    def _item_lines(self, element: Element, lines: list[str]) -> list[str]:
        if not lines:
            return []
        item = self._items[element]
        label = f"{item.numeral}. " if item.is_numbered else "* "
        if item.kind == NO_LABEL:
            label = "   " if element.select_one(":scope > :is(ol, ul)") else ""
        label = "   " * item.depth + label + _box_of(element)
        # TipTap puts an item's text in a block of its own, under its box.
        if lines[0] in (TICKED, UNTICKED) and any(lines[1:]):
            label += f"{lines[0]} "
            lines = list(dropwhile(not_, lines[1:]))
        indent = " " * len(label)
        return [label + lines[0], *(line and indent + line for line in lines[1:])]

    def _add_cell(self, element: Element, lines: Lines, *, row: _Box, table: _Box) -> None:
        # In a table with headers, a cell keeps its column whatever it holds.
        if len(lines) > 1 and table.has_headers:
            lines = [" ".join(filter(None, lined_up(lines)))]
        if not lines and table.has_headers and alt_within(element):
            lines = [alt_within(element)]  # Such as a picture of a tick.
        # A cell that is styled as a block has put its lines in the row, and keeps its place.
        if row.lines:
            row.cells.append(row.trimmed())
            row.lines = []
        # A span of 0 is of all the rows that are left.
        rows = number_in(element, "rowspan", 1) or 1_000_000
        (table.grid or Grid()).place(row.cells, lines, number_in(element, "colspan", 1), rows)


def _box_of(item: Element) -> str:
    """The box that a style sheet draws from an attribute, as Quill's does."""
    if item.matches("[data-list=checked], [aria-checked=true], ul[data-checked=true] > *"):
        return f"{TICKED} "
    if item.matches("[data-list=unchecked], [aria-checked=false], ul[data-checked=false] > *"):
        return f"{UNTICKED} "
    return ""
