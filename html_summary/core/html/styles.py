"""What an inline ``style`` attribute does to the text. Style sheets are never read."""

import re
from functools import lru_cache
from typing import NamedTuple

# In "color: red; display: none !important", finds ("display", "none", "!important").
_DECLARATION = re.compile(
    r"(?<![\w-])(display|visibility|white-space|vertical-align)(?:-collapse)?\s*:\s*([\w-]+)\s*(!\s*important)?"
)
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.S)
_KEEPS_LINES = frozenset("pre pre-wrap pre-line break-spaces preserve preserve-breaks".split())


class Style(NamedTuple):
    hides: bool
    display: str
    # None if the style leaves it to the parent.
    keeps_lines: bool | None
    # "sup" or "sub", if it raises or lowers its text as those elements do.
    shift: str | None


PLAIN = Style(hides=False, display="", keeps_lines=None, shift=None)


# An editor writes the same few styles over and over.
@lru_cache(maxsize=256)
def read_style(style: str) -> Style:
    usual: dict[str, str] = {}
    important: dict[str, str] = {}
    for name, value, is_important in _DECLARATION.findall(_COMMENT.sub("", style.lower())):
        (important if is_important else usual)[name] = value
    values = usual | important
    display, white_space = values.get("display", ""), values.get("white-space", "inherit")
    found = Style(
        hides=display == "none" or values.get("visibility") in ("hidden", "collapse"),
        display=display,
        keeps_lines=None if white_space == "inherit" else white_space in _KEEPS_LINES,
        shift={"super": "sup", "sub": "sub"}.get(values.get("vertical-align", "")),
    )
    return PLAIN if found == PLAIN else found
