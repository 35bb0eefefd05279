"""Collapsing whitespace, and dropping characters that print nothing."""

import re

from turbohtml import Text

NBSP = "\xa0"
NO_BREAK = f"{NBSP}\u2007\u202f"

# Controls that are not whitespace, the soft hyphen, the byte-order mark, what XML forbids, and
# the sign that macOS leaves where a picture was.
UNPRINTABLE = re.compile("[\x01-\x08\x0e-\x1f\x7f-\x9f\xad\ufeff\ufffc\ud800-\udfff\ufffe\uffff]+")

# Joiners, the zero-width space and direction marks, which mean something only next to a letter.
ZERO_WIDTH = "\u034f\u061c\u200b\u200c\u200d\u200e\u200f\u2060"
# Any character that is sure to be in a line if it is in the source.
PRINTING = re.compile(rf"[^\s{ZERO_WIDTH}]")
BLANK_LINES = re.compile(r"\n\s*\n")

_LINE_END = re.compile("\r\n?|[\v\f]")
_OTHER_SPACE = "\v\u1680\u2000-\u200a\u2028\u2029\u205f\u3000"

# The next four patterns each open with the character that they are about, and only then look
# behind it, since re finds a first character far quicker than it tries a look-behind everywhere.
# In their examples, "~" stands for a no-break space.

# Follows a space, and fails if that is a no-break one with a word on each side, as in "10~km".
_UNLESS_IT_BINDS = rf"(?!(?<=\S[{NO_BREAK}])\S)"
# One that binds nothing, with the whitespace after it. In "Closed.~ Sorry" that is "~ ".
_LOOSE_NBSP = re.compile(rf"({NBSP}{_UNLESS_IT_BINDS}\s*)")
# A space of another width, or a loose no-break one. Each becomes an ordinary space.
_COLLAPSIBLE = re.compile(f"[{NO_BREAK}{_OTHER_SPACE}]{_UNLESS_IT_BINDS}")
# Five or more bound words, from the first "~" on. Quill writes every space so:
# "The~old~mill~by~it". A word never gives a letter back, so a failed try reads three words at most.
_LONG_BOUND_RUN = re.compile(rf"{NBSP}\S++{NBSP}\S++{NBSP}\S++{NBSP}[\S{NBSP}]*+")
# A run of zero-width characters with nothing but whitespace around it, as mails pad their previews.
_LONE_ZERO_WIDTH = re.compile(rf"[{ZERO_WIDTH}](?<!\S.)[{ZERO_WIDTH}]*+(?!\S)")

# Any characters but the unprintable ones, the zero-width ones, and odd spaces other than NBSP.
# Listing what is allowed matches twice as fast as "[^…]".
_USUAL_RUN = (
    "[\0\t\n -~\xa0-\xac\xae-\u034e\u0350-\u061b\u061d-\u167f\u1681-\u1fff\u2010-\u2027"
    "\u2030-\u205e\u2061-\u2fff\u3001-\ud7ff\ue000-\ufefe\uff00-\ufffb\ufffd\U00010000-\U0010ffff]*+"
)
# Text that needs no tidying: such runs, parted only by joiners that follow a letter, as in Persian
# words and in emoji. Each repeat of a group takes memory, so a line with more goes the slower way.
_USUAL = re.compile(rf"{_USUAL_RUN}(?:\Z|(?:(?<=\S)[{ZERO_WIDTH}]{_USUAL_RUN}){{0,500}})")


def as_written(text: str) -> str:
    """Preformatted text with plain line ends, and nothing unprintable."""
    if _USUAL.fullmatch(text):
        return text
    return _LONE_ZERO_WIDTH.sub("", UNPRINTABLE.sub("", _LINE_END.sub("\n", text)))


def one_line(text: str) -> str:
    """The text with single spaces between its words, and nothing unprintable."""
    text = text.strip()
    if "\n" in text or "  " in text or "\t" in text:
        # The parser collapses HTML's own whitespace twice as fast as split and join.
        text = Text(text).to_text()
    if not _USUAL.fullmatch(text):
        text = _made_usual(Text(text).to_text())
    return _without_loose_nbsp(text).strip() if NBSP in text else text


def tidy_lines(text: str) -> str:
    """Each line as `one_line` gives it, for text whose HTML whitespace has collapsed already."""
    parts: list[str] = []
    at = 0
    while True:
        usual = _USUAL.match(text, at)
        if usual is None or usual.end() == len(text):
            break
        # Only the line that holds the unusual character is tidied.
        start = text.rfind("\n", 0, usual.end()) + 1
        end = text.find("\n", usual.end())
        if end < 0:
            end = len(text)
        # An NBSP stands for a line that is left empty, so that blank lines merge below.
        parts += text[at:start], _made_usual(text[start:end]) or NBSP
        at = end
    if parts:
        text = "".join([*parts, text[at:]])
    return _without_loose_nbsp(text) if NBSP in text else text


def _made_usual(line: str) -> str:
    # Most often there is nothing but ideographic spaces.
    text = line.replace("\u3000", " ")
    if not _USUAL.fullmatch(text):
        text = _COLLAPSIBLE.sub(" ", _LONE_ZERO_WIDTH.sub("", UNPRINTABLE.sub("", text)))
    if text != line and "  " in text:
        text = Text(text).to_text()
    return text.strip()


def _without_loose_nbsp(text: str) -> str:
    """Whitespace with an NBSP that binds no words becomes a space, a line end or a blank line."""
    pieces = _LOOSE_NBSP.split(text)  # Text and whitespace, by turns.
    for at in range(1, len(pieces), 2):
        words = pieces[at - 1].rstrip()
        line_ends = pieces[at - 1].count("\n", len(words)) + pieces[at].count("\n")
        pieces[at - 1], pieces[at] = words, "\n\n"[:line_ends] or " "
    return _LONG_BOUND_RUN.sub(lambda run: run[0].replace(NBSP, " "), "".join(pieces))
