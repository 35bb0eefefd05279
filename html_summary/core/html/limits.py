"""The limits on input, and the error for passing one."""

from collections.abc import Iterable, Iterator

from turbohtml import Element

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


def too_repetitive() -> LimitExceeded:
    # The parser reopens an unclosed <a> or <b> in every later paragraph, attributes and all.
    return past(MAX_CHARACTERS, "characters, counting the attributes of reopened tags")


def with_attribute(elements: Iterable[Element], name: str) -> Iterator[tuple[Element, str]]:
    """Each element that has the attribute, with its value, as far as the limit allows."""
    read = 0
    for element in elements:
        if (value := element.attr(name)) is not None:
            read += len(value)
            if read > MAX_CHARACTERS:
                raise too_repetitive()
            yield element, value
