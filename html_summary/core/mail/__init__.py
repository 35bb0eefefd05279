"""The text part of an HTML mail."""

from ..html.addresses import base_of
from ..html.parsing import parse
from ..html.rewriting import apply_skip
from ..story.readers import with_list_marks_wrapped
from ..story.rules import INLINE, Rule, Rules
from ..story.tables import NOT_TEXT
from ..story.walk import walk
from .layout import Layout
from .sheets import apply_sheets, has_no_size

_MAY_HAVE_NO_SIZE = ", ".join(
    f'[style*="{text}" i]'
    for text in ("hidden", "opacity", "size:0", "size: 0", "size:1px", "size: 1px")
)
_RULES = Rules(
    NOT_TEXT,
    [
        Rule("preheaders", _MAY_HAVE_NO_SIZE, has_no_size),
        Rule("HTML", "a[href], input, del, s, strike, [style*=line-through i]", role=INLINE),
    ],
)


def mail_text(html: str, page: str | None, skip: str | None) -> str:
    root = apply_skip(parse(with_list_marks_wrapped(html)), skip)
    if root.find("style"):
        apply_sheets(root)
    return "\n".join(Layout(root, base_of(root, page)).lines_of(walk(root, _RULES)))
