"""The format of a cached column: ``<tag><extent><digest>:<flag><text>``.

For example, ``66482577:ebad…0ea7:+Owls hunt voles…``. Users' rows and indexes depend on this
format, so it may gain variants but never changes. docs/stored-format.md describes it.
"""

from functools import lru_cache
from hashlib import sha256

# The positions of the parts, counted from 0.
EXTENT_AT, DIGEST_AT, FLAG_AT, TEXT_AT = 8, 9, 74, 75
DIGEST_LENGTH = 64

# The extent says how much of the source was hashed: all of it, or so many characters.
WHOLE = ":"
STARTS = {"1": 2_000, "2": 8_000, "3": 32_000}

TRUNCATED, COMPLETE = "+", "."


@lru_cache(maxsize=256)
def tag_of(*parts: object) -> str:
    return _digest(repr(parts))[:EXTENT_AT]


def compose(tag: str, source: str, extent: str, text: str, truncated: bool) -> str:
    digest = _digest(source[: STARTS.get(extent)])
    return f"{tag}{extent}{digest}:{TRUNCATED if truncated else COMPLETE}{text}"


def is_fresh(stored: str, tag: str, source: str) -> bool:
    if not stored.startswith(tag):
        return False
    hashed = source[: STARTS.get(stored[EXTENT_AT:DIGEST_AT])]
    return stored.startswith(_digest(hashed), DIGEST_AT)


def text_of(stored: str) -> str:
    return stored[TEXT_AT:]


def is_truncated(stored: str) -> bool:
    return stored.startswith(TRUNCATED, FLAG_AT)


def _digest(text: str) -> str:
    return sha256(text.encode(errors="surrogatepass")).hexdigest()
