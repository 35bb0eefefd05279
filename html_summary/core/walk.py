"""The visible text of a tree node by node, for those who stop early or leave more out."""

import sys
from collections.abc import Container, Iterator
from typing import NamedTuple

from turbohtml import Comment, Element, Node, Text

from . import visible
from .limits import MAX_CHARACTERS, MAX_DEPTH, too_deep, too_repetitive
from .visible import DIALOG, IMAGE, INVISIBLE, ROLES, SCRIPT, SEPARATING
from .whitespace import MARK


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
    skipped: Container[Node] = (),
    unsettled: Container[str] = (),
    trail: list[Node] | None = None,
) -> Iterator[str]:
    """The text so far: at about ``wanted`` characters, each time it grows by half, and at the end.

    Whitespace is as written, with a form feed at each edge of a block and a `MARK` for each
    ``<!--more-->``. Each node that is read goes on the ``trail``. The walk ends at an element
    with an ``unsettled`` tag that nothing follows, since the input may have left it open.
    """
    roles, tests = view
    text = ""
    stack: list[tuple[Iterator[Node], str]] = []
    children = iter(root)
    attributes_read = 0
    while True:
        for node in children:
            if type(node) is Text:
                data = node.data
                text += data
                if trail is not None:
                    trail.append(node)
                if data.isspace():
                    wanted += len(data)
                while len(text) >= wanted:
                    yield text[:wanted]
                    wanted += wanted // 2
            elif type(node) is Element:
                tag = node.tag
                role = roles.get(tag)
                if tag in unsettled and next(node.following, None) is None:
                    yield text
                    return
                if role is INVISIBLE or (skipped and node in skipped):
                    continue
                if attributes := node.attrs:
                    for name in attributes if len(attributes) < 9 else tests:
                        if name in tests and (value := node.attr(name)) is not None:
                            attributes_read += len(value)
                            if tests[name](value, node):
                                role = INVISIBLE
                    if attributes_read > MAX_CHARACTERS:
                        raise too_repetitive()
                edge = ""
                if role is not None:
                    if role is DIALOG:
                        role = visible.dialog_role(node)
                    if role in SEPARATING:
                        edge = "\f"
                        text += edge
                        wanted += 1
                    elif role is INVISIBLE:
                        continue
                    elif role is IMAGE:
                        visible.show_emoji(node)
                    elif role is SCRIPT:
                        visible.keep_number_apart(node)
                if trail is not None:
                    trail.append(node)
                stack.append((children, edge))
                if len(stack) > MAX_DEPTH:
                    raise too_deep()
                children = iter(node)
                break
            elif type(node) is Comment and visible.is_more_marker(node.data):
                text += MARK
        else:
            if not stack:
                yield text
                return
            children, edge = stack.pop()
            text += edge


def all_text(root: Element, view: View = EVERYTHING, skipped: Container[Node] = ()) -> str:
    return next(walk(root, view, skipped=skipped)).replace(MARK, "")
