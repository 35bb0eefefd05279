"""A formula as one line of text that keeps its meaning.

KaTeX, MathJax and MediaWiki each write a formula two or three times, for eyes, for screen
readers and for copying. MathML is the copy that says the most, so it is used where there is one.
"""

import re
from collections.abc import Callable, Mapping

from turbohtml import Element, Node, Text

from ..parsing import parse

# The outermost element of a formula, with all of its copies inside.
_CLASSES = frozenset(
    "katex mwe-math-element MathJax MathJax_CHTML MathJax_SVG MathJax_Preview".split()
)
SELECTORS = f'math, mjx-container, script[type^="math/tex"], .{", .".join(sorted(_CLASSES))}'

# "sin x" has an invisible sign for "of" in it, and "2x" may have one for "times".
_INVISIBLE_SIGNS = {0x2061: " ", 0x2062: "", 0x2063: ",", 0x2064: " ", 0x200B: ""}
_UNSEEN = frozenset("annotation annotation-xml defs mphantom script style template title".split())
# MediaWiki writes an image's alt as "{\displaystyle x^{2}}".
_TEX_STYLE = re.compile(r"\s*\{\\(?:display|text|script)style\s+(.*)\}\s*", re.S)


def has_class(element: Element) -> bool:
    """Whether one of its classes makes it a formula."""
    return not _CLASSES.isdisjoint((element.attr("class") or "")[:200].split())


def text_of(formula: Element) -> str:
    from .drawn import from_katex, from_mathjax
    from .mathml import from_mathml

    if formula.tag == "script":
        return "" if _follows_its_rendering(formula) else formula.text.strip()
    if formula.has_class("MathJax_Preview"):
        return ""
    math = formula if formula.tag == "math" else formula.find("math")
    if math is None and (copy := formula.attr("data-mathml")):
        math = parse(copy).find("math")
    if math is not None:
        return _bottom_up(math, from_mathml) or math.attr("alttext") or ""
    if (image := formula.select_one("img[alt]")) is not None:
        alt = image.attr("alt") or ""
        return styled[1] if (styled := _TEX_STYLE.fullmatch(alt)) else alt
    return _bottom_up(formula, from_katex if formula.has_class("katex") else from_mathjax)


def _follows_its_rendering(script: Element) -> bool:
    """MathJax 2 puts a preview, and later the rendered formula, in front of a script of TeX."""
    before = script.previous_sibling
    return isinstance(before, Element) and before.matches(
        "[class*=MathJax]:not(.MathJax_Preview), .mjx-chtml"
    )


def _bottom_up(root: Element, write: Callable[[Element, Mapping[Node, str]], str]) -> str:
    """Write each element after its children. Recursion would fail on a deep formula."""
    texts: dict[Node, str] = {}
    for node in reversed([root, *root.descendants]):
        if isinstance(node, Text):
            texts[node] = node.data
        elif isinstance(node, Element) and node.tag not in _UNSEEN:
            texts[node] = write(node, texts)
    return " ".join(texts[root].translate(_INVISIBLE_SIGNS).split())
