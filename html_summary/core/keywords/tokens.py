"""A text as a list of words and signs."""

import re
import unicodedata

from ..text.characters import UNSPACED_LETTERS
from .unspaced import space_out

# \w leaves out combining marks, which would tear Hindi and Arabic words apart.
_MARKS = "".join(c for c in map(chr, range(0x300, 0x2000)) if unicodedata.category(c)[0] == "M")
_LETTER = rf"[\w{_MARKS}\u200c\u200d]"
# French, Italian and Catalan join a little word to the next: l'état, dell'arte.
_ELISION = r"(?:[cdjlmnstCDJLMNST]|(?:[a-zA-Z]{1,4}ll|(?:[a-zA-Z]{3,4})?[qQ]u|[uU]n))['’](?=\w)"
_TOKEN = re.compile(
    # The first two branches take most tokens, and are there for speed alone.
    rf" ?+([a-zA-Zà-öø-ÿ]++(?=[ ,\f]|\.\s)|[,.\f]|['’]s\b|{_ELISION}|(?:[A-Z]\.){{2,}}"
    rf"|{_LETTER}++(?:(?:[-.&@‑]|['’](?!s\b)){_LETTER}++)*(?:\+\+|#|\+(?!\w))?|\S)"
)
_ADDRESS = re.compile(r"://\S*")
UNSPACED = re.compile(f"[{UNSPACED_LETTERS}]")
_KOREAN_WORD = re.compile("[가-힣][가-힣]*")
_KOREAN_PARTICLE = re.compile(
    "(?<=..)(?:에서는?|으로|에게|에는|이나|이라|처럼|부터|까지|[은는이가을를의에와과도로])$"
)
_KOREAN_VERB = re.compile(
    "(?:[니한된있없했였었는이]다|[하되][고는며여면게기지]|[어아해세]요|[대위통]한)$"
)


def tokenize(text: str) -> list[str]:
    """Words, signs, and a form feed at each edge of a block."""
    # The scheme becomes a part of something that no one would take for a word.
    text = _ADDRESS.sub("@url ", text)
    if not text.isascii():
        if UNSPACED.search(text):
            text = space_out(text)
        text = _KOREAN_WORD.sub(_without_korean_ending, text)
    return _TOKEN.findall(text)


def _without_korean_ending(word: re.Match[str]) -> str:
    """Korean joins its particles to the noun, and a particle ends a phrase."""
    return "|" if _KOREAN_VERB.search(word[0]) else _KOREAN_PARTICLE.sub("|", word[0])
