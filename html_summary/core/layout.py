"""All the visible text of a tree, in lines and paragraphs.

The parser renders text three times as fast as a Python walk can. It also numbers lists, pads
tables and shows hidden text, so the tree is first reduced to elements that it renders plainly.
"""

import re
from itertools import chain, pairwise

from turbohtml import Element, PlainText, Text

from . import visible
from .limits import with_attribute
from .parsing import parse
from .visible import CELL, DIALOG, IMAGE, INVISIBLE, LINES, PARAGRAPH, PREFORMATTED, ROLES, SCRIPT
from .whitespace import MARK, as_written, one_line

_PLAIN = (PARAGRAPH, LINES, PREFORMATTED, visible.BREAK)
_NOT_PLAIN = f":not({','.join(_PLAIN)})"
_TO_CHANGE = {tag: role for tag, role in ROLES.items() if tag not in _PLAIN}
_TAGS_TO_CHANGE = tuple(_TO_CHANGE)
_BLANK_LINES = re.compile("\n\n\n+")

_NO_BULLET = PlainText(bullet="")
_PARAGRAPHS = {PARAGRAPH: [PARAGRAPH]}


def laid_out(html: str) -> str:
    root = parse(html)
    _reduce(root, len(html))
    if root.select_one(f"{LINES},{PREFORMATTED}") is None:
        return _join(root.to_text().split("\n\n"))
    verbatim = _set_aside_preformatted(root)
    # The parser puts a blank line between all blocks, except within a list item. So the whole
    # text becomes one item, and the paragraphs get their blank lines back afterwards.
    root.tag = "li"
    text, spans = root.wrap(Element("ul")).to_annotated_text(_PARAGRAPHS, _NO_BULLET)
    edges = [0, len(text)]
    for start, end, _ in spans:
        edges += start, end
    text = _join([text[start:end] for start, end in pairwise(sorted(edges))])
    if verbatim:
        return "".join(chain(*zip(text.split(MARK), [*verbatim, ""], strict=True))).strip()
    return text


def _reduce(root: Element, size: int) -> None:
    hidden = root.select(visible.MAYBE_HIDDEN)
    # Naming the tags costs as much as looking at a few dozen elements. The list is needed,
    # since the iterator ends early if it is inside an element that gets removed.
    for element in list(root.iter_elements(_TAGS_TO_CHANGE if size > 3000 else None)):
        role = _TO_CHANGE.get(element.tag)
        if role is None:
            continue
        if role is DIALOG:
            role = visible.dialog_role(element)
        if role in _PLAIN:
            element.tag = role
        elif role is CELL:
            element.append(Text(" "))
        elif role is IMAGE:
            visible.show_emoji(element)
        elif role is SCRIPT:
            visible.keep_number_apart(element)
        elif role is INVISIBLE:
            element.extract()
    if hidden:
        for name, hides in visible.HIDING.items():
            for element, value in with_attribute(hidden, name):
                if hides(value, element):
                    element.extract()
    root.strip_tags(_NOT_PLAIN)


def _join(paragraphs: list[str]) -> str:
    tidied = [
        paragraph if paragraph.isprintable() else _tidy(paragraph)
        for text in paragraphs
        if (paragraph := text.strip("\n"))
    ]
    return "\n\n".join(filter(None, tidied))


def _tidy(paragraph: str) -> str:
    if not paragraph.replace("\n", " ").isprintable():
        lines = [line if line.isprintable() else one_line(line) for line in paragraph.split("\n")]
        paragraph = "\n".join(lines).strip()
    return _BLANK_LINES.sub("\n\n", paragraph) if "\n\n\n" in paragraph else paragraph


def _set_aside_preformatted(root: Element) -> list[str]:
    """Swap each run of text in a ``pre`` for a mark, and return the runs."""
    runs = []
    for pre in root.iter_elements(PREFORMATTED):
        pre.tag = PARAGRAPH
        pre.normalize()
        for node in pre.descendants:
            if isinstance(node, Text):
                if run := as_written(node.data).rstrip().lstrip("\n"):
                    runs.append(run)
                    node.data = MARK
            elif isinstance(node, Element) and node.tag == PREFORMATTED:
                node.tag = LINES
    return runs
