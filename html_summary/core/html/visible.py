"""The rules for what a reader sees: which elements are invisible, and which are blocks."""

import re
from collections.abc import Callable
from html import escape

from turbohtml import Element, Text

from . import formulas
from .formulas.notation import SMALL_FORMS, is_exponent, is_number
from .styles import PLAIN, read_style

# An element's role is what it does to the text. An inline element, such as <b>, has none.
PARAGRAPH, HEADING, DIVISION, PREFORMATTED = "paragraph", "heading", "division", "preformatted"
OTHER_BLOCK, CELL, LINE_BREAK, INVISIBLE = "other block", "cell", "line break", "invisible"
BLOCKS = frozenset({PARAGRAPH, HEADING, DIVISION, PREFORMATTED, OTHER_BLOCK})

# See https://html.spec.whatwg.org/multipage/rendering.html
_TAGS = {
    PARAGRAPH: "p",
    HEADING: "h1 h2 h3 h4 h5 h6",
    DIVISION: "div",
    PREFORMATTED: "pre listing plaintext xmp",
    OTHER_BLOCK: "address article aside blockquote caption center dd details dialog dir dl dt"
    " fieldset figcaption figure footer form header hgroup hr legend li main menu nav ol optgroup"
    " option search section summary table tr ul",
    CELL: "td th",
    LINE_BREAK: "br",
    INVISIBLE: "head title script style template noscript noframes noembed iframe object applet"
    " video audio canvas select datalist textarea meter progress svg annotation annotation-xml"
    " rt rp rtc",
}
ROLES = {tag: role for role, tags in _TAGS.items() for tag in tags.split()}

# For most elements, `ROLES` is enough. It is not for those with one of these tags, with an
# attribute whose value matters, or that match the selectors. Ask `role_of` about those.
SPECIAL_TAGS = frozenset("dialog img sup sub math mjx-container script".split())
MATTERS: dict[str, Callable[[str], bool]] = {
    "hidden": lambda value: True,
    "popover": lambda value: True,
    "style": lambda value: read_style(value) is not PLAIN,
    "alt": lambda value: is_emoji(value),
}
DEPENDS_ON_CONTENT = f"sup, sub, [style*=super], [style*=sub], {formulas.SELECTORS}"

_CHILDREN_ARE_BLOCKS = frozenset("flex grid inline-flex inline-grid".split())
_ROLE_BY_DISPLAY = {
    **dict.fromkeys("block flow-root list-item flex grid".split(), OTHER_BLOCK),
    **dict.fromkeys("table table-caption table-row table-row-group".split(), OTHER_BLOCK),
    **dict.fromkeys("table-header-group table-footer-group".split(), OTHER_BLOCK),
    "table-cell": CELL,
}
# One emoji with its joiners and selectors, such as "💚", or a keycap, such as "1️⃣".
_EMOJI = re.compile(
    "[\U0001f000-\U0001faff\u231a-\u23ff\u2600-\u27bf\u2b05-\u2b55]"
    "[\u200d\ufe0f\U000e0020-\U000e007f]* ?|.[\ufe0f\u20e3]+ ?"
)
_BLANK_LINES = re.compile(r"\n\s*\n")


def role_of(element: Element) -> str | None:
    """The element's role. What a reader sees otherwise than as it is written gets rewritten.

    So 2<sup>8</sup> becomes 2⁸, a formula becomes a line, and a kept line end becomes a <br>.
    """
    tag, attributes = element.tag, element.attrs
    if "hidden" in attributes or "popover" in attributes:
        return INVISIBLE
    role = role_by_tag(element, tag) if tag in SPECIAL_TAGS else ROLES.get(tag)
    if "style" in attributes and (style := read_style(element.attr("style") or "")) is not PLAIN:
        if style.hides:
            return INVISIBLE
        role = role_by_style(element, role)
        if style.shift:
            _make_number_small(element, style.shift)
        if style.display in _CHILDREN_ARE_BLOCKS:
            _make_children_blocks(element)
        if style.keeps_lines and role is not PREFORMATTED and role is not INVISIBLE:
            _make_line_ends_breaks(element)
    if "class" in attributes and ROLES.get(tag) in (None, DIVISION) and formulas.has_class(element):
        _flatten_formula(element)
    return role


def hides_its_content(element: Element) -> bool:
    """What `role_of` says of that, without rewriting anything."""
    return (
        ROLES.get(element.tag) is INVISIBLE
        or element.matches("[hidden], [popover], dialog:not([open])")
        or read_style(element.attr("style") or "").hides
    )


def role_by_tag(element: Element, tag: str) -> str | None:
    """The part of `role_of` that is about the `SPECIAL_TAGS`."""
    if tag == "img":
        _show_emoji(element)
    elif tag == "dialog":
        return OTHER_BLOCK if "open" in element.attrs else INVISIBLE
    elif tag in SMALL_FORMS:
        _make_number_small(element, tag)
    elif tag != "script" or (element.attr("type") or "").startswith("math/tex"):
        _flatten_formula(element)
    else:
        return INVISIBLE
    return None


def role_by_style(element: Element, role: str | None) -> str | None:
    """A style can set an inline element apart, but never joins two blocks or shows a script."""
    if (role is None or role is CELL) and (style := element.attr("style")):
        return _ROLE_BY_DISPLAY.get(read_style(style).display, role)
    return role


def _make_children_blocks(container: Element) -> None:
    for child in list(container) if container.tag != "table" else ():
        if isinstance(child, Element) and child.tag not in ROLES:
            child.wrap(Element("section"))


def _make_line_ends_breaks(element: Element) -> None:
    inside = [element] if "\n" in element.text else []
    for parent in inside:
        for child in list(parent):
            if isinstance(child, Text) and "\n" in child.data:
                lines = child.wrap(Element("span"))
                text = _BLANK_LINES.sub("\n\n", child.data)
                lines.set_inner_html(escape(text).replace("\n", "<br>"))
            elif (
                isinstance(child, Element)
                and ROLES.get(child.tag) not in (PREFORMATTED, INVISIBLE)
                and read_style(child.attr("style") or "").keeps_lines is None
            ):
                inside.append(child)


def _show_emoji(image: Element) -> None:
    """WordPress stores emoji as images."""
    if (alt := image.attr("alt")) and is_emoji(alt):
        image.tag, image.text = "span", alt


def is_emoji(text: str) -> bool:
    return not text.isascii() and bool(_EMOJI.match(text)) and not _EMOJI.sub("", text)


def _make_number_small(element: Element, form: str) -> None:
    """In small type, 2⁸ does not become 28, nor 2ⁿ 2n."""
    text = element.text
    if is_number(text) or (form == "sup" and is_exponent(text)):
        for node in element.descendants:
            if isinstance(node, Text):
                node.data = node.data.translate(SMALL_FORMS[form])
        if element.tag == form:
            element.tag = "span"


def _flatten_formula(formula: Element) -> None:
    text = formulas.text_of(formula)
    # A formula on a line of its own is still a part of its sentence.
    is_displayed = formula.attr("display") in ("block", "true") or formula.matches(
        '.katex-display > *, [type$="display"], :has(math[display=block])'
    )
    if formula.tag not in ROLES or formula.tag == "script":
        formula.tag = "span"
    formula.text = f" {text} " if is_displayed else text
