"""What each kind of reader leaves out, and the tree that it reads."""

from functools import cache
from typing import overload

from turbohtml import Element

from . import clutter
from .parsing import FORMATTING, last_descendants, parse
from .rules import INLINE, Rule, Rules, selector_looks_ahead
from .shortcodes import without_shortcodes
from .visible import BLOCKS, CELL, LINE_BREAK, ROLES, role_of

# In a shorter source, matching the selector takes as long as it saves.
_WORTH_UNWRAPPING = 50_000


@cache
def rules_for(
    *,
    keeps_clutter: bool = False,
    keeps_code: bool = False,
    keeps_tables: bool = False,
    shows_pre: bool = False,
    ends_at_markers: bool = False,
    notes_images: bool = False,
) -> Rules:
    tables = [
        (clutter.CLUTTER, not keeps_clutter),
        (clutter.CODE_BLOCKS, not (keeps_code or shows_pre)),
        (clutter.CODE_IN_DIVISIONS, not keeps_code),
        (clutter.DATA_TABLES, not keeps_tables),
        (clutter.MARKERS, ends_at_markers),
        (clutter.CLUTTERED_REST, ends_at_markers and not keeps_clutter),
        ([Rule("HTML", "img", role=INLINE)], notes_images),
    ]
    return Rules(*(table for table, applies in tables if applies))


@overload
def tree_of(html: str) -> Element: ...
@overload
def tree_of(html: str, skip: str | None, is_whole: bool) -> Element | None: ...
def tree_of(html: str, skip: str | None = None, is_whole: bool = True) -> Element | None:
    """The tree less shortcodes and what ``skip`` matches, or none for a prefix that is no use."""
    if skip and not is_whole and selector_looks_ahead(skip):
        return None
    root = parse(without_shortcodes(html, is_whole))
    # Loose rows are a table that never closes.
    if not is_whole and (root.tag == "template" or (skip and _may_be_rearranged(root))):
        return None
    for element in root.select(skip) if skip else ():
        # A block that is seen but left out still parts the words around it.
        if role_of(element) in (*BLOCKS, CELL, LINE_BREAK):
            element.replace_with(Element("div"))
        else:
            element.extract()
    return root


def unwrap_formatting(root: Element, rules: Rules, size: int) -> None:
    """Unwrap the inline elements that no rule is about, for a reader of all the text.

    The parser does that far quicker than a walk can step in and out of them.
    """
    if size > _WORTH_UNWRAPPING:
        watched = ",".join(f"[{name}]" for name in (*rules.by_attribute, "aria-label"))
        root.strip_tags(f":is(b,i,em,strong,u,font,span,code):not({watched},[style] > *)")


def _may_be_rearranged(root: Element) -> bool:
    """In "<b><div>text</b>", the end tag moves the <b> into the <div>, which a selector can see."""
    tags = [node.tag for node in last_descendants(root) if isinstance(node, Element)]
    first = next((at for at, tag in enumerate(tags) if tag in FORMATTING), len(tags))
    return any(ROLES.get(tag) in BLOCKS for tag in tags[first:])
