"""Escaping, with Django's entities."""

from turbohtml import unescape

__all__ = ["escape", "unescape"]

_ENTITIES = (("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ('"', "&quot;"), ("'", "&#x27;"))


def escape(text: str) -> str:
    # Most texts lack most of these, and on long text a search beats every library's escape.
    for sign, entity in _ENTITIES:
        if sign in text:
            text = text.replace(sign, entity)
    return text
