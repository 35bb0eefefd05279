"""The rules for what a reader sees: which elements are invisible, and which are blocks."""

import re
from collections.abc import Callable, Mapping

from turbohtml import Element, Text

from .limits import with_attribute

# What an element does to the text. The first five are also the plainest tags that do so.
PARAGRAPH, LINES, PREFORMATTED, CELL, BREAK = "p", "div", "pre", "td", "br"
INVISIBLE, DIALOG, SCRIPT, IMAGE = "invisible", "dialog", "sup or sub", "image"
SEPARATING = frozenset({PARAGRAPH, LINES, PREFORMATTED, CELL, BREAK})

# See https://html.spec.whatwg.org/multipage/rendering.html. All other elements are inline.
_TAGS = {
    PARAGRAPH: "p h1 h2 h3 h4 h5 h6",
    LINES: "div address article aside blockquote caption center dd details dir dl dt fieldset"
    " figcaption figure footer form header hgroup hr legend li main menu nav ol optgroup"
    " option search section summary table tr ul",
    PREFORMATTED: "pre listing plaintext xmp",
    CELL: "td th",
    BREAK: "br",
    INVISIBLE: "head title script style template noscript noframes noembed iframe object applet"
    " video audio canvas select datalist textarea meter progress svg annotation annotation-xml"
    " rt rp rtc",
    DIALOG: "dialog",
    SCRIPT: "sup sub",
    IMAGE: "img",
}
ROLES = {tag: role for role, tags in _TAGS.items() for tag in tags.split()}

# For each attribute, a test of its value and its element that says to leave the element out.
AttributeTests = Mapping[str, Callable[[str, Element], bool]]

_DISPLAY, _VISIBILITY = (
    re.compile(rf"{name}(?<![\w-]{name})\s*:\s*([\w-]+)\s*(!\s*important)?")
    for name in ("display", "visibility")
)
_NUMBER = re.compile(r"(?=\D{0,24}\d)[-+−–=()0-9.,/\s]{1,24}")
_SCRIPT_FORMS = {
    "sup": str.maketrans("0123456789+-−–=()", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾"),
    "sub": str.maketrans("0123456789+-−–=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎"),
}
_EMOJI = re.compile(
    "[\U0001f000-\U0001faff\u231a-\u23ff\u2600-\u27bf\u2b05-\u2b55]"
    "[\u200d\ufe0f\U000e0020-\U000e007f]* ?|.[\ufe0f\u20e3]+ ?"
)


def style_hides(style: str) -> bool:
    """Whether an inline style, in lower case, hides its element."""
    return ("display" in style and _value_of(_DISPLAY, style) == "none") or (
        "visibility" in style and _value_of(_VISIBILITY, style) in ("hidden", "collapse")
    )


def _value_of(declaration: re.Pattern[str], style: str) -> str:
    """The last declaration wins, and an important one over all others."""
    usual = important = ""
    for value, is_important in declaration.findall(style):
        usual, important = value, value if is_important else important
    return important or usual


HIDING: AttributeTests = {
    "hidden": lambda value, element: True,
    "style": lambda value, element: style_hides(value.lower()),
}
# Finds every element that passes a test in HIDING, and few others: display and visibility
# both have an "is", and one search is quicker than two.
_MAYBE_HIDDEN = "[hidden],[style*=is i]"


def is_hidden(element: Element) -> bool:
    for name, hides in HIDING.items():
        if (value := element.attr(name)) is not None and hides(value, element):
            return True
    return False


def hidden_within(root: Element) -> list[Element]:
    if not (found := root.select(_MAYBE_HIDDEN)):
        return found
    return [
        element
        for name, hides in HIDING.items()
        for element, value in with_attribute(found, name)
        if hides(value, element)
    ]


def settle(element: Element, role: str) -> str:
    """The role of an element whose tag alone does not decide it. This may rewrite the element."""
    if role is IMAGE:
        # WordPress stores emoji as images.
        alt = element.attr("alt")
        if alt and not alt.isascii() and _EMOJI.match(alt) and not _EMOJI.sub("", alt):
            element.tag, element.text = "span", alt
    elif role is SCRIPT:
        # In small digits, 2⁸ does not become 28.
        if _NUMBER.fullmatch(element.text):
            for node in element.descendants:
                if isinstance(node, Text):
                    node.data = node.data.translate(_SCRIPT_FORMS[element.tag])
            element.tag = "span"
    elif role is DIALOG:
        return LINES if "open" in element.attrs else INVISIBLE
    return role
