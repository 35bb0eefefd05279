"""Escaping of ``& < > " '``. The parser's is twice as fast as MarkupSafe's on real text."""

from turbohtml import escape, unescape

__all__ = ["escape", "unescape"]
