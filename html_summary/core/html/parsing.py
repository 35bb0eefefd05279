"""HTML to a tree, within the limits."""

import os
import re
from collections.abc import Iterator
from html import escape

import turbohtml
from turbohtml import Comment, Document, Element, Node, XPath

from .limits import MAX_CHARACTERS, MAX_DEPTH, MAX_TAGS, past, too_deep, too_repetitive

# The parser's time is quadratic in nesting. Input this small takes it about 0.2 s at worst.
HARMLESS_LENGTH = 64_000
HARMLESS_TAGS = 12_000
# Reading every attribute takes at worst a quarter of the length times the tags, which is quick
# up to this much.
_HARMLESS_PRODUCT = 500_000_000

# Rows or cells with no table, perhaps after a few short comments: "<!--StartFragment--><tr>".
_STARTS_INSIDE_TABLE = re.compile(
    r"[\s\ufeff]*+<(?:!--[^>]{0,30}+>\s*+<){0,9}(?:t[dhr]|tbody|thead|tfoot|caption)[\s>]", re.I
)

is_page = re.compile(r"<(?:!doctype\s|(?:html|head|body)[\s>])", re.I).search

# The elements that the parser reopens, attributes and all, if they are left unclosed.
FORMATTING = "a b big code em font i nobr s small strike strong tt u".split()

# The start tag of one, whose quoted values may hold a ">": '<a title="File > Save" href=/a'.
_FORMATTING_TAG = rf"""(?i)<(?:{"|".join(FORMATTING)})[\s/](?:[^>=]+|=\s*"[^"]*"|=\s*'[^']*'|=)*"""
# The text up to the "<" that is HARMLESS_TAGS further on.
_NEXT_TAGS = re.compile(rf"(?:<?[^<]*+){{1,{HARMLESS_TAGS}}}")
_COUNT_ELEMENTS = XPath("count(descendant::*)")
_TOO_DEEP = XPath("/".join("*" * (MAX_DEPTH + 1)))
_MANY_ELEMENTS = XPath(f"descendant::*[{MAX_DEPTH + 1}]")


def parse(html: str) -> Element:
    """A ``body`` element that holds the HTML, be it a fragment or a whole page."""
    tags = _count_tags(html) if len(html) > HARMLESS_LENGTH else 0
    # In a body, the tags of rows and cells that have no table would be ignored.
    context = "template" if _STARTS_INSIDE_TABLE.match(html) else "body"
    root = turbohtml.parse_fragment(html, context, positions=False, scripting=True)
    # Nothing opens a level in under 2.5 characters: "<table><td>" opens four.
    if len(html) > 2.5 * MAX_DEPTH:
        _check_depth(root)
    if tags * len(html) > _HARMLESS_PRODUCT:
        _check_reopened_attributes(root, html)
    return root


def parse_document(html: str) -> Document:
    """The HTML with its ``html``, ``head`` and ``body`` elements, and their attributes."""
    tags = _count_tags(html)
    document = turbohtml.parse(
        html, positions=False, scripting=True, allow_declarative_shadow_roots=False
    )
    _check_depth(document)
    if tags * len(html) > _HARMLESS_PRODUCT:
        _check_reopened_attributes(document, html)
    return document


def with_its_table(html: str) -> str:
    """A parser ignores the tags of a row or a cell that is in no table."""
    return f"<table>{html}</table>" if _STARTS_INSIDE_TABLE.match(html) else html


def last_descendants(node: Node) -> Iterator[Node]:
    """The last child, its last child and so on: among them is all that the input left open."""
    while len(node):
        node = node[-1]
        yield node


def _check_depth(root: Node) -> None:
    # Each step of the path takes time, even with no nodes left, and counting is quicker.
    if _MANY_ELEMENTS(root) and _TOO_DEEP(root):
        raise too_deep()


def _check_depth_in_templates(root: Element) -> None:
    """A path does not lead into a template. Nothing in one shows, but parsing it takes as long."""
    depths: dict[Node | None, int] = {root: 0}
    for node in root.descendants:
        if len(node):
            depths[node] = depth = depths[node.parent] + isinstance(node, Element)
            if depth > MAX_DEPTH:
                raise too_deep()


def _check_reopened_attributes(root: Node, html: str) -> None:
    # Adding up is slow, and needless if no copies of the longest tag could reach the limit.
    longest = max(map(len, re.findall(_FORMATTING_TAG, html)), default=0)
    if longest * int(_COUNT_ELEMENTS(root)) <= MAX_CHARACTERS:  # type: ignore[arg-type]
        return
    size = 0
    for element in root.iter_elements(FORMATTING):
        if element.attrs:
            size += len(str(element.attrs.copy()))
        if size > MAX_CHARACTERS:
            raise too_repetitive()


def _count_tags(html: str) -> int:
    """The number of tags, once it is sure that parsing them cannot run away."""
    if len(html) > MAX_CHARACTERS:
        raise past(MAX_CHARACTERS, "characters")
    tags = html.count("<")
    if tags > MAX_TAGS:
        raise past(MAX_TAGS, "tags")
    if tags > HARMLESS_TAGS:
        _rehearse(html)
    return tags


def _rehearse(html: str) -> None:
    """Parse in harmless pieces, to meet a limit before the real parse can run away.

    Each piece starts inside the elements that the one before left open. A comment after the
    piece finds them; it has a random name, so that no document can forge it.
    """
    probe = os.urandom(8).hex()
    reopened, start, elements = "", 0, 0
    for piece in _NEXT_TAGS.finditer(html):
        # The text makes the parser reopen the formatting elements that it still remembers.
        markup = f"{reopened}{html[start : piece.end()]}.<!--{probe}-->"
        root = turbohtml.parse_fragment(markup, "template", positions=False, scripting=True)
        _check_depth(root)
        if root.select_one("template"):
            _check_depth_in_templates(root)
        added = int(_COUNT_ELEMENTS(root))  # type: ignore[arg-type]
        if elements + added > MAX_TAGS:
            raise past(MAX_TAGS, "tags, counting those that the parser reopens")
        # If the piece ended in a tag or a script, the probe is lost, and the piece goes again.
        still_open = _open_around(probe, root)
        if still_open is not None:
            reopened = "".join(map(_start_tag, still_open, range(len(still_open))))
            start, elements = piece.end(), elements + added


def _open_around(probe: str, root: Element) -> list[Element] | None:
    """The elements that were open when the parser met the probe, outermost first."""
    *path, last = root, *last_descendants(root)
    # What strays into an open table moves in front of it, and takes the probe along.
    for nodes in ([last], last.preceding):
        for node in nodes:
            if type(node) is Comment and node.data == probe:
                around = dict.fromkeys([*path, *reversed(list(node.ancestors))])
                return [each for each in around if type(each) is Element and each != root]
    return None


def _start_tag(element: Element, number: int) -> str:
    # Of formatting elements with equal attributes, the parser reopens only three. In MathML,
    # the encoding says whether HTML may follow.
    encoding = escape((element.attr("encoding") or "")[:30])
    return f'<{element.tag} n={number} encoding="{encoding}">'
