"""Changing a tree where a reader sees something else than what is written.

So 2<sup>8</sup> becomes 2⁸, a formula becomes a line, and a kept line end becomes a <br>. Rules
may no longer match what was rewritten, so each pass over a document needs a tree of its own.
"""

import re
from html import escape

from turbohtml import Element, Text

from ..text.characters import DIGIT
from ..text.whitespace import BLANK_LINES
from . import formulas
from .formulas.notation import SMALL_FORMS, is_exponent, is_number
from .lists import number_in
from .styles import Style, style_of
from .visible import (
    INVISIBLE,
    LINE_BREAK,
    PREFORMATTED,
    ROLES,
    STRUCK_TAGS,
    role_of,
    short_text,
    strikes,
    texts_beside,
)

# `rewrite` is for the elements with these tags, with a formula's class, or with a style that
# `style_rewrites`.
TAGS = ("img", "sup", "sub", "script", *STRUCK_TAGS, *formulas.TAGS)
# What stands where something was taken out of a line. The story's rules take it for clutter.
HOLE = "html-summary-hole"

_CHILDREN_ARE_BLOCKS = frozenset("flex grid inline-flex inline-grid".split())
_KEEPS_LINES = frozenset("pre pre-wrap pre-line break-spaces preserve preserve-breaks".split())
_SHIFTS = {"super": "sup", "sub": "sub"}
_LONGEST_NUMBER = 24
_LONGEST_PRICE = 200  # With its words, such as "Regular price was".
# One emoji with its joiners and selectors, such as "💚", or a keycap, such as "1️⃣".
_EMOJI = re.compile(
    "[\U0001f000-\U0001faff\u231a-\u23ff\u2600-\u27bf\u2b05-\u2b55]"
    "[\u200d\ufe0f\U000e0020-\U000e007f]* ?|.[\ufe0f\u20e3]+ ?"
)
# A digit, perhaps after a short unit: "30", "€30" or "US$30", but not ", 30".
_starts_with_a_number = re.compile(rf"[A-Z]{{0,2}}[^\w\s,;()=+/]?{DIGIT}").match


def rewrite(element: Element) -> None:
    """Rewrite one visible element, before anything inside it."""
    tag, style = element.tag, style_of(element)
    if formulas.is_formula(element):
        formulas.flatten(element)
        _set_number_apart(element)
    elif tag == "img":
        _show_emoji(element)
    elif tag in SMALL_FORMS:
        _make_number_small(element, tag)
    elif tag in STRUCK_TAGS or (style and strikes(style)):
        _set_number_apart(element)
    if not style:
        return
    if style.get("vertical-align") in _SHIFTS:
        _make_number_small(element, _SHIFTS[style["vertical-align"]])
    if style.get("display") in _CHILDREN_ARE_BLOCKS and tag != "table":
        _make_children_blocks(element)
    if _white_space(style) in _KEEPS_LINES and ROLES.get(tag) is not PREFORMATTED:
        _make_line_ends_breaks(element)


def style_rewrites(style: Style) -> bool:
    return (
        style.get("vertical-align") in _SHIFTS
        or style.get("display") in _CHILDREN_ARE_BLOCKS
        or _white_space(style) in _KEEPS_LINES
        or strikes(style)
    )


def apply_skip(root: Element, skip: str | None) -> Element:
    """The tree, less what the selector matches."""
    if skip:
        leave_out(root.select(skip))
    return root


def leave_out(elements: list[Element]) -> None:
    for element in elements:
        role = role_of(element)
        if role is None or role is INVISIBLE:
            empty = Element(HOLE)
        elif role is LINE_BREAK or element.tag not in ROLES:
            empty = Element("div")
        else:
            # It still parts the words around it, and keeps its number or its column.
            empty = Element(element.tag, {"colspan": str(number_in(element, "colspan", 1))})
        element.replace_with(empty)


def is_emoji(text: str) -> bool:
    return not text.isascii() and bool(_EMOJI.match(text)) and not _EMOJI.sub("", text)


def _show_emoji(image: Element) -> None:
    """WordPress stores emoji as images."""
    alt = image.attr("alt") or ""
    if is_emoji(alt):
        image.tag, image.text = "span", alt


def _make_number_small(element: Element, form: str) -> None:
    """In small type, 2⁸ does not become 28, nor 2ⁿ 2n."""
    text = short_text(element, _LONGEST_NUMBER) or ""
    if is_number(text) or (form == "sup" and is_exponent(text)):
        for node in element.descendants:
            if isinstance(node, Text):
                node.data = node.data.translate(SMALL_FORMS[form])
        if element.tag == form:
            element.tag = "span"


def _set_number_apart(element: Element) -> None:
    """A struck 20 and the 30 after it would be 2030, and a 3 and the fraction after it 31/2."""
    text = short_text(element, _LONGEST_PRICE) or ""
    if not any(map(str.isnumeric, text)):
        return
    # A currency's sign may be in an element of its own.
    after = "".join(node.data[:4] for node in texts_beside(element, after=True))
    backwards = "".join(node.data[:-5:-1] for node in texts_beside(element, after=False))
    if _starts_with_a_number(after):
        element.append(Text(" "))
    if _starts_with_a_number(backwards):
        element.insert(0, Text(" "))


def _make_children_blocks(container: Element) -> None:
    for child in list(container):
        if isinstance(child, Element) and child.tag not in ROLES:
            child.wrap(Element("section"))


def _make_line_ends_breaks(element: Element) -> None:
    inside = [element] if any("\n" in text for text in element.strings) else []
    for parent in inside:
        for child in list(parent):
            if isinstance(child, Text) and "\n" in child.data:
                text = BLANK_LINES.sub("\n\n", child.data)
                child.wrap(Element("span")).set_inner_html(escape(text).replace("\n", "<br>"))
            elif (
                isinstance(child, Element)
                and ROLES.get(child.tag) not in (PREFORMATTED, INVISIBLE)
                and _white_space(style_of(child)) == "inherit"
            ):
                inside.append(child)


def _white_space(style: Style) -> str:
    return style.get("white-space-collapse") or style.get("white-space", "inherit")
