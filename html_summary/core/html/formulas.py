"""A formula as one line of text that keeps its meaning: 1/2, 10⁶, x^n, √2.

KaTeX, MathJax and MediaWiki each write a formula two or three times, for eyes, for screen
readers and for copying. MathML is the copy that says the most, so it is used where there is one.
"""

import re
from collections.abc import Callable

from turbohtml import Element, Node, Text

from .parsing import parse

# The outermost element of a formula, with all of its copies inside.
_CLASSES = "katex mwe-math-element MathJax MathJax_CHTML MathJax_SVG MathJax_Preview".split()
SELECTORS = f'math, mjx-container, script[type^="math/tex"], .{", .".join(_CLASSES)}'

# A short number, perhaps with signs: "6", "-3", "2+", "1/2".
_NUMBER = re.compile(r"(?=\D{0,24}\d)[-+−–=()0-9.,/\s]{1,24}")
_RAISED = str.maketrans("0123456789+-−–=()", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾")
_LOWERED = str.maketrans("0123456789+-−–=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎")
SMALL_FORMS = {"sup": _RAISED, "sub": _LOWERED}
is_number = _NUMBER.fullmatch

# What needs no brackets after a "/" or a "^": "12.5", "x²", "mol", "∞", "(a+b)", but not "2a".
_ONE_TERM = re.compile(r"√?(?:[\d.,]+|[^\W\d]+|.|\([^()]*\))[⁰¹²³⁴-⁹₀-₉′!]*")
_ACCENTS = {
    **dict.fromkeys("^ˆ", "\u0302"),
    **dict.fromkeys("~˜", "\u0303"),
    **dict.fromkeys("¯ˉ‾―", "\u0304"),
    **dict.fromkeys("→\u20d7", "\u20d7"),
    "˙": "\u0307",
    "¨": "\u0308",
}
# "sin x" has an invisible sign for "of" in it, and "2x" may have one for "times".
_INVISIBLE_SIGNS = {0x2061: " ", 0x2062: "", 0x2063: ",", 0x2064: " ", 0x200B: ""}
_UNSEEN = frozenset("annotation annotation-xml mphantom script style svg template".split())
# MediaWiki writes an image's alt as "{\displaystyle x^{2}}".
_TEX_STYLE = re.compile(r"\s*\{\\(?:display|text|script)style\s+(.*)\}\s*", re.S)

Texts = dict[Node, str]


def has_class(element: Element) -> bool:
    """Whether one of its classes makes it a formula."""
    names = element.attr("class") or ""
    return ("katex" in names or "ath" in names) and any(map(element.has_class, _CLASSES))


def text_of(formula: Element) -> str:
    if formula.tag == "script" or formula.has_class("MathJax_Preview"):
        return _source_unless_rendered(formula)
    math = formula if formula.tag == "math" else formula.find("math")
    if math is None and (copy := formula.attr("data-mathml")):
        math = parse(copy).find("math")
    if math is not None:
        return _bottom_up(math, _from_mathml) or math.attr("alttext") or ""
    if (image := formula.select_one("img[alt]")) is not None:
        alt = image.attr("alt") or ""
        return styled[1] if (styled := _TEX_STYLE.fullmatch(alt)) else alt
    return _bottom_up(formula, _from_katex)


def _source_unless_rendered(element: Element) -> str:
    """MathJax 2 puts a preview, and later the rendered formula, in front of a script of TeX."""
    before = element.previous_sibling
    is_rendered = (
        isinstance(before, Element)
        and not before.has_class("MathJax_Preview")
        and "mjx" in (before.attr("class") or "").replace("MathJax", "mjx")
    )
    return element.text.strip() if element.tag == "script" and not is_rendered else ""


def _bottom_up(root: Element, write: Callable[[Element, Texts], str]) -> str:
    """Write each element after its children. Recursion would fail on a deep formula."""
    texts: Texts = {}
    for node in reversed([root, *root.descendants]):
        if isinstance(node, Text):
            texts[node] = node.data
        elif isinstance(node, Element) and node.tag not in _UNSEEN:
            texts[node] = write(node, texts)
    return " ".join(texts[root].translate(_INVISIBLE_SIGNS).split())


def _from_mathml(element: Element, texts: Texts) -> str:
    """See https://www.w3.org/TR/mathml-core/#presentation-markup"""
    if element.tag in ("mi", "mn", "mo", "mtext", "ms"):
        text = "".join(texts.get(child, "") for child in element)
        return text if element.tag == "mtext" else text.strip()
    children = [child for child in element if isinstance(child, Element)]
    parts = [texts.get(child, "") for child in children]
    match element.tag, parts:
        case "mfrac", [top, bottom] if element.attr("linethickness") in ("0", "0px", "0pt", "0em"):
            return f"{top}, {bottom}"  # With no line, it is a binomial coefficient.
        case "mfrac", [top, bottom]:
            return _fraction(top, bottom)
        case "mover", [base, accent] if accent in _ACCENTS:
            return base + _ACCENTS[accent]
        case "msup" | "mover", [base, raised]:
            return base + _scripts("", raised)
        case "msub" | "munder", [base, lowered]:
            return base + _scripts(lowered, "")
        case "msubsup" | "munderover", [base, lowered, raised]:
            return base + _scripts(lowered, raised)
        case "mroot", [base, degree]:
            return f"{_scripts('', degree).removeprefix('^')}√{_grouped(base)}"
        case "msqrt", _:
            return f"√{_grouped(_in_a_row(children, parts))}"
        case "mfenced", _:
            return f"{element.attr('open', '(')}{','.join(parts)}{element.attr('close', ')')}"
        case "mspace", _:
            return " "
        case "mtable", _:
            return "; ".join(parts)
        case "mtr" | "mlabeledtr" | "mmultiscripts", _:
            return " ".join(parts)
    return _in_a_row(children, parts) if children else element.text


def _in_a_row(children: list[Element], parts: list[str]) -> str:
    """The parts side by side, with a space where two would fuse: "2 1/2" and "x^n y"."""
    row: list[str] = []
    was_stacked = False
    for child, part in zip(children, parts, strict=True):
        is_fraction = child.tag == "mfrac"
        if row and row[-1][-1:].isalnum() and (is_fraction or (was_stacked and part[:1].isalnum())):
            row.append(" ")
        row.append(part)
        was_stacked = is_fraction or (child.tag != "mtext" and any(sign in part for sign in "^_√"))
    return "".join(row)


def _from_katex(element: Element, texts: Texts) -> str:
    """KaTeX's own HTML stacks the parts of a formula in a "vlist", from the bottom up."""
    if element.matches(".mfrac, .msupsub, .sqrt") and (stack := element.select_one(".vlist")):
        rows = [text for row in stack if (text := texts.get(row, "").strip("\u200b"))] or [""]
        if element.has_class("sqrt"):
            return f"√{_grouped(rows[0])}"
        if element.has_class("mfrac"):
            return _fraction(rows[-1], rows[0])
        # A stack that reaches below the line has the class "vlist-t2".
        lowered = rows.pop(0) if element.select_one(":scope > .vlist-t2") else ""
        return _scripts(lowered, "".join(rows))
    return "".join(texts.get(child, "") for child in element)


def _fraction(top: str, bottom: str) -> str:
    return f"{_grouped(top)}/{_grouped(bottom)}"


def _scripts(lowered: str, raised: str) -> str:
    """A subscript and a superscript: small digits if possible, else as TeX users type them."""
    written = ""
    for text, sign, small_forms in ((lowered, "_", _LOWERED), (raised, "^", _RAISED)):
        if is_number(text) or not text.strip("′″*°+-−"):
            written += text.translate(small_forms)
        else:
            written += sign + _grouped(text)
    return written


def _grouped(text: str) -> str:
    return text if _ONE_TERM.fullmatch(text) else f"({text})"
