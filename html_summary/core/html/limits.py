"""The limits on input, and the error for passing one."""

MAX_CHARACTERS = 32_000_000
MAX_TAGS = 500_000
# Past 510 levels the parser turns children into siblings, which would show hidden text.
MAX_DEPTH = 500


class LimitExceeded(ValueError):
    """The HTML is larger or deeper than this library reads."""


def past(limit: int, unit: str) -> LimitExceeded:
    return LimitExceeded(f"the HTML is past the limit of {limit:,} {unit}")


def too_deep() -> LimitExceeded:
    return past(MAX_DEPTH, "levels of nesting")


def links_too_long() -> LimitExceeded:
    return past(MAX_CHARACTERS, "characters, counting each link's attributes and base address")


def too_repetitive() -> LimitExceeded:
    # The parser reopens an unclosed <a> or <b> in every later paragraph, attributes and all.
    return past(MAX_CHARACTERS, "characters, counting the attributes of reopened tags")
