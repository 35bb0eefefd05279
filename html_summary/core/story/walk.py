"""The visible part of a tree, step by step, for readers that stop early or leave more out."""

import re
from collections.abc import Iterator
from typing import Any

from turbohtml import Comment, Element, Node, Text

from ..html import visible
from ..html.rewriting import rewrite
from ..html.visible import INVISIBLE, LINE_BREAK, ROLES
from .prefixes import CUT, NeedsMore
from .questions import has_text
from .rules import END_OF_STORY, INLINE, LEFT_OUT, MARKER, SET_ASIDE, WITHHELD, Rules, role_among

# The role, the node, and whether this is the node's end.
Step = tuple[str, Any, bool]
TEXT = "text"
PASSED_OVER = frozenset({LEFT_OUT, SET_ASIDE, WITHHELD, MARKER, END_OF_STORY})

# WordPress's "<!--more-->" or "<!--more Read on-->", and TinyMCE's "<!-- pagebreak -->".
_is_marker = re.compile(r"more(?:\s|$)|\s*(?:more|pagebreak)\s*$", re.I).match


def walk(root: Element, rules: Rules, *, rewrites: bool = True) -> Iterator[Step]:
    """Each text node, and the start and the end of each visible element that has a role.

    A line break has no end. An element that is `PASSED_OVER` gives one such step in place of its
    content, so a block that is left out still parts the words around it.

    Unless told not to, it rewrites each element that it enters, so a tree serves one walk.
    """
    outer: list[tuple[Iterator[Node], Element, str | None]] = []
    children = iter(root)
    while True:
        for node in children:
            if type(node) is Text:
                yield TEXT, node, False
            elif type(node) is Element:
                tag = node.tag
                candidates = (node.attrs or tag in rules.by_tag) and rules.candidates(node, tag)
                role = visible.role_of(node) if candidates else ROLES.get(tag)
                if role is INVISIBLE:
                    continue
                if candidates:
                    given = role_among(candidates, node)
                    if given in PASSED_OVER:
                        yield from _steps_past(node, role, given)
                        continue
                    role = (role or given) if given is INLINE else (given or role)
                    if rewrites:
                        rewrite(node)
                if role is not None:
                    yield role, node, False
                    if role is LINE_BREAK:
                        continue
                outer.append((children, node, role))
                children = iter(node)
                break
            elif type(node) is Comment:
                data = node.data
                if data == CUT:
                    raise NeedsMore
                if rules.has_markers and _is_marker(data):
                    yield MARKER, node, False
        else:
            if not outer:
                return
            children, element, role = outer.pop()
            if role is not None:
                yield role, element, True


def _steps_past(element: Element, own_role: str | None, given: str) -> list[Step]:
    if given is SET_ASIDE and not has_text(element):
        given = LEFT_OUT  # Nothing of the story is missing.
    step = (given, element, False)
    # A reader that met a picture's edges would take the picture to be shown.
    if own_role is None or own_role is LINE_BREAK or element.tag == "img":
        return [step]
    return [(own_role, element, False), step, (own_role, element, True)]
