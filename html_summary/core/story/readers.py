"""The rules that each reader goes by, and the tree that it reads."""

import re
from functools import cache

from turbohtml import Element

from ..html.parsing import FORMATTING, last_descendants, parse
from ..html.rewriting import apply_skip
from ..html.visible import BLOCKS, ROLES
from . import tables
from .paywalls import public_part
from .prefixes import NeedsMore, Prefix, mark_cut, without_unfinished_end
from .rules import INLINE, Rule, Rules, selector_looks_ahead
from .shortcodes import without_shortcodes

# Word writes a list's bullet or number between two comments. Once a browser has copied them, they
# have their dashes: <![if !supportLists]> becomes <!--[if !supportLists]-->.
_LIST_MARK_START = r"<!(?:--)?\[if !supportLists\](?:--)?>"
_LIST_MARK = re.compile(rf"{_LIST_MARK_START}([^!]{{0,1000}})<!(?:--)?\[endif\](?:--)?>")
_UNFINISHED_LIST_MARK = re.compile(rf"{_LIST_MARK_START}[^!]{{0,1000}}(?:![^>]{{0,12}})?\Z")
# These give no role, but make the reader of a prefix wait for the element's end. A <summary> may
# come last, and a reversed list starts at the number of its items.
_DETAILS = Rule("HTML", "details:not([open]):has(> summary)", role=None)
_REVERSED = Rule("HTML", "[reversed]:has(> li)", role=None)


@cache
def rules_for(
    *,
    keeps_clutter: bool = False,
    keeps_set_aside: bool = False,
    keeps_pre: bool = False,
    keeps_tables: bool = False,
    keeps_details: bool = False,
    ends_at_markers: bool = False,
    notes_images: bool = False,
) -> Rules:
    """``keeps_set_aside`` is all of code, tables and details. The next three are a part each."""
    chosen = [
        ([*tables.SPOILERS, *tables.STRUCK, _REVERSED], True),
        (tables.CLUTTER, not keeps_clutter),
        (tables.CODE_BLOCKS, not (keeps_set_aside or keeps_pre)),
        (tables.OTHER_CODE, not keeps_set_aside),
        (tables.DATA_TABLES, not (keeps_set_aside or keeps_tables)),
        ([*tables.CLOSED_DETAILS, _DETAILS], not (keeps_set_aside or keeps_details)),
        (tables.MARKERS, ends_at_markers),
        (tables.CLUTTERED_REST, ends_at_markers and not keeps_clutter),
        ([Rule("HTML", "img", role=INLINE)], notes_images),
    ]
    return Rules(*(table for table, applies in chosen if applies))


def tree_of(prefix: Prefix, rules: Rules, skip: str | None) -> Element:
    """A new tree for one walk by these rules, less what ``skip`` matches."""
    html, has_paywall = public_part(prefix.html)
    is_whole = prefix.is_whole or has_paywall
    if not is_whole:
        if skip and selector_looks_ahead(skip):
            raise NeedsMore
        html = without_unfinished_end(html)
    html = without_shortcodes(html, is_whole=is_whole)
    root = parse(with_list_marks_wrapped(html, is_whole=is_whole))
    if not is_whole:
        # Loose rows are a table that never closes.
        if root.tag == "template" or (skip and _may_be_rearranged(root)):
            raise NeedsMore
        mark_cut(root, rules)
    apply_skip(root, skip)
    if root.find("details"):
        _fold_closed_details(root)
    if has_paywall:
        root.append(Element("div", children=[Element(tables.SECRET)]))
    return root


def with_list_marks_wrapped(html: str, *, is_whole: bool = True) -> str:
    """The HTML with each of Word's list marks in the span that Word most often gives it."""
    if "[" not in html or "supportLists" not in html:
        return html
    if not is_whole:
        html = _UNFINISHED_LIST_MARK.sub("", html)
    return _LIST_MARK.sub(r'<span style="mso-list:Ignore">\1</span>', html)


def _fold_closed_details(root: Element) -> None:
    for details in root.select("details:not([open])"):
        summary = details.select_one(":scope > summary")
        details.wrap_children(Element(tables.FOLDED))
        if summary is not None:
            details.insert(0, summary)


def _may_be_rearranged(root: Element) -> bool:
    """In "<b><div>text</b>", the end tag moves the <b> into the <div>, which a selector can see."""
    tags = [node.tag for node in last_descendants(root) if isinstance(node, Element)]
    first = next((at for at, tag in enumerate(tags) if tag in FORMATTING), len(tags))
    return any(ROLES.get(tag) in BLOCKS for tag in tags[first:])
