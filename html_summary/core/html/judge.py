"""The role of an element that some rule may be about, and whether it is too early to say."""

from itertools import chain

from turbohtml import Element, Node, Text

from . import visible
from .parsing import last_descendants
from .rules import INLINE, LEFT_OUT, MARKER, SET_ASIDE, Candidate
from .visible import BLOCKS, CELL, INVISIBLE, OTHER_BLOCK

# The role of an element in a prefix, if later input could change it.
UNSETTLED = "unsettled"

# If two rules match one element, the stronger role wins.
_STRENGTH = {None: 0, INLINE: 1, OTHER_BLOCK: 2, SET_ASIDE: 3, LEFT_OUT: 4, MARKER: 5}


class Judge:
    """One for each walk of a tree."""

    def __init__(self, root: Element, is_whole: bool) -> None:
        self._root = root
        self._unsettled: set[Node] | None = set() if is_whole else None

    def role_of(self, element: Element, candidates: tuple[Candidate, ...]) -> str | None:
        given = None
        for selector, test, role, looks_ahead in candidates:
            if looks_ahead:
                if self._unsettled is None:
                    self._unsettled = _unsettled_in(self._root)
                if element in self._unsettled:
                    return UNSETTLED
            is_stronger = _STRENGTH[role] > _STRENGTH[given]
            if is_stronger and element.matches(selector) and (test is None or test(element)):
                given = role
        role = visible.role_of(element)
        if given is None or role is INVISIBLE or (given is INLINE and role):
            return role
        # Only a block that is left out still parts the words around it.
        return INVISIBLE if given is LEFT_OUT and role not in BLOCKS and role is not CELL else given


def _unsettled_in(root: Element) -> set[Node]:
    """The elements of a prefix that may be open still, or that no text follows yet."""
    spine = [root, *last_descendants(root)]
    found = set(spine)
    for node in spine:
        # What strays into an open table is put in front of it, and may be open too.
        if type(node) is Element and node.tag == "table" and (before := node.previous_sibling):
            found.update([before, *last_descendants(before)])
    for node in chain(spine[-1:], spine[-1].preceding):
        if type(node) is Text and not node.data.isspace():
            return found.union(node.ancestors)
    return found
