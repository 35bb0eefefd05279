"""The declarations of an inline ``style`` attribute."""

import re
from collections.abc import Mapping
from functools import lru_cache

from turbohtml import Element

# Each property with its value, in lower case: {"display": "none"}.
Style = Mapping[str, str]

# A browser that copies an element writes all of its properties out, in up to 8,000 characters.
_LONGEST_READ = 10_000
_INLINE_FILE = re.compile(r"url\([^()]*\)", re.I)
CSS_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.S)


def style_of(element: Element) -> Style:
    written = element.attr("style")
    return read_style(written) if written else {}


def read_style(written: str) -> Style:
    if len(written) > _LONGEST_READ:
        written = _INLINE_FILE.sub("", written)[:_LONGEST_READ]
    return _declarations(written)


# An editor writes the same few styles over and over.
@lru_cache(maxsize=128)
def _declarations(written: str) -> Style:
    usual: dict[str, str] = {}
    important: dict[str, str] = {}
    for declaration in CSS_COMMENT.sub("", written.lower()).split(";"):
        name, _, value = declaration.partition(":")
        value, is_important, _ = value.partition("!")
        if value := value.strip():
            (important if is_important else usual)[name.strip()] = value
    return usual | important
