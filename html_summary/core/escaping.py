"""Escaping, with Django's entities."""

from turbohtml import unescape

__all__ = ["escape", "unescape"]

_ENTITIES = (("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ('"', "&quot;"), ("'", "&#x27;"))


def escape(text: str) -> str:
    # Most texts lack most of these, so on long text this beats MarkupSafe's and the parser's.
    for sign, entity in _ENTITIES:
        if sign in text:
            text = text.replace(sign, entity)
    return text
