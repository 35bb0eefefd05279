"""The visible text of a tree node by node, for those who stop early or leave more out."""

import re
import sys
from collections.abc import Container, Iterator
from typing import NamedTuple

from turbohtml import Comment, Element, Node, Text

from ..text.whitespace import MARK, one_line
from . import visible
from .limits import MAX_CHARACTERS, MAX_DEPTH, too_deep, too_repetitive
from .visible import INVISIBLE, LINES, ROLES, SEPARATING

# WordPress allows a link text after the word, and other generators put spaces around it.
_is_more_marker = re.compile(r"more(?:\s|$)| more\s*$", re.I).match
_MORE_STARTS = frozenset({"mo", "Mo", "MO", " m", " M"})  # Quicker to rule most comments out.


class View(NamedTuple):
    """What a walk leaves out, by tag and by attribute."""

    roles: dict[str, str]
    tests: visible.AttributeTests

    def without(self, tags: str, tests: visible.AttributeTests | None = None) -> "View":
        roles = self.roles | dict.fromkeys(tags.split(), INVISIBLE)
        return View(roles, {**self.tests, **(tests or {})})


EVERYTHING = View(ROLES, visible.HIDING)


def walk(
    root: Element,
    view: View,
    wanted: int = sys.maxsize,
    unsettled: Container[str] = (),
    trail: list[Node] | None = None,
) -> Iterator[str]:
    """The text so far: at about ``wanted`` characters, each time it grows by half, and at the end.

    Whitespace is as written, with a form feed at each edge of a block and a `MARK` for each
    ``<!--more-->``. The ``trail`` becomes the nodes that are read. The walk ends at an element
    with an ``unsettled`` tag that nothing follows, since the input may have left it open.
    """
    roles, tests = view
    if trail:
        trail.clear()
    parts: list[str] = []
    stack: list[tuple[Iterator[Node], str]] = []
    children = iter(root)
    size = attributes_read = 0
    while True:
        for node in children:
            if type(node) is Text:
                parts.append(data := node.data)
                if trail is not None:
                    trail.append(node)
                if not data.isspace():
                    size += len(data)
                    while size >= wanted:
                        # A little more than is wanted costs little, and may save a round.
                        yield "".join(parts)[: wanted - size + 60 if size > wanted + 60 else None]
                        wanted += wanted // 2
            elif type(node) is Element:
                tag = node.tag
                role = roles.get(tag)
                if tag in unsettled and not node.next_sibling and not next(node.following, None):
                    yield "".join(parts)
                    return
                if (attributes := node.attrs) and role is not INVISIBLE:
                    for name in attributes if len(attributes) < 20 else tests:
                        if name in tests and (value := node.attr(name)) is not None:
                            attributes_read += len(value)
                            if tests[name](value, node):
                                role = INVISIBLE
                    if attributes_read > MAX_CHARACTERS:
                        raise too_repetitive()
                edge = ""
                if role in SEPARATING:
                    parts.append(edge := "\f")
                elif role is not None:
                    role = visible.settle(node, role)
                    if role is INVISIBLE:
                        parts.append(_gap_for(node))
                        continue
                    if role is LINES:
                        parts.append(edge := "\f")
                if trail is not None:
                    trail.append(node)
                if len(node):
                    stack.append((children, edge))
                    if len(stack) > MAX_DEPTH:
                        raise too_deep()
                    children = iter(node)
                    break
            elif (
                type(node) is Comment
                and node.data[:2] in _MORE_STARTS
                and _is_more_marker(node.data)
            ):
                parts.append(MARK)
        else:
            if not stack:
                yield "".join(parts)
                return
            children, edge = stack.pop()
            parts.append(edge)


def all_text(root: Element, view: View = EVERYTHING) -> str:
    """All of the text, on one line."""
    return one_line(next(walk(root, view)).replace(MARK, ""))


def remove_skipped(root: Element, skip: str) -> None:
    for element in root.select(skip):
        element.replace_with(Text(_gap_for(element)))


def _gap_for(element: Element) -> str:
    """A block that is seen but left out still parts the words around it."""
    return "\f" if ROLES.get(element.tag) in SEPARATING and not visible.is_hidden(element) else ""
