"""The steps of a walk, gathered into blocks of text."""

import sys
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass

from turbohtml import Element, Node, Text

from ..text.whitespace import one_line
from .rules import INLINE, MARKER, SET_ASIDE, VISIBLE, Rules
from .visible import BLOCKS, DIVISION, HEADING, LINE_BREAK, PARAGRAPH
from .walk import NOT_ENTERED, TEXT, Step, walk

# How far past what is wanted the start of a block goes, since tidying makes it shorter.
_SPARE = 25
_CONTAINERS = BLOCKS - {PARAGRAPH, DIVISION}
_NOT_SHOWN = NOT_ENTERED - {LINE_BREAK}
_EDGES = BLOCKS | _NOT_SHOWN


@dataclass(slots=True)
class Block:
    """A paragraph, a heading, an item or a row: the text between two edges."""

    # As written, with a space for each <br> and around each cell.
    text: str
    # Its text nodes, and the elements in it that the caller wants noted, such as <br>.
    nodes: list[Node]
    # The nearest block around it that is no p or div, or the second of two <br> before it.
    # Two blocks with the same one may be two lines of one sentence.
    container: Node | None
    is_heading: bool
    # False for the start of a block, which comes again when more of it is read.
    is_complete: bool = True
    # How long the line was that a reader joined it to.
    place: int = 0


def blocks(
    steps: Iterable[Step], wanted: int = sys.maxsize, noted: Container[str] = ()
) -> Iterator[Block | str]:
    """Each block that has nodes, with `MARKER` or `SET_ASIDE` where the walk met one.

    A caller that wants only so many characters also gets the start of the block that holds the
    last of them, and a longer start each time it asks for more.
    """
    parts: list[str] = []
    nodes: list[Node] = []
    container: Node | None = None
    outer: list[tuple[Node | None, bool]] = []
    is_heading = after_break = False
    size = -_SPARE
    for role, node, is_end in steps:
        if role is TEXT:
            if not (data := node.data).isspace():
                parts.append(data)
                nodes.append(node)
                after_break = False
                size += len(data)
                while size >= wanted:
                    start = "".join(parts)[: wanted - size or None]
                    yield Block(start, nodes, container, is_heading, is_complete=False)
                    wanted += wanted // 2
            elif nodes:
                parts.append(data)
                nodes.append(node)
            continue
        if role in _EDGES or (role is LINE_BREAK and after_break):
            if nodes:
                yield Block("".join(parts), nodes, container, is_heading)
                parts, nodes, after_break = [], [], False
            if role in _CONTAINERS:
                if is_end:
                    container, is_heading = outer.pop()
                else:
                    outer.append((container, is_heading))
                    container, is_heading = node, is_heading or role is HEADING
            elif role is LINE_BREAK:
                container = node
            elif role is MARKER or role is SET_ASIDE:
                yield role
        elif parts and role is not INLINE:
            parts.append(" ")
            after_break = role is LINE_BREAK
        if noted and not is_end and role not in _NOT_SHOWN and node.tag in noted:
            nodes.append(node)
    if nodes:
        yield Block("".join(parts), nodes, container, is_heading)


def first_blocks(root: Element, rules: Rules, wanted: int = sys.maxsize) -> Iterator[Block]:
    """The blocks that hold about so many characters."""
    for block in blocks(walk(root, rules), wanted):
        if isinstance(block, Block):
            yield block
            if not block.is_complete:
                return


def all_text(root: Element, rules: Rules = VISIBLE) -> str:
    """All of the text, on one line."""
    if len(root) == 1 and type(only := root[0]) is Text:
        return one_line(only.data)
    return one_line(" ".join(block.text for block in first_blocks(root, rules)))
