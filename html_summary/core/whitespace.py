"""Collapsing whitespace, and dropping characters that print nothing."""

import re

from turbohtml import Text

# The parser lets no NUL into a tree, so it can mark a place in the text.
MARK = "\0"
NO_BREAK = "\xa0\u2007\u202f"

# Controls that are not whitespace, the soft hyphen, the byte-order mark, and what XML forbids.
UNPRINTABLE = re.compile("[\x01-\x08\x0e-\x1f\x7f-\x9f\xad\ufeff\ud800-\udfff\ufffe\uffff]+")

_LINE_END = re.compile("\r\n?|[\v\f]")
_OTHER_SPACE = "\v\u1680\u2000-\u200a\u2028\u2029\u205f\u3000"
_ZERO_WIDTH = "\u034f\u200b-\u200d\u2060"
# Both patterns open with a character class, since re then searches several times as fast.
_COLLAPSIBLE = re.compile(rf"[{NO_BREAK}{_OTHER_SPACE}](?!(?<=\S[{NO_BREAK}])\S)")
_LONE_ZERO_WIDTH = re.compile(rf"[{_ZERO_WIDTH}](?<!\S.)[{_ZERO_WIDTH}]*+(?!\S)")
# Any character that is sure to be in a line if it is in the source.
PRINTING = re.compile(rf"[^\s{_ZERO_WIDTH}]")


def as_written(text: str) -> str:
    """Preformatted text with plain line ends, and nothing unprintable."""
    if text.replace("\n", "").isprintable():
        return text
    return _LONE_ZERO_WIDTH.sub("", UNPRINTABLE.sub("", _LINE_END.sub("\n", text)))


def one_line(text: str) -> str:
    """The text with single spaces between its words, and nothing unprintable."""
    # The parser collapses HTML's own whitespace twice as fast as split and join.
    text = Text(text).to_text()
    if text.isprintable():
        return text.strip()
    if not text.replace("\xa0", " ").isprintable():
        text = _LONE_ZERO_WIDTH.sub("", UNPRINTABLE.sub("", text))
    text = _COLLAPSIBLE.sub(" ", text)
    return (Text(text).to_text() if "  " in text else text).strip()
