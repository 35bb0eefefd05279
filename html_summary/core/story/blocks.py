"""The steps of a walk, gathered into blocks of text."""

import re
import sys
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from typing import Protocol

from turbohtml import Element, Node, Text

from ..html.visible import BLOCKS, CELL, DIVISION, HEADING, LINE_BREAK, PARAGRAPH
from ..text.cutting import Size
from ..text.sentences import FULL_WIDTH
from ..text.whitespace import one_line
from .rules import LEFT_OUT, VISIBLE
from .walk import PASSED_OVER, TEXT, Step, walk

is_address = re.compile(r"(?:https?://|www\.)[!-~]+\Z").match

# Clutter that the words before it may announce, such as an embedded post.
QUOTATION = "quotation"
_QUOTATIONS = frozenset({"blockquote", "figure"})
_CONTAINERS = BLOCKS - {PARAGRAPH, DIVISION}
# How much more is read than is wanted, since tidying makes a text shorter.
_SPARE = 20
# Stands where clutter or a <br> was, until it is known whether a space belongs there.
_SEAM = "\0"
# A seam with all the whitespace around it. A try starts only at the first of a run of spaces.
_AROUND_A_SEAM = re.compile(rf"(?<!\s)\s*+{_SEAM}[\s{_SEAM}]*+")
# As in "voles." and "(voles)", but not in ".NET".
_clings_to_the_word_before = re.compile(rf"[,.){FULL_WIDTH}](?![A-Za-z0-9])").match


@dataclass(slots=True)
class Block:
    """A paragraph, a heading, an item or a row: the text between two edges."""

    text: str
    # Its text nodes, and the elements in it that the caller wants noted, such as <br>.
    nodes: list[Node]
    # The nearest block around it that is no p or div, or the second of two <br> before it.
    # Two blocks with the same one may be two lines of one sentence.
    container: Node | None
    heading: Element | None
    # A gap, such as a spoiler, divides a block. These say whether one is at its start and its end.
    resumes: bool
    breaks_off: bool = False
    # In a line: the place of the space, the separator or the gap before it.
    joint: range = range(0)


class Room(Protocol):
    """The space that a reader has left."""

    @property
    def wanted(self) -> int:
        """How many more characters are likely to fill it."""

    def is_filled_by(self, text: str, /) -> bool: ...


def blocks(
    steps: Iterable[Step], room: Room | None = None, noted: Container[str] = ()
) -> Iterator[Block | str]:
    """Each block that has nodes, once, and the role of each element that the walk passed over.

    A block that fills the ``room`` comes without its rest, which no cut could keep. So a summary of
    one endless paragraph reads no more than any other.
    """
    parts: list[str] = []
    nodes: list[Node] = []
    container: Node | None = None
    heading: Element | None = None
    outer: list[tuple[Node | None, Element | None]] = []
    resumes = after_break = False
    # Whether this block was given out before its end, so that its rest is passed over.
    is_given_out = False
    length, wanted = 0, sys.maxsize
    for role, node, is_end in steps:
        if role is TEXT:
            data = node.data
            if is_given_out or (not nodes and data.isspace()):
                continue
            if room and not length:
                wanted = _SPARE + room.wanted
            parts.append(data)
            nodes.append(node)
            after_break = after_break and data.isspace()
            length += len(data)
            while length > wanted and room and not is_given_out:
                start = _tidied("".join(parts)[:wanted])
                wanted += wanted // 2
                # Only its end can tell whether a paragraph is nothing but an address.
                if (
                    len(start) > len("https://")
                    and room.is_filled_by(start)
                    and not is_address(start)
                ):
                    yield Block(start, nodes, container, heading, resumes)
                    parts, nodes, is_given_out = [], [], True
            continue
        if role is LEFT_OUT:
            parts.append(_SEAM)
            yield QUOTATION if node.tag in _QUOTATIONS else role
        elif role in BLOCKS or role in PASSED_OVER or (role is LINE_BREAK and after_break):
            is_gap = role in PASSED_OVER
            if nodes:
                yield Block(_tidied("".join(parts)), nodes, container, heading, resumes, is_gap)
                nodes = []
            parts, length = [], 0
            resumes, after_break, is_given_out = is_gap, False, False
            if is_gap:
                yield role
            elif role is LINE_BREAK:
                container = node
            elif role in _CONTAINERS and is_end:
                container, heading = outer.pop()
            elif role in _CONTAINERS:
                outer.append((container, heading))
                container, heading = node, heading or (node if role is HEADING else None)
        elif role is LINE_BREAK:
            parts.append(f"{_SEAM} " if parts and parts[-1][-1:] in FULL_WIDTH else " ")
            after_break = bool(nodes) or is_given_out
        elif role is CELL:
            parts.append(" ")
            after_break = False
        if noted and not (is_end or is_given_out or role in PASSED_OVER) and node.tag in noted:
            nodes.append(node)
    if nodes:
        yield Block(_tidied("".join(parts)), nodes, container, heading, resumes)


def first_blocks(steps: Iterable[Step], wanted: int) -> Iterator[Block]:
    """The blocks that hold about so many characters."""
    for block in blocks(steps, Size(wanted)):
        if isinstance(block, Block):
            yield block
            wanted -= len(block.text)
            if wanted <= 0:
                return


def all_text(root: Element) -> str:
    """All of the visible text, on one line."""
    if len(root) == 1 and type(root[0]) is Text:
        return one_line(root.text)
    found = blocks(walk(root, VISIBLE))
    return " ".join(block.text for block in found if isinstance(block, Block) and block.text)


def _tidied(text: str) -> str:
    return one_line(_AROUND_A_SEAM.sub(_closed_up, text) if _SEAM in text else text)


def _closed_up(seam: re.Match[str]) -> str:
    """Clutter leaves no space before a comma, and no space follows a full-width stop."""
    text, (start, end) = seam.string, seam.span()
    # French has a space of its own before these signs.
    touches_a_sign = text[end - 1] == _SEAM and text.startswith((";", ":", "!", "?"), end)
    needs_no_space_after = start > 0 and text[start - 1] in f"({FULL_WIDTH}"
    if _clings_to_the_word_before(text, end) or touches_a_sign or needs_no_space_after:
        return ""
    return seam[0].replace(_SEAM, "")
