"""One spelling for all the ways to type a word, so that "CAFE" finds "Café"."""

import re
import unicodedata
from functools import lru_cache

# Hebrew's and Arabic's, with the stroke that stretches an Arabic word.
VOWEL_POINTS = "\u0591-\u05c7\u0610-\u061a\u0640\u064b-\u065f\u0670\u06d6-\u06ed"
# What people write or leave out as they please.
_OPTIONAL = re.compile(
    f"[{VOWEL_POINTS}"
    "\u0300-\u036f"  # The accents of Latin, Greek and Cyrillic.
    "\u093c\u09bc\u0a3c\u0abc\u0b3c\u0c3c\u0cbc"  # The nukta of each Indic script: ज़ is ज.
    "\xad\u200b-\u200f\u2060]"  # Invisible hyphens, joiners and marks of direction.
)
# Unicode does not relate these, but people type one for the other.
_SAME_LETTER = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "’": "'"}
    # Persian and Urdu keyboards have their own kaf, yeh and heh. Arabic's stand for them all.
    | dict.fromkeys("کڪ", "ك")
    | dict.fromkeys("یىے", "ي")
    | dict.fromkeys("ةۃہھە", "ه")
    | {"ٱ": "ا", "٫": ".", "٬": ","}
    # A Malayalam chillu, or Bengali's ৎ, is also typed as a consonant, a virama and a joiner.
    | {"ൺ": "ണ്", "ൻ": "ന്", "ർ": "ര്", "ൽ": "ല്", "ൾ": "ള്", "ൿ": "ക്", "ൔ": "മ്", "ൕ": "യ്", "ൖ": "ഴ്"}
    | {"ৎ": "ত্"}
    # Two signs for a nasal vowel (हँस, हंस), and two for an English "o" (डॉक्टर, डाक्टर).
    | {"\u0901": "\u0902", "\u0a70": "\u0a02", "\u0949": "\u093e", "ऑ": "आ"}
)


def folded(text: str) -> str:
    """The text without case or accents, and with ASCII digits. It may be empty."""
    return text.lower() if text.isascii() else "".join(map(folded_character, text))


@lru_cache(maxsize=20_000)
def folded_character(character: str) -> str:
    if character == "…":  # It is common, and a change of length costs time.
        return character
    if character.isdecimal():
        return str(int(character))
    decomposed = unicodedata.normalize("NFKD", character).casefold()
    return _OPTIONAL.sub("", unicodedata.normalize("NFKD", decomposed)).translate(_SAME_LETTER)
