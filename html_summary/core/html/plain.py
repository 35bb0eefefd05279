"""Text with no markup, such as a comment from a form, is read as it was typed."""

import re
from collections.abc import Iterator
from html import escape
from itertools import chain

import turbohtml

from .visible import ROLES

_ELEMENTS = frozenset(ROLES).union(
    "a abbr acronym area b base basefont bdi bdo big blink body button cite code col colgroup data"
    " del dfn em embed font frame frameset html i image img input ins kbd label link map mark"
    " marquee math meta nobr output param picture q rb ruby s samp slot small source span strike"
    " strong sub sup tbody tfoot thead time track tt u var wbr".split()
)
# The attributes that need no value. With any other word, "a<b and c>d" is no tag.
_SWITCHES = "hidden|open|reversed|nowrap|noshade|compact|checked|disabled|controls|ismap|itemscope"
# A start tag with its name, an end tag, or a declaration. A start tag is taken as far as its ">" or
# first "=", so "<p>", "<br/>" and "<img ismap src=" match, and "<budget, so" does not. No part
# reads past the next "<", which keeps the time linear.
_TAG = re.compile(
    rf"<(?:(?P<name>[a-z][a-z0-9]*+)(?:\s++(?:{_SWITCHES})){{0,9}}"
    r"(?:[\s/]*+>|[\s/]++[\w:.@-]++\s*+=)|/[a-z][^\s<>]*+\s*+>|!doctype|!\[CDATA\[|\?xml\s)",
    re.I,
)
# About so much of a text, up to the end of a word, so that no entity or blank line is divided.
_PIECE = re.compile(r".{1,2000}\s*+\S*+", re.S)
_LONGEST_READ_AT_ONCE = 6000
_LINE_END = re.compile("\r\n?")
_PARAGRAPH_END = re.compile("\n\n+")


def has_markup(text: str) -> bool:
    # A tag is whole only if a ">" follows.
    for tag in _TAG.finditer(text, 0, text.rfind(">") + 1):
        name = tag["name"]
        # In "List<Data>" the name is a type's.
        if name is None or (name.lower() if name.isupper() else name) in _ELEMENTS:
            return True
    return 0 <= text.find("<!--") < text.rfind("-->")


def plain_as_html(text: str) -> str | Iterator[str]:
    """The HTML that Django's ``linebreaks`` would make. A long text comes in pieces."""
    text = text.strip()
    # One line needs no paragraph, which an excerpt would show.
    start = "<p>" if "\n" in text or "\r" in text else ""
    if len(text) <= _LONGEST_READ_AT_ONCE:
        return start + _escaped(text)
    return chain([start], (_escaped(piece[0]) for piece in _PIECE.finditer(text)))


def _escaped(text: str) -> str:
    if "&" in text:
        # In an attribute, "&amp;" is decoded but the "&reg" of "?a=1&region=2" is not.
        value = text.replace('"', "&quot;").replace("\0", "")
        [holder] = turbohtml.parse_fragment(f'<i title="{value}">').iter_elements()
        text = holder.attr("title") or ""
    html = _LINE_END.sub("\n", escape(text, quote=False))
    return _PARAGRAPH_END.sub("<p>", html).replace("\n", "<br>")
