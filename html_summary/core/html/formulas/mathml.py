"""MathML as a line. See https://www.w3.org/TR/mathml-core/#presentation-markup"""

import re

from turbohtml import Element, Node, Text

from ...text.sentences import GAP
from .notation import fraction, in_a_row, root, with_scripts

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
_TIMES_BETWEEN_DIGITS = re.compile(r"(?<=\d)\u2062(?=\d)")
_is_zero = re.compile(r"0+(?:\.0+)?[a-z]*").fullmatch
_UNSEEN = frozenset("annotation annotation-xml defs mphantom script style template title".split())


def from_mathml(math: Element) -> str:
    # Each element is written after its children. Recursion would fail on a deep formula.
    texts: dict[Node, str] = {}
    for node in reversed([math, *math.descendants]):
        if isinstance(node, Text):
            texts[node] = node.data
        elif isinstance(node, Element):
            children = {child: texts.pop(child, "") for child in node}
            texts[node] = "" if node.tag in _UNSEEN else _written(node, children)
    text = _TIMES_BETWEEN_DIGITS.sub("×", texts[math])
    return " ".join(text.translate(_INVISIBLE_SIGNS).split())


def _written(element: Element, children: dict[Node, str]) -> str:
    """One element, given the text of each of its children."""
    if element.tag in ("mi", "mn", "mo", "mtext", "ms"):
        text = "".join(children.values())
        return text if element.tag == "mtext" else text.strip()
    parts = [text for child, text in children.items() if isinstance(child, Element)]
    match element.tag, parts:
        case "mfrac", [top, bottom] if _is_zero(element.attr("linethickness") or ""):
            return f"{top}, {bottom}"  # With no line, it is a binomial coefficient.
        case "mfrac", [top, bottom]:
            return fraction(top, bottom)
        case "mover", [base, accent] if accent in _ACCENTS:
            return base + _ACCENTS[accent]
        case "msup" | "mover", [base, raised]:
            return with_scripts(base, raised=raised)
        case "msub" | "munder", [base, lowered]:
            return with_scripts(base, lowered)
        case "msubsup" | "munderover", [base, lowered, raised]:
            return with_scripts(base, lowered, raised)
        case "mroot", [base, degree]:
            return root(base, degree)
        case "msqrt", _:
            return root(in_a_row(parts))
        case "mfenced", _:
            return f"{element.attr('open', '(')}{','.join(parts)}{element.attr('close', ')')}"
        # The first says what it means in tags alone, and the second may be crossed out.
        case "apply" | "menclose", _ if "box" not in (element.attr("notation") or ""):
            return GAP
        case "mspace", _:
            return " "
        case "mtable", _:
            return "; ".join(parts)
        case "mtr" | "mlabeledtr" | "mmultiscripts", _:
            return " ".join(parts)
    return in_a_row(parts) if parts else element.text
