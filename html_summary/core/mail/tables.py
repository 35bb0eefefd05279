"""Cells side by side, each in its column."""

from itertools import zip_longest
from unicodedata import east_asian_width

# A wider table would wrap, so its columns are not lined up.
_WIDEST = 76
_MOST_COLUMNS = _WIDEST // 2

# A row with one line in each cell stays a list of those until its table ends. "" is a blank line.
Row = list[str]
Lines = list[str | Row]


class Grid:
    """Which columns of a table's next row are taken by cells from the rows above."""

    def __init__(self) -> None:
        self._rows_left: dict[int, int] = {}

    def place(self, row: list[Lines], cell: Lines, columns: int, rows: int) -> None:
        while len(row) in self._rows_left:
            row.append([])
        first = len(row)
        row += [cell, *[[]] * (min(columns, _MOST_COLUMNS) - 1)]
        if rows > 1:
            self._rows_left.update(dict.fromkeys(range(first, min(len(row), _MOST_COLUMNS)), rows))

    def end_row(self, *, is_last_of_its_group: bool) -> None:
        spans = () if is_last_of_its_group else self._rows_left.items()
        self._rows_left = {column: rows - 1 for column, rows in spans if rows > 1}


def add_row(cells: list[Lines], lines: Lines) -> None:
    """Cells of one line each stay side by side. Any others only lay the mail out."""
    filled = [cell for cell in cells if cell]
    follows_a_row = len(cells) > 1 and lines and isinstance(lines[-1], list)
    if (len(filled) > 1 or (filled and follows_a_row)) and all(len(cell) == 1 for cell in filled):
        lines.append(["".join(lined_up(cell)) for cell in cells])
        return
    for cell in filled:
        add_blank_line(lines)
        lines += cell
        add_blank_line(lines)


def add_blank_line(lines: Lines) -> None:
    if not lines or lines[-1] != "":
        lines.append("")


def lined_up(lines: Lines) -> list[str]:
    """The lines as text, with the rows among them in columns."""
    rows = [line for line in lines if isinstance(line, list)]
    widths: list[int] = []
    if rows and max(map(len, rows)) < _WIDEST:
        widths = [max(map(_width, column)) for column in zip_longest(*rows, fillvalue="")]
    fits = 0 < sum(width + 2 for width in widths if width) <= _WIDEST + 2

    write = _in_columns if fits else _without_columns
    return [write(line, widths) if isinstance(line, list) else line for line in lines]


def _in_columns(row: Row, widths: list[int]) -> str:
    padded = [(cell, width) for cell, width in zip(row, widths, strict=False) if width]
    return "  ".join(cell + " " * (width - _width(cell)) for cell, width in padded).rstrip()


def _without_columns(row: Row, widths: list[int]) -> str:
    """A dash stands for an empty cell before a full one, so that a reader can count the columns."""
    last = max((at for at, cell in enumerate(row) if cell), default=0)
    cells = enumerate(row[: last + 1])
    return "  ".join(cell or "-" for at, cell in cells if cell or (widths and widths[at]))


def _width(text: str) -> int:
    if text.isascii() or len(text) > _WIDEST:
        return len(text)
    return len(text) + sum(east_asian_width(each) in "WF" for each in text)
