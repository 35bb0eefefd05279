"""A text as a list of words and signs."""

import re
import unicodedata

from ..text.characters import UNSPACED_LETTERS
from .unspaced import space_out

BLOCK_EDGE = "\f"
UNSPACED = re.compile(f"[{UNSPACED_LETTERS}]")

# \w leaves out combining marks, which would tear Hindi and Arabic words apart.
_MARKS = "".join(c for c in map(chr, range(0x300, 0x2000)) if unicodedata.category(c)[0] == "M")
_LETTER = rf"[\w{_MARKS}\u200c\u200d]"
_KINDS_OF_TOKEN = (
    # A plain word. A later kind would find it too, but this one is quicker.
    r"[a-zA-Zà-öø-ÿ]++(?=[ ,\f]|\.\s)",
    # A name that opens with a dot: .NET, .htaccess
    r"\.(?<![^\s(]\.)(?:[A-Z]{2,}|Net|[a-z]{3,})\b",
    r"[,.\f]",
    r"['’]s\b",
    # The little word that French, Italian and Catalan join to the next: l'état, dell'arte
    r"(?:[cdjlmnstCDJLMNST]|[a-zA-Z]{1,4}ll|(?:[a-zA-Z]{3,4})?[qQ]u|[uU]n)['’](?=\w)",
    # U.S.A.
    r"(?:[A-Za-z]\.){2,}",
    # Any other word: e-mail, Node.js, R&D, O'Brien, C++, C#
    rf"{_LETTER}++(?:(?:[-.&@‑]|['’](?!s\b)){_LETTER}++)*(?:\+\+|#|\+(?!\w))?",
    r"\S",
)
_TOKEN = re.compile(f" ?+({'|'.join(_KINDS_OF_TOKEN)})")
_ADDRESS = re.compile(r"://\S*")
# The underscores of _emphasis_, but not the one in snake_case.
_OUTER_UNDERSCORES = re.compile(r"\b_+|(?<!_)_++\b")
# One quick search that spares most texts two slower ones.
_MAYBE_ASIAN = re.compile("[\u0e00-\u17ff\u3000-\U0003ffff]")
_KOREAN_WORD = re.compile("[가-힣][가-힣]*")
_KOREAN_PARTICLE = re.compile(
    "(?<=..)(?:에서는?|으로|에게|에는|이나|이라|처럼|부터|까지|[은는이가을를의에와과도로])$"
)
_KOREAN_VERB = re.compile(
    "(?:[니한된있없했였었는이]다|[하되][고는며여면게기지]|[어아해세]요|[대위통]한)$"
)


def tokenize(text: str) -> list[str]:
    """Words, signs, and a `BLOCK_EDGE` wherever the text has one."""
    # "https://example.org/owl" becomes "https@url", which no one would take for a word.
    text = _ADDRESS.sub("@url ", text)
    if "_" in text:
        text = _OUTER_UNDERSCORES.sub("", text)
    if not text.isascii() and _MAYBE_ASIAN.search(text):
        if UNSPACED.search(text):
            text = space_out(text)
        text = _KOREAN_WORD.sub(_without_korean_ending, text)
    return _TOKEN.findall(text)


def _without_korean_ending(word: re.Match[str]) -> str:
    """Korean joins its particles to the noun, and a particle ends a phrase."""
    return "|" if _KOREAN_VERB.search(word[0]) else _KOREAN_PARTICLE.sub("|", word[0])
