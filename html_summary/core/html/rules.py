"""Rules that give some elements another role, and an index that finds an element's rules."""

import re
from collections.abc import Callable, Iterable
from itertools import chain
from typing import NamedTuple

from turbohtml import Element

from . import visible

# The roles that only a rule gives. `INLINE` changes nothing, but lets a reader note the element.
LEFT_OUT, SET_ASIDE, MARKER, INLINE = "left out", "set aside", "marker", "inline"

# Any pseudo-class but these may depend on what follows, as :has() and :last-child do. A colon
# in an attribute's value, as in [href^="mailto:"], starts none.
_LOOKS_AHEAD = re.compile(r":(?!not\(|is\(|where\(|first-|nth-child\(|nth-of-type\(|[^\[]*\])")
selector_looks_ahead = _LOOKS_AHEAD.search

# The first class, id or attribute of a selector, else its tag. In "p.caption" that is the class
# "caption", and in 'a[href^="#"]' it is the attribute "href" with the text "#".
_KEY = re.compile(
    r"(?P<tag>[\w-]*)(?:\.(?P<class>[\w-]+)|#(?P<id>[\w-]+)"
    r"""|\[(?P<name>[\w-]+)(?:[*^$~]?="?(?P<text>[^"\]]+?)"?(?: i)?)?\])?"""
)
# A comma that is in no brackets: in "a:not(b, c), d", the second.
_COMMA = re.compile(r",\s*(?![^(]*\))")
# Bounds on the time and the memory that attribute values take.
_LONGEST_READ, _MOST_KEPT = 1000, 2000


class Rule(NamedTuple):
    """An element that matches one of the selectors, and passes the test, gets the role.

    A selector starts with the element itself, so write ``.ln:is(pre *)`` for ``pre .ln``.
    """

    source: str
    selectors: str
    test: Callable[[Element], object] | None = None
    role: str | None = LEFT_OUT


class Candidate(NamedTuple):
    """One selector of a rule."""

    selector: str
    test: Callable[[Element], object] | None
    role: str | None
    # Whether later input could change the verdict. Any test is taken to read the content.
    looks_ahead: bool


def _reads_content(element: Element) -> bool:
    """A test that only makes its rule look ahead."""
    return True


# These give no role. They only make a walk ask `visible.role_of`, and wait where it must.
_ASK = Candidate("*", None, None, looks_ahead=False)
_VISIBLE = [
    Rule("HTML", "dialog", role=None),
    Rule("numbers and formulas", visible.DEPENDS_ON_CONTENT, test=_reads_content, role=None),
    Rule("HTML: stray text moves in front of its table", "table", test=_reads_content, role=None),
]


class Rules:
    """Tables of rules, indexed. Trying each selector on each element would be far slower."""

    def __init__(self, *tables: Iterable[Rule]) -> None:
        self.by_tag: dict[str, tuple[Candidate, ...]] = {}
        self.by_attribute = {name: _ByValue(name) for name in visible.MATTERS}
        rules = [*_VISIBLE, *chain(*tables)]
        self.has_markers = any(rule.role is MARKER for rule in rules)
        for rule in rules:
            for selector in _COMMA.split(rule.selectors):
                looks_ahead = bool(rule.test or selector_looks_ahead(selector))
                self._add(Candidate(selector, rule.test, rule.role, looks_ahead))

    def _add(self, candidate: Candidate) -> None:
        key = _KEY.match(candidate.selector)
        assert key is not None
        if name := key["name"] or (key["class"] and "class") or (key["id"] and "id"):
            index = self.by_attribute.setdefault(name, _ByValue(name))
            if word := key["class"] or key["id"]:
                index.by_word.setdefault(word, []).append(candidate)
            else:
                index.by_text.append(((key["text"] or "").lower(), candidate))
        else:
            self.by_tag[key["tag"]] = (*self.by_tag.get(key["tag"], ()), candidate)

    def candidates(self, element: Element, tag: str) -> tuple[Candidate, ...]:
        """The selectors that the element may match. Most often there are none."""
        found = self.by_tag.get(tag, ())
        names, by_attribute = element.attrs, self.by_attribute
        for name in names if len(names) < 20 else by_attribute:
            if name in by_attribute and (value := element.attr(name)) is not None:
                found += by_attribute[name][value]
        return found

    def may_leave_out(self, root: Element) -> bool:
        """Whether any element matches a selector of clutter, which is quicker than a walk."""
        return any(
            candidate.role is LEFT_OUT and element.matches(candidate.selector)
            for element in root.iter_elements()
            for candidate in self.candidates(element, element.tag)
        )


class _ByValue(dict[str, tuple[Candidate, ...]]):
    """The candidates for each value of one attribute. A site uses the same few over and over."""

    def __init__(self, name: str) -> None:
        self.matters = visible.MATTERS.get(name)
        self.by_word: dict[str, list[Candidate]] = {}
        self.by_text: list[tuple[str, Candidate]] = []

    def __missing__(self, value: str) -> tuple[Candidate, ...]:
        lower = value.lower()
        found = [candidate for text, candidate in self.by_text if text in lower]
        for word in value[:_LONGEST_READ].split() if self.by_word else ():
            found += self.by_word.get(word, ())
        if self.matters and self.matters(value):
            found.append(_ASK)
        if len(self) >= _MOST_KEPT:
            self.clear()
        if len(value) <= _LONGEST_READ:
            self[value] = tuple(found)
        return tuple(found)


VISIBLE = Rules()
