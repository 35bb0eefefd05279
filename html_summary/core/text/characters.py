"""Characters as a reader counts them, and the scripts that need care."""

import re
from collections.abc import Sequence
from itertools import accumulate

from unicode_segmentation_rs import graphemes

# The longest real clusters, emoji sequences, have ten.
CODE_POINTS_PER_CLUSTER = 32

HAN = "\u3005-\u3007\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"
HIRAGANA = "\u3041-\u3096\u309d-\u309f"
KATAKANA = "\u30a1-\u30fa\u30fc-\u30ff\u31f0-\u31ff\uff66-\uff9d"
CJK = f"{HAN}{HIRAGANA}{KATAKANA}\u3001-\u3029\u3030-\u303f\u30fb\uff01-\uff65"
THAI = "\u0e01-\u0e5b"
# Thai, Lao, Myanmar and Khmer put no spaces between words either.
SOUTH_EAST_ASIAN = "\u0e01-\u0eff\u1000-\u109f\u1780-\u17ff"
UNSPACED_LETTERS = f"{HAN}{HIRAGANA}{KATAKANA}{SOUTH_EAST_ASIAN}"
# A pattern for a digit of any script, a fraction such as ½, or a Chinese numeral.
DIGIT = r"[\d¼-¾⅐-⅞〇一二三四五六七八九十百千万萬億亿兆]"
# Thai and Lao write these vowels in front of the consonant that they are spoken after.
LEADING_VOWELS = "เแโใไເແໂໃໄ"
# What Ethiopic and Tibetan write where other scripts have a space.
WORD_SEPARATORS = "\u1361\u0f0b"

# The common letters and signs that are always a cluster on their own (UAX #29). Segmenting is slow,
# and a line of nothing but these needs none.
_PLAIN = re.compile(
    "[\x00-\u02ff\u0370-\u0482\u05d0-\u05ea\u060c\u061f-\u064a\u1e00-\u1fff\u2010-\u2029"
    "\u202f-\u2064\u2070-\u20cf"
    "\u2100-\u2bff\u3000-\u3029\u3041-\u3096\u30a0-\u30ff\u4e00-\u9fff\uac00-\ud7a3\uff01-\uff5e]++"
)


def boundaries(text: str, count: int) -> Sequence[int]:
    """Where the first ``count`` grapheme clusters of a line begin and end, starting with 0.

    There are fewer if the text ends, or if they would pass the bound on code points.
    """
    if text.isascii() or _PLAIN.fullmatch(text, 0, count + 1):
        return range(min(count, len(text)) + 1)
    offsets = [0]
    stop, bound = 0, count * CODE_POINTS_PER_CLUSTER
    while len(offsets) <= count and stop < min(len(text), bound):
        start = offsets.pop()
        missing = count - len(offsets)
        # A guess at what the missing clusters take. It doubles where one cluster filled a slice.
        stop = min(stop + (stop - start) + 3 * missing // 2 + 2, bound)
        offsets += accumulate(map(len, graphemes(text[start:stop], True)), initial=start)
        if stop < len(text):
            offsets.pop()  # The last cluster may go on past the slice.
    return offsets[: count + 1]


def count_clusters(text: str) -> int:
    return len(text) if text.isascii() else len(graphemes(text, True))
