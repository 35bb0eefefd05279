"""A formula as one line of text that keeps its meaning.

KaTeX, MathJax and MediaWiki each write a formula two or three times, for eyes, for screen
readers and for copying. MathML is the copy that says the most, and TeX comes next. The copy for
the eyes is never read: its glyphs do not say what they mean, and their order changes between
releases. A formula that has no other is a gap.
"""

from turbohtml import Element

from ...text.sentences import GAP
from ..parsing import parse
from .mathml import from_mathml

TAGS = ("math", "mjx-container")
# Of the outermost span or div of a formula, with all of its copies inside.
CLASSES = frozenset(
    "katex mwe-math-element MathJax MathJax_CHTML MathJax_SVG MathJax_Preview".split()
)
# Of a picture whose alt is the formula, as WordPress, MediaWiki, Sphinx, Wiris and Canvas write it.
PICTURE_CLASSES = frozenset(
    "latex ql-img-inline-formula ql-img-displayed-equation"
    " tex math Wirisformula equation_image".split()
)

# Each level of a formula copies the text of those inside it, so a longer one is a gap too.
_LONGEST = 10_000
_TEX_STYLES = ("{\\displaystyle", "{\\textstyle", "{\\scriptstyle")


def is_formula(element: Element) -> bool:
    tag = element.tag
    if tag == "script":
        return (element.attr("type") or "").startswith("math/tex")
    if tag == "img":
        return not PICTURE_CLASSES.isdisjoint(_classes(element)) and bool(element.attr("alt"))
    if tag not in ("span", "div") or CLASSES.isdisjoint(_classes(element)):
        return tag in TAGS
    # Where a sanitiser has left nothing but the preview, that is ordinary text.
    return not element.has_class("MathJax_Preview") or _is_rendering(element.next_sibling)


def flatten(formula: Element) -> None:
    """Replace all of a formula's copies with its one line."""
    script = _script_after(formula)
    text = _text_of(formula, script)
    # A formula on a line of its own is still a part of its sentence.
    is_displayed = formula.attr("display") in ("block", "true") or formula.matches(
        '[type$="display"], :has(math[display=block])'
    )
    if is_displayed or (
        formula.previous_sibling is None and "katex-display" in _classes(formula.parent)
    ):
        text = f" {text} "
    # A caller may have listed the formulas inside this one already. Now they cost it nothing.
    for inner in list(formula.iter_elements()):
        inner.clear()
    if script is not None:
        script.clear()
    if formula.tag != "div":
        formula.tag = "span"
    formula.text = text


def _text_of(formula: Element, script: Element | None) -> str:
    if formula.tag == "script":
        return formula.text.strip()
    if formula.has_class("MathJax_Preview"):
        return ""
    math = formula if formula.tag == "math" else formula.find("math")
    if math is None and formula.attr("data-mathml"):
        math = parse(formula.attr("data-mathml") or "").find("math")
    if math is not None:
        if len(math.text) > _LONGEST:
            return GAP
        return from_mathml(math) or math.attr("alttext") or ""
    if script is not None:
        return script.text.strip()
    source = "[data-latex], img[alt]"
    copy = formula if formula.matches(source) else formula.select_one(source)
    if copy is not None:
        return _without_style(copy.attr("data-latex") or copy.attr("alt") or GAP)
    return GAP if len(formula) else ""


def _script_after(formula: Element) -> Element | None:
    """MathJax 2 writes a preview, then the rendered formula, and then its TeX in a script."""
    if formula.tag == "script" or formula.has_class("MathJax_Preview"):
        return None
    after = formula.next_sibling
    # It puts a displayed formula in a wrapper of its own.
    if after is None and _is_rendering(formula.parent):
        after = formula.parent and formula.parent.next_sibling
    if isinstance(after, Element) and after.tag == "script" and is_formula(after):
        return after if _is_rendering(formula) else None
    return None


def _is_rendering(node: object) -> bool:
    """Whether it is one of the things that MathJax 2 writes for a formula."""
    if isinstance(node, Element) and node.tag == "script":
        return is_formula(node)
    return any(name.startswith(("MathJax", "MJXc-")) for name in _classes(node))


def _without_style(tex: str) -> str:
    r"""MediaWiki writes x^2 as "{\displaystyle x^2}"."""
    tex = tex.strip()
    for style in _TEX_STYLES:
        if tex.startswith(style) and tex.endswith("}"):
            return tex[len(style) : -1].strip()
    return tex


def _classes(node: object) -> list[str]:
    return (node.attr("class") or "")[:200].split() if isinstance(node, Element) else []
