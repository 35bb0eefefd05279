"""The visible part of a tree, step by step, for readers that stop early or leave more out."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from turbohtml import Comment, Element, Node, Text

from .judge import UNSETTLED, Judge
from .rules import LEFT_OUT, MARKER, SET_ASIDE, Rules
from .visible import INVISIBLE, LINE_BREAK, ROLES

# The role, the node, and whether this is the node's end.
Step = tuple[str, Any, bool]
TEXT = "text"
NOT_ENTERED = frozenset({LINE_BREAK, LEFT_OUT, SET_ASIDE, MARKER})

# WordPress's "<!--more-->" or "<!--more Read on-->", and TinyMCE's "<!-- pagebreak -->".
_is_marker = re.compile(r"more(?:\s|$)|\s*(?:more|pagebreak)\s*$", re.I).match
# WordPress writes two of these for each block, so they are ruled out first.
_BLOCK_COMMENTS = (" wp:", " /wp:")


def walk(root: Element, rules: Rules, is_whole: bool = True) -> Iterator[Step]:
    """Each text node, and the start and the end of each visible element that has a role.

    An element that is `NOT_ENTERED` has no end. If the tree is that of a prefix, the walk stops
    at an element whose role later input could change.
    """
    judge = None
    outer: list[tuple[Iterator[Node], Element, str | None]] = []
    children = iter(root)
    while True:
        for node in children:
            if type(node) is Text:
                yield TEXT, node, False
            elif type(node) is Element:
                tag = node.tag
                if (node.attrs or tag in rules.by_tag) and (found := rules.candidates(node, tag)):
                    judge = judge or Judge(root, is_whole)
                    if (role := judge.role_of(node, found)) is UNSETTLED:
                        return
                else:
                    role = ROLES.get(tag)
                if role is not None:
                    if role is INVISIBLE:
                        continue
                    yield role, node, False
                    if role in NOT_ENTERED:
                        continue
                outer.append((children, node, role))
                children = iter(node)
                break
            elif rules.has_markers and type(node) is Comment:
                if (data := node.data).startswith(_BLOCK_COMMENTS):
                    continue
                if _is_marker(data):
                    yield MARKER, node, False
                elif data == "[if !supportLists]":
                    _pass_over_list_marker(node, children)
        else:
            if not outer:
                return
            children, element, role = outer.pop()
            if role is not None:
                yield role, element, True


def _pass_over_list_marker(start: Comment, siblings: Iterator[Node]) -> None:
    """Word writes a list's bullet or number as text, between two comments."""
    for count, node in enumerate(islice(start.next_siblings, 4), 1):
        if type(node) is Comment and node.data == "[endif]":
            list(islice(siblings, count))
            return
