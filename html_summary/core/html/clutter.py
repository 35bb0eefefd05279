"""What a reader sees but would not quote: captions, menus, markers and the like."""

import re

from turbohtml import Element

from .visible import style_hides
from .walk import EVERYTHING

_CLASSES_BY_KIND = {
    "captions": "wp-caption-text wp-element-caption gallery-caption thumbcaption gallerytext"
    " tr-caption caption-text caption-number",
    "tables of contents": "toc toctree-wrapper table-of-contents wp-block-table-of-contents",
    "footnote markers": "footnote-ref footnote-reference footnoteRef mw-ref mw-cite-backlink",
    "heading permalinks": "headerlink mw-editsection",
    "line numbers": "linenos lineno linenodiv rouge-gutter lnt hljs-ln-numbers",
    "for screen readers": "sr-only screen-reader-text screen-reader-only visually-hidden"
    " visuallyhidden skip-link mw-jump-link",
}
# Each class name, and the selector that its element must match. The last have other uses too.
_CLASSES = dict.fromkeys(" ".join(_CLASSES_BY_KIND.values()).split(), "*") | {
    "caption": "p",
    "contents": ".topic,.local",
    "reference": "sup",
    "fn": "sup",
    "footnote": "sup",
    "noprint": "sup",
    "gutter": "td",
    "ln": "pre *",
}
_IDS = frozenset({"toc", "TOC", "ez-toc-container", "toc_container", "markdown-toc"})
_ARIA_ROLES = frozenset({"navigation", "doc-toc", "doc-noteref", "doc-backlink"})

# Word writes "text-line-through:none" on plain text.
_STRUCK = re.compile(r"[:\s]line-through\s*(?:[^:\s]|$)")
# How Pygments styles a line number when it uses no classes.
_PYGMENTS_NUMBER = "padding-left: 5px; padding-right: 5px;"
_SIGN = re.compile(r"[#¶§🔗↩↑^*†‡][\ufe0e\ufe0f]?|\[\d{1,3}\]")
_NOTE_NUMBER = re.compile(r"[\[(]?\d{1,3}[\])]?")
_SMALL_DIGITS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁽⁾", "0123456789()")


def _has_clutter_class(classes: str, element: Element) -> bool:
    for name in classes.split():  # noqa: SIM110  (quicker than a generator)
        if name in _CLASSES and element.matches(_CLASSES[name]):
            return True
    return False


def _is_marker_link(address: str, link: Element) -> bool:
    """Whoever generated it, a sign or a raised number that links within the page is a marker."""
    if address[:1] != "#" or len(text := link.text.strip()) > 5:
        return False
    plain = text.translate(_SMALL_DIGITS)
    if _NOTE_NUMBER.fullmatch(plain) and (plain != text or link.matches("sup *,:has(sup)")):
        return True
    return _SIGN.fullmatch(text) is not None


def _has_clutter_style(style: str, element: Element) -> bool:
    style = style.lower()
    if "line-through" in style and _STRUCK.search(style):
        return True
    if style.endswith(_PYGMENTS_NUMBER) and element.text.strip().isdigit():
        return element.matches("pre > span")
    return style_hides(style)


WITHOUT_CLUTTER = EVERYTHING.without(
    "figcaption nav del s strike",
    {
        "class": _has_clutter_class,
        "href": _is_marker_link,
        "style": _has_clutter_style,
        "id": lambda value, _: value in _IDS,
        "role": lambda value, _: value in _ARIA_ROLES,
        "aria-hidden": lambda value, _: value.lower() == "true",
    },
)
