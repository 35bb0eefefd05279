"""All the visible text of a document, in lines and paragraphs.

The parser renders text much faster than a Python walk can. It also numbers lists, pads
tables and shows hidden text, so the tree is first reduced to elements that it renders plainly.
"""

import re
from itertools import chain

from turbohtml import Comment, Element, Text

from ..memory import remembered
from ..text.whitespace import NBSP, as_written, tidy_lines
from . import rewriting
from .parsing import parse
from .rewriting import apply_skip, rewrite
from .visible import CELL, HEADING, INVISIBLE, OTHER_BLOCK, PREFORMATTED, ROLES, role_of

# The parser lets no NUL into a tree, so one can hold the place of preformatted text.
_PLACEHOLDER = "\0"

_NOT_PLAIN = ":not(p,div,br,pre)"
_PLAIN_TAG = {HEADING: "p", OTHER_BLOCK: "div", PREFORMATTED: "pre"}
_TAGS_TO_ASK_ABOUT = frozenset({*rewriting.TAGS, "dialog"})
_TAGS_TO_CHANGE = tuple((ROLES.keys() | _TAGS_TO_ASK_ABOUT) - {"p", "div", "br"})
# The elements whose attributes may hide them, set them apart or have them rewritten.
_ATTRIBUTES_MAY_MATTER = (
    "[hidden],[popover],[class*=math i],.katex,[style]:is([style*=display i],"
    "[style*=visibility i],[style*=white-space i],[style*=vertical-align i],[style*=through i])"
)

# An empty paragraph, as editors write it. Leaving it out early saves tidying.
_EMPTY_PARAGRAPH = f"\n{NBSP}"
_SPARE_LINE_END = re.compile("\n(?=\n\n)")


@remembered
def text_of(html: str, skip: str | None) -> str:
    return laid_out(apply_skip(parse(html), skip))


def laid_out(root: Element) -> str:
    """The text of a tree, which is used up in making it."""
    _apply_attributes(root)
    _make_tags_plain(root)
    verbatim = _set_aside_preformatted(root) if root.find("pre") else None
    text = tidy_lines(_lines_and_paragraphs(root) if root.find("div") else root.to_text())
    if root.find("br"):
        text = _SPARE_LINE_END.sub("", text)
    if verbatim:
        around = text.split(_PLACEHOLDER, len(verbatim))
        text = "".join(chain(*zip(around, [*verbatim, ""], strict=True)))
    return text.strip()


def _apply_attributes(root: Element) -> None:
    # A formula must be rewritten before anything inside it is.
    for element in root.select(_ATTRIBUTES_MAY_MATTER + (",math" if root.find("math") else "")):
        role, usual_role = role_of(element), ROLES.get(element.tag)
        if role is INVISIBLE:
            element.extract()
            continue
        rewrite(element)
        if role is not None and role is not usual_role:
            # A span that is styled as a cell has no row, and may come straight after text.
            element.wrap(Element("td", children=[Text(" ")]) if role is CELL else Element("div"))


def _make_tags_plain(root: Element) -> None:
    """Leave only visible text, in p, div, br and pre."""
    # A list, since the iterator would end inside a formula that has been rewritten.
    for element in list(root.iter_elements(_TAGS_TO_CHANGE)):
        tag = element.tag
        role = role_of(element) if tag in _TAGS_TO_ASK_ABOUT else ROLES[tag]
        if role is INVISIBLE:
            element.extract()
        elif tag in rewriting.TAGS:
            rewrite(element)
        elif role is CELL:
            element.append(Text(" "))
            if element.parent == root:  # With no row, it may come straight after text.
                element.insert(0, Text(" "))
        elif role is not None:
            element.tag = _PLAIN_TAG[role]
    root.strip_tags(_NOT_PLAIN)


def _lines_and_paragraphs(root: Element) -> str:
    """The text with one line end between two divs, and a blank line around each paragraph."""
    # A paragraph that held only an image, say, counts too, but the parser locates only text.
    for paragraph in root.select("p:empty"):
        paragraph.text = NBSP
    # The parser puts a blank line between any two blocks, except inside a nested list. So the
    # whole tree is made one, which gives single line ends throughout.
    root.tag = "ul"
    nested_list = root.wrap(Element("ul"))
    # It also says where each paragraph starts and ends, so that a second line end can go there.
    text, spans = nested_list.to_annotated_text({"p": ["p"]})
    if spans != sorted(spans):  # An unclosed heading holds paragraphs: take each edge by itself.
        spans = sorted((at + 1, at, "") for start, end, _ in spans for at in (start - 1, end))
    parts, at = [], 0
    for start, end, _ in spans:
        if start - 1 > at:
            parts.append(text[at : start - 1])
            at = start - 1
        if end > at:
            paragraph_text = text[at:end]
            if paragraph_text != _EMPTY_PARAGRAPH:
                parts.append(paragraph_text)
            at = end
    parts.append(text[at:])
    return "\n".join(parts)


def _set_aside_preformatted(root: Element) -> list[str]:
    """Swap each run of text in a ``pre`` for a placeholder, and return the runs."""
    runs = []
    for pre in root.select("pre:not(pre pre)"):
        pre.tag = "p"
        # A run must be one node, or the spaces at its ends would be lost.
        for comment in [node for node in pre.descendants if type(node) is Comment]:
            comment.extract()
        pre.normalize()
        for node in pre.descendants:
            if isinstance(node, Text):
                run = as_written(node.data).rstrip().lstrip("\n")
                if run:
                    runs.append(run)
                    node.data = _PLACEHOLDER
            elif isinstance(node, Element) and node.tag == "pre":
                node.tag = "div"
    return runs
