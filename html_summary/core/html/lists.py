"""The number, the label and the depth that a reader sees for each item of a list."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from turbohtml import Element

from .styles import style_of
from .visible import INVISIBLE, role_of

BULLET, NO_LABEL = "bullet", "none"

# By CSS's list-style-type. The others are named as by the ``type`` attribute.
_KINDS = {
    **dict.fromkeys(("disc", "circle", "square"), BULLET),
    **dict.fromkeys(("decimal", "decimal-leading-zero"), "1"),
    **dict.fromkeys(("lower-alpha", "lower-latin"), "a"),
    **dict.fromkeys(("upper-alpha", "upper-latin"), "A"),
    "lower-roman": "i",
    "upper-roman": "I",
    "none": NO_LABEL,
}
_QUILL_INDENT = re.compile(r"\bql-indent-([1-9])")
_WHOLE_NUMBER = re.compile(r"\s*([-+]?[0-9]{1,9})(?![0-9])")
_ROMAN_DIGITS = ("", "a", "aa", "aaa", "ab", "b", "ba", "baa", "baaa", "ac")


class Item(NamedTuple):
    kind: str  # BULLET, NO_LABEL, or one of 1, a, A, i and I.
    number: int
    depth: int  # Quill writes nested lists as one, and each item says how deep it is.

    @property
    def is_numbered(self) -> bool:
        return self.kind not in (BULLET, NO_LABEL)

    @property
    def numeral(self) -> str:
        """The number as its kind writes it: "4", "d" or "IV"."""
        if self.kind in "aA" and self.number > 0:
            numeral = _in_letters(self.number)
        elif self.kind in "iI" and 0 < self.number < 4000:
            numeral = _in_roman(self.number)
        else:
            return str(self.number)
        return numeral.upper() if self.kind.isupper() else numeral


class Items(dict[Element, Item]):
    """The items of one document. Each list is counted when the first of its items is asked for."""

    def __missing__(self, element: Element) -> Item:
        owner = element.parent
        while isinstance(owner, Element) and owner.tag == "div" and owner.closest("ol, ul"):
            owner = owner.parent
        if isinstance(owner, Element):
            self.update(_items_of(owner))
        return self.setdefault(element, Item(BULLET, 1, 0))


def _items_of(parent: Element) -> Iterator[tuple[Element, Item]]:
    """https://html.spec.whatwg.org/multipage/grouping-content.html#ordinal-value"""
    usual_kind = kind_of(parent) or ("1" if parent.tag == "ol" else BULLET)
    step = -1 if "reversed" in parent.attrs else 1
    # The next number at each depth.
    upcoming = [first_number(parent)]
    for element in _visible_items(parent):
        indent = _QUILL_INDENT.search(element.attr("class") or "")
        depth = int(indent[1]) if indent else 0
        upcoming = (upcoming + [1] * depth)[: depth + 1]
        number = number_in(element, "value", upcoming[depth])
        kind = kind_of(element) or usual_kind
        if depth and kind == "1":
            kind = "1ai"[depth % 3]  # As Quill's style sheet has it.
        item = Item(kind, number, depth)
        # An item with no label still counts, unless it is one of Quill's bullets.
        if element.attr("data-list") in (None, "ordered"):
            upcoming[depth] = number + step
        yield element, item


def first_number(parent: Element) -> int:
    usual = len(_visible_items(parent)) if "reversed" in parent.attrs else 1
    return number_in(parent, "start", usual)


def _visible_items(parent: Element) -> list[Element]:
    """Also those that an editor has wrapped in a div."""
    items, unseen = [], list(parent)[::-1]
    while unseen:
        child = unseen.pop()
        if isinstance(child, Element) and role_of(child) is not INVISIBLE:
            if child.tag == "li":
                items.append(child)
            elif child.tag == "div" and parent.tag in ("ol", "ul"):
                unseen += list(child)[::-1]
    return items


def number_in(element: Element, attribute: str, default: int) -> int:
    found = _WHOLE_NUMBER.match(element.attr(attribute) or "")
    return int(found[1]) if found else default


def kind_of(element: Element) -> str | None:
    """The kind that a list or an item asks for, if any."""
    # Quill writes every list as an <ol>, and says in each item what kind it is.
    if element.attr("data-list") not in (None, "ordered"):
        return BULLET
    style = style_of(element)
    for word in style.get("list-style-type", style.get("list-style", "")).split():
        if word in _KINDS:
            return _KINDS[word]
    kind = element.attr("type")
    return kind if kind in ("1", "a", "A", "i", "I") else None


def _in_letters(number: int) -> str:
    """After z comes aa."""
    letters = ""
    while number:
        number, place = divmod(number - 1, 26)
        letters = chr(ord("a") + place) + letters
    return letters


def _in_roman(number: int) -> str:
    """Each decimal digit has one shape, in the letters for one, five and ten of its place."""
    places = zip(f"{number:04}", ("m??", "cdm", "xlc", "ivx"), strict=True)
    return "".join(
        _ROMAN_DIGITS[int(digit)].translate(str.maketrans("abc", letters))
        for digit, letters in places
    )
