"""Escaping, with Django's entities."""

import turbohtml
from turbohtml import unescape

__all__ = ["escape", "unescape"]

_ENTITIES = (("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ('"', "&quot;"), ("'", "&#x27;"))


def escape(text: str) -> str:
    if text.isascii():
        return turbohtml.escape(text)
    # On wider characters, the parser's and MarkupSafe's are slower than a search for each sign.
    for sign, entity in _ENTITIES:
        if sign in text:
            text = text.replace(sign, entity)
    return text
