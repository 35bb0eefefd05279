"""Rules that give some elements another role, and an index that finds an element's rules."""

import re
from collections.abc import Callable, Iterable
from itertools import chain
from typing import NamedTuple

from turbohtml import Element

from ..html import formulas, rewriting, visible
from ..html.styles import read_style
from ..html.visible import OTHER_BLOCK

# The roles that only a rule gives.
INLINE = "inline"  # It changes nothing, but lets a reader see where the element starts and ends.
LEFT_OUT = "left out"  # Clutter, which is no part of the story.
SET_ASIDE = "set aside"  # A part of the story that is no prose, such as code.
WITHHELD = "withheld"  # A part of the story that is not for every reader, such as a spoiler.
MARKER = "marker"  # Where the author wants the summary to end.
END_OF_STORY = "end of story"  # All that follows is clutter.

# If two rules match one element, the later role in this list wins.
_ROLES = [None, INLINE, OTHER_BLOCK, SET_ASIDE, LEFT_OUT, WITHHELD, MARKER, END_OF_STORY]

# Any pseudo-class but these may depend on what follows, as :has() and :last-child do. A colon
# in an attribute's value, as in [href^="mailto:"], starts none.
_LOOKS_AHEAD = re.compile(r":(?!not\(|is\(|where\(|first-|nth-child\(|nth-of-type\(|[^\[]*\])")
selector_looks_ahead = _LOOKS_AHEAD.search

# What a selector is filed under: its first class, id or attribute, else its tag. In "p.caption"
# that is the class "caption", and in 'a[href^="#"]' it is the attribute "href" with the text "#".
_KEY = re.compile(
    r"(?P<tag>[a-z][a-z0-9-]*)?(?:\.(?P<class>[\w-]+)|#(?P<id>[\w-]+)"
    r"""|\[(?P<name>[a-z-]+)(?:[*^$~]?=["']?(?P<text>[^"'\]]+?)["']?(?: i)?)?\])?"""
)
_INNERMOST_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
# Bounds on the time and the memory that attribute values take.
_LONGEST_CLASS_READ = 1000
_LONGEST_KEPT = _MOST_KEPT = 500


class Rule(NamedTuple):
    """An element that matches one of the selectors, and passes the test, gets the role.

    A selector starts with the element itself, so write ``.ln:is(pre *)`` for ``pre .ln``.
    """

    source: str
    selectors: str
    test: Callable[[Element], object] | None = None
    role: str | None = LEFT_OUT
    # Whether an element that fails the test would fail it with any more content. Then a prefix
    # need not hold the end of a long one.
    failure_is_final: bool = False


class Candidate(NamedTuple):
    """One selector of a rule."""

    selector: str
    rule: Rule
    # Whether more content in the element could change the verdict. Any test may read the content.
    looks_ahead: bool


# For what `visible.role_of` and `rewriting.rewrite` must be asked about. It gives no role itself.
_ASK = Rule("HTML", "*", role=None)
# How these are rewritten depends on all that is in them.
_REWRITTEN_WHOLE = [
    *("sup", "sub", "[style*=super i]", "[style*=sub i]", 'script[type^="math/tex"]'),
    *formulas.TAGS,
    *(f".{name}" for name in formulas.CLASSES),
]
_ALWAYS_ASKED = [
    *("dialog", "[hidden]", "[popover]", *visible.STRUCK_TAGS),
    *(f"img.{name}" for name in formulas.PICTURE_CLASSES),
]


def _style_matters(written: str) -> bool:
    style = read_style(written)
    return visible.style_changes_role(style) or rewriting.style_rewrites(style)


_ASKED_IF: dict[str, Callable[[str], bool]] = {"style": _style_matters, "alt": rewriting.is_emoji}


class Rules:
    """Tables of rules, indexed. Trying each selector on each element would be far slower."""

    def __init__(self, *tables: Iterable[Rule]) -> None:
        self.by_tag: dict[str, tuple[Candidate, ...]] = {}
        self.by_attribute = {name: _ByValue(name) for name in _ASKED_IF}
        for selector in _ALWAYS_ASKED:
            self._add(Candidate(selector, _ASK, looks_ahead=False))
        for selector in _REWRITTEN_WHOLE:
            self._add(Candidate(selector, _ASK, looks_ahead=True))
        rules = list(chain(*tables))
        self.has_markers = any(rule.role is MARKER for rule in rules)
        for rule in rules:
            for selector in selectors_of(rule):
                looks_ahead = bool(rule.test or selector_looks_ahead(selector))
                self._add(Candidate(selector, rule, looks_ahead))

    def _add(self, candidate: Candidate) -> None:
        key = _KEY.match(candidate.selector)
        if key is None or not key[0] or re.search(r"[\s>+~]", _outline(candidate.selector)):
            raise ValueError(
                f"the selector {candidate.selector!r} cannot be indexed. It must start with the"
                " element's own tag, class, id or attribute, as '.promo:is(.sidebar *)' does"
            )
        name = key["name"] or (key["class"] and "class") or (key["id"] and "id")
        if not name:
            self.by_tag[key["tag"]] = (*self.by_tag.get(key["tag"], ()), candidate)
            return
        index = self.by_attribute.setdefault(name, _ByValue(name))
        if key["name"]:
            index.by_text.append(((key["text"] or "").lower(), candidate))
        else:
            index.by_word.setdefault(key["class"] or key["id"], []).append(candidate)

    def candidates(self, element: Element, tag: str) -> tuple[Candidate, ...]:
        """The selectors that the element may match. Most often there are none."""
        found = self.by_tag.get(tag, ())
        names, by_attribute = element.attrs, self.by_attribute
        for name in names if len(names) < 20 else by_attribute:
            if name in by_attribute and (value := element.attr(name)) is not None:
                found += by_attribute[name][value]
        return found

    def waits_for_the_end_of(self, element: Element) -> bool:
        """Whether more content could change the element's role, or how it is rewritten."""
        return any(
            looks_ahead and (not rule.failure_is_final or _applies(selector, rule, element))
            for selector, rule, looks_ahead in self.candidates(element, element.tag)
        )


def role_among(candidates: tuple[Candidate, ...], element: Element) -> str | None:
    """The role that the rules give the element, if any."""
    role = None
    for selector, rule, _ in candidates:
        if _ROLES.index(rule.role) > _ROLES.index(role) and _applies(selector, rule, element):
            role = rule.role
    return role


def matches_of(rules: Iterable[Rule], root: Element) -> list[Element]:
    """The elements that the rules are about, for a reader that does not walk."""
    found = ((rule, element) for rule in rules for element in root.select(rule.selectors))
    return [element for rule, element in found if rule.test is None or rule.test(element)]


def selectors_of(rule: Rule) -> list[str]:
    """In "a:not(b, c), d" there are two."""
    selectors, start = [], 0
    for outline in _outline(rule.selectors).split(","):
        selectors.append(rule.selectors[start : start + len(outline)].strip())
        start += len(outline) + 1
    return selectors


def _outline(selectors: str) -> str:
    """The selectors with whatever is in brackets blotted out: "a:not______, d"."""
    count = 1
    while count:
        selectors, count = _INNERMOST_BRACKETS.subn(lambda found: "_" * len(found[0]), selectors)
    return selectors


def _applies(selector: str, rule: Rule, element: Element) -> bool:
    return element.matches(selector) and (rule.test is None or bool(rule.test(element)))


class _ByValue(dict[str, tuple[Candidate, ...]]):
    """The candidates for each value of one attribute. A site uses the same few over and over."""

    def __init__(self, name: str) -> None:
        self.is_asked_about = _ASKED_IF.get(name)
        self.by_word: dict[str, list[Candidate]] = {}
        self.by_text: list[tuple[str, Candidate]] = []

    def __missing__(self, value: str) -> tuple[Candidate, ...]:
        lower = value.lower()
        found = [candidate for text, candidate in self.by_text if text in lower]
        for word in value[:_LONGEST_CLASS_READ].split() if self.by_word else ():
            found += self.by_word.get(word, ())
        if self.is_asked_about and self.is_asked_about(value):
            found.append(Candidate("*", _ASK, looks_ahead=False))
        if len(self) >= _MOST_KEPT:
            self.clear()
        if len(value) <= _LONGEST_KEPT:
            self[value] = tuple(found)
        return tuple(found)


VISIBLE = Rules()
