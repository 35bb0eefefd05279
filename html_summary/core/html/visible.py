"""What a reader sees: which elements are invisible, and which are blocks.

Nothing here changes a tree. `rewriting` does.
"""

from collections.abc import Iterator

from turbohtml import Element, Node, Text

from . import formulas
from .styles import Style, style_of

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

STRUCK_TAGS = ("del", "s", "strike")

_ROLE_BY_DISPLAY = {
    **dict.fromkeys("block flow-root list-item flex grid".split(), OTHER_BLOCK),
    **dict.fromkeys("table table-caption table-row table-row-group".split(), OTHER_BLOCK),
    **dict.fromkeys("table-header-group table-footer-group".split(), OTHER_BLOCK),
    "table-cell": CELL,
}
# How many nodes away a text can be, and still be beside another.
_NEAR = 20


def role_of(element: Element) -> str | None:
    """The role that the element's tag gives it, unless its attributes say otherwise."""
    tag, attributes = element.tag, element.attrs
    if tag == "dialog" and "open" not in attributes:
        return INVISIBLE
    role = ROLES.get(tag)
    if not attributes:
        return role
    if "hidden" in attributes or "popover" in attributes:
        return INVISIBLE
    if tag == "script" and formulas.is_formula(element):
        return None
    if "style" not in attributes:
        return role
    style = style_of(element)
    if hides(style):
        return INVISIBLE
    # A style can set an inline element apart, but never joins two blocks or shows a script.
    if role is None or role is CELL:
        return _ROLE_BY_DISPLAY.get(style.get("display", ""), role)
    return role


def style_changes_role(style: Style) -> bool:
    return hides(style) or style.get("display") in _ROLE_BY_DISPLAY


def hides(style: Style) -> bool:
    return style.get("display") == "none" or style.get("visibility") in ("hidden", "collapse")


def is_struck(element: Element) -> bool:
    return element.tag in STRUCK_TAGS or strikes(style_of(element))


def strikes(style: Style) -> bool:
    return "line-through" in style.get("text-decoration-line", style.get("text-decoration", ""))


def short_text(element: Element, most: int) -> str | None:
    """The element's text, if no more than so many of its characters print.

    It reads no further, so it stays quick when it is asked of each of many nested elements.
    """
    parts = []
    for part in element.strings:
        parts.append(part)
        most -= sum(map(len, part.split(maxsplit=most)))
        if most < 0:
            return None
    return "".join(parts)


def texts_beside(element: Element, *, after: bool) -> Iterator[Text]:
    """The text nodes before or after an element on its line, nearest first."""
    node: Node = element
    # A block has its lines to itself.
    for _ in range(0 if element.tag in ROLES else _NEAR):
        sibling = node.next_sibling if after else node.previous_sibling
        if sibling is None:
            if not isinstance(node.parent, Element) or node.parent.tag in ROLES:
                return
            node = node.parent
            continue
        node = sibling
        while isinstance(node, Element) and node.tag not in ROLES and len(node):
            node = node[0 if after else -1]
        if isinstance(node, Text):
            yield node
        elif isinstance(node, Element) and ROLES.get(node.tag) not in (None, INVISIBLE):
            return
