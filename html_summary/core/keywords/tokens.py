"""A text as a list of words and signs."""

import re
import unicodedata

from ..text.characters import UNSPACED_LETTERS
from ..text.languages import HANGUL, MAYBE_ASIAN
from .korean import only_nouns
from .unspaced import space_out

BLOCK_EDGE = "\f"
_UNSPACED = re.compile(f"[{UNSPACED_LETTERS}]")
_HANGUL = re.compile(f"[{HANGUL}]")

# \w leaves out combining marks, which would tear Hindi and Arabic words apart.
_MARKS = "".join(c for c in map(chr, range(0x300, 0x2000)) if unicodedata.category(c)[0] == "M")
_LETTER = rf"[\w{_MARKS}\u200c\u200d]"
_KINDS_OF_TOKEN = (
    # A short form before a name, with its dot: St. Anna, Mt. Fuji, Av. Paulista
    r"(?:[A-Z][b-df-hj-np-tv-xz]{1,2}|St[aeo]|Sra|Mme|Av|Prof)\.(?= [A-ZÀ-Þ])",
    # A plain word. A later kind would find it too, but this one is quicker.
    r"[a-zA-Zà-öø-ÿ]++(?=[ ,\f]|\.\s)",
    # A name that opens with a dot, after a space or a bracket: .NET, (.htaccess), but not end.The
    r"\.(?<![^\s(]\.)(?:[A-Z]{2,}|Net|[a-z]{3,})\b",
    # The commonest signs, early for speed, and the ending of "owl's".
    r"[,.\f]",
    r"['’]s\b",
    # The little word that French, Italian and Catalan join to the next: l'état, dell'arte
    r"(?:[cdjlmnstCDJLMNST]|[a-zA-Z]{1,4}ll|(?:[a-zA-Z]{3,4})?[qQ]u|[uU]n)['’](?=\w)",
    # U.S.A.
    r"(?:[A-Za-z]\.){2,}",
    # Any other word: letters, more of them after each joining sign, and perhaps a last sign, as
    # in e-mail, Node.js, R&D, O'Brien, C++ and C#. No letter is a sign, so it never backtracks.
    rf"{_LETTER}++(?:(?:[-.&@‑]|['’](?!s\b)){_LETTER}++)*(?:\+\+|#|\+(?!\w))?",
    r"\S",
)
_TOKEN = re.compile(f" ?+({'|'.join(_KINDS_OF_TOKEN)})")
_ADDRESS = re.compile(r"://\S*")
# The underscores of _emphasis_, but not the one in snake_case.
_OUTER_UNDERSCORES = re.compile(r"\b_+|(?<!_)_++\b")


def lacks_word_edges(text: str) -> bool:
    """Whether it has a script that joins a word to the next, or as Korean does to a particle."""
    return not text.isascii() and bool(_UNSPACED.search(text) or _HANGUL.search(text))


def tokenize(text: str) -> list[str]:
    """Words, signs, and a `BLOCK_EDGE` wherever the text has one."""
    # "https://example.org/owl" becomes "https@url", which no one would take for a word.
    text = _ADDRESS.sub("@url ", text)
    if "_" in text:
        text = _OUTER_UNDERSCORES.sub("", text)
    if not text.isascii() and MAYBE_ASIAN.search(text):
        if _UNSPACED.search(text):
            text = space_out(text)
        text = only_nouns(text)
    return _TOKEN.findall(text)
