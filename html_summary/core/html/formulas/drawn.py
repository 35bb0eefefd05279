"""A formula that comes without MathML, from the elements that draw it."""

import re
import unicodedata
from collections.abc import Mapping

from turbohtml import Element, Node

from .notation import fraction, in_a_row, root, with_scripts

# MathJax names a glyph by its code point, as in class="mjx-c1D465" or data-c="1D465" for 𝑥.
_GLYPH = re.compile(r"(?:mjx-c|^)(1?[0-9A-F]{2,4})\b")


def from_katex(element: Element, texts: Mapping[Node, str]) -> str:
    """KaTeX stacks the parts of a fraction or a power in a "vlist", from the bottom up."""
    parts = [texts.get(child, "").strip("\u200b") for child in element]
    if element.has_class("sqrt"):
        return root(parts[-1], "".join(parts[:-1])) if parts else ""
    if element.matches(".mfrac, .msupsub") and (stack := element.select_one(".vlist")):
        rows = [text for row in stack if (text := texts.get(row, "").strip("\u200b"))] or [""]
        if element.has_class("mfrac"):
            has_line = stack.select_one(":scope > * > .frac-line")
            return fraction(rows[-1], rows[0]) if has_line else ", ".join(reversed(rows))
        # A stack that reaches below the line has the class "vlist-t2".
        lowered = rows.pop(0) if element.select_one(":scope > .vlist-t2") else ""
        return with_scripts("", lowered, "".join(rows))
    # Its font has a slash of its own, to lay over the sign that follows.
    return in_a_row(parts).replace("\ue020=", "≠")


def from_mathjax(element: Element, texts: Mapping[Node, str]) -> str:
    """MathJax names each box after the MathML that it draws, in HTML and in SVG alike."""
    code = element.attr("class") if element.tag == "mjx-c" else element.attr("data-c")
    if not element.text and (glyph := _GLYPH.search(code or "")):
        return unicodedata.normalize("NFKC", chr(int(glyph[1], 16)))
    parts = [text for child in element if (text := texts.get(child, "").strip()) not in ("", "√")]
    match element.attr("data-mml-node") or element.tag.removeprefix("mjx-"), parts:
        case "mfrac" | "frac", [top, bottom]:
            return fraction(top, bottom)
        case "msup", [base, raised]:
            return with_scripts(base, raised=raised)
        case "msub", [base, lowered]:
            return with_scripts(base, lowered)
        case "script", [raised, lowered]:
            return with_scripts("", lowered, raised)
        case "msubsup" | "munderover", [base, raised, lowered]:
            return with_scripts(base, lowered, raised)
        case "msubsup" | "munderover", [base, scripts]:
            return base + scripts
        case "mroot", [first, second]:
            return root(second, first) if element.tag == "mjx-mroot" else root(first, second)
        case "msqrt", _:
            return root(in_a_row(parts))
    return in_a_row(parts)
