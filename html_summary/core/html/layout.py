"""All the visible text of a document, in lines and paragraphs.

The parser renders text much faster than a Python walk can. It also numbers lists, pads
tables and shows hidden text, so the tree is first reduced to elements that it renders plainly.
"""

import re
from collections.abc import Iterator
from itertools import chain

from turbohtml import Comment, Element, Node, Text

from ..text.whitespace import NBSP, as_written, tidy_lines
from . import visible
from .parsing import parse
from .visible import CELL, HEADING, INVISIBLE, OTHER_BLOCK, PREFORMATTED, ROLES, SPECIAL_TAGS

# The parser lets no NUL into a tree, so one can hold the place of preformatted text.
_PLACEHOLDER = "\0"

_NOT_PLAIN = ":not(p,div,br,pre)"
_PLAIN_TAG = {HEADING: "p", OTHER_BLOCK: "div", PREFORMATTED: "pre"}
_TO_CHANGE = {tag: role for tag, role in ROLES.items() if tag not in ("p", "div", "br")}
# Finds all whose attributes may matter. Each selector takes time, so "is" stands for both
# "display" and "visibility".
_SPECIAL_ATTRIBUTES = (
    "[hidden],[popover],[class*=math i],.katex,"
    "[style]:is([style*=is i],[style*=white-space i],[style*=super],[style*=sub])"
)
_TAGS_TO_SEE = (*_TO_CHANGE, *SPECIAL_TAGS)

# An empty paragraph, as editors write it. Leaving it out early saves tidying.
_EMPTY_PARAGRAPH = f"\n{NBSP}"
_SPARE_LINE_END = re.compile("\n(?=\n\n)")


def laid_out(html: str) -> str:
    root = parse(html)
    _reduce(root, len(html))
    verbatim = _set_aside_preformatted(root) if root.find("pre") else None
    text = tidy_lines(_lines_and_paragraphs(root) if root.find("div") else root.to_text())
    if root.find("br"):
        text = _SPARE_LINE_END.sub("", text)
    if verbatim:
        around = text.split(_PLACEHOLDER, len(verbatim))
        text = "".join(chain(*zip(around, [*verbatim, ""], strict=True)))
    return text.strip()


def _reduce(root: Element, size: int) -> None:
    """Leave only visible text, in p, div, br and pre."""
    # A formula is rewritten before anything inside it is.
    for element in root.select(_SPECIAL_ATTRIBUTES + (",math" if root.find("math") else "")):
        role = visible.role_of(element)
        if role is INVISIBLE:
            element.extract()
        elif role is not ROLES.get(element.tag):
            # A span that is styled as a cell has no row, and may come straight after text.
            element.wrap(Element("td", children=[Text(" ")]) if role is CELL else Element("div"))
    spaces = None
    # Naming the tags costs as much as looking at a few dozen elements. A list, since the iterator
    # would end inside a formula that has been rewritten.
    for element in list(root.iter_elements(_TAGS_TO_SEE if size > 1500 else None)):
        tag = element.tag
        role = visible.role_by_tag(element, tag) if tag in SPECIAL_TAGS else _TO_CHANGE.get(tag)
        if role is None:
            continue
        if role is CELL:
            spaces = spaces or _spaces_for(root)
            element.append(next(spaces))
            if element.parent == root:  # With no row, it may come straight after text.
                element.insert(0, next(spaces))
        elif role is INVISIBLE:
            element.extract()
        else:
            element.tag = _PLAIN_TAG[role]
    root.strip_tags(_NOT_PLAIN)


def _spaces_for(root: Element) -> Iterator[Node]:
    """A new `Text` comes with a tree of its own, so it is quicker to make each in this one."""
    root.append(spare := Element("span"))
    while True:
        spare.text = " "
        yield spare[0]


def _lines_and_paragraphs(root: Element) -> str:
    """The parser puts a blank line between all blocks, except in a list within a list.

    So the text is rendered in one, and then the paragraphs get their blank lines back.
    """
    # A paragraph that held only an image, say, counts too, but the parser locates only text.
    for paragraph in root.select("p:empty"):
        paragraph.text = NBSP
    root.tag = "ul"
    text, spans = root.wrap(Element("ul")).to_annotated_text({"p": ["p"]})
    if spans != sorted(spans):  # An unclosed heading holds paragraphs: take each edge by itself.
        spans = sorted((at + 1, at, "") for start, end, _ in spans for at in (start - 1, end))
    parts, at = [], 0
    for start, end, _ in spans:
        if start - 1 > at:
            parts.append(text[at : start - 1])
            at = start - 1
        if end > at:
            if (part := text[at:end]) != _EMPTY_PARAGRAPH:
                parts.append(part)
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
                if run := as_written(node.data).rstrip().lstrip("\n"):
                    runs.append(run)
                    node.data = _PLACEHOLDER
            elif isinstance(node, Element) and node.tag == "pre":
                node.tag = "div"
    return runs
