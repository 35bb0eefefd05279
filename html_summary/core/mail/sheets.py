"""What a mail's own style sheet does to its text, and what it hides by giving it no size."""

import re
from itertools import filterfalse

from turbohtml import Element

from ..html.styles import CSS_COMMENT, style_of

_PROPERTIES = frozenset(
    "display visibility opacity overflow overflow-y font-size height max-height width max-width"
    " text-decoration text-decoration-line list-style list-style-type".split()
)
# ".preheader", "#intro" or "span.note". What a longer selector hides is read all the same.
_is_simple = re.compile(r"(?:[a-z][a-z0-9]*)?[.#][\w-]+").fullmatch
_BRACE = re.compile("([{}])")
_is_zero = re.compile(r"0+(?:\.0+)?[a-z%]*").fullmatch
_MOST_CLASSES = 50


def apply_sheets(root: Element) -> None:
    """Copy what the sheets say of those properties in front of each element's own style."""
    declared: dict[str, tuple[int, str]] = {}
    sheets = root.select("style:is(:not([media]), [media=all i], [media=screen i])")
    for place, (selectors, body) in enumerate(_rules_in("".join(each.text for each in sheets))):
        kept = [
            each
            for each in body.split(";")
            if each.partition(":")[0].strip().lower() in _PROPERTIES
        ]
        for selector in filter(_is_simple, map(str.strip, selectors.split(","))) if kept else ():
            _, earlier = declared.get(selector, (0, ""))
            declared[selector] = (place, ";".join([earlier, *kept])[-500:])
        if "display" in body and "none" not in body:
            # In ".open .menu" it may be shown again, so ".menu" is not trusted to hide it.
            for selector in filterfalse(_is_simple, map(str.strip, selectors.split(","))):
                declared.pop("".join(selector.split()[-1:]), None)
    for element in root.select("[class], [id]") if declared else ():
        classes = (element.attr("class") or "").split(maxsplit=_MOST_CLASSES)
        names = [*(f".{name}" for name in classes), f"#{element.attr('id')}"]
        selectors_met = [
            each for name in names for each in (name, element.tag + name) if each in declared
        ]
        # An id beats a class, a tag with it beats one without, and a later rule beats an earlier.
        selectors_met.sort(key=lambda each: ("#" in each, each[0].isalpha(), declared[each][0]))
        if selectors_met:
            styles = [*(declared[each][1] for each in selectors_met), element.attr("style") or ""]
            element.attrs["style"] = ";".join(styles)


def _rules_in(sheet: str) -> list[tuple[str, str]]:
    """The selectors and the declarations of each rule that is not inside one such as @media."""
    rules, depth = [], 0
    pieces = _BRACE.split(CSS_COMMENT.sub("", sheet).replace("<!--", ""))
    for at in range(1, len(pieces), 2):
        if pieces[at] == "{" and depth == 0:
            # An @import before a rule ends at its semicolon.
            rules.append((pieces[at - 1].rpartition(";")[2], pieces[at + 1]))
        depth = depth + 1 if pieces[at] == "{" else max(depth - 1, 0)
    return rules


def has_no_size(element: Element) -> bool:
    style = style_of(element)
    if _is_zero(style.get("opacity", "")):
        return True
    sides = (style.get(name, "") for name in ("height", "max-height", "width", "max-width"))
    if style.get("overflow-y", style.get("overflow")) == "hidden" and any(map(_is_zero, sides)):
        return True
    # A layout wraps its columns in type of no size, and gives each its own size again.
    is_tiny = _is_zero(style.get("font-size", "")) or style.get("font-size") == "1px"
    return bool(is_tiny) and not element.select_one(":not(br, b, i, em, strong), [style], [class]")
