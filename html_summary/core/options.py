"""Checks on options. A bad one is the programmer's error, so it always raises."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar

from turbohtml import Element

from .html.addresses import host_of, resolve
from .html.limits import MAX_CHARACTERS
from .text.whitespace import UNPRINTABLE

LENGTH = 200
ELLIPSIS = "…"
SEPARATOR = " · "
COUNT = 10
MAX_WORDS = 3
WORDS_PER_MINUTE = 230

Arguments = ParamSpec("Arguments")
Checked = TypeVar("Checked")

_NO_SELECTOR = "{} must be a CSS selector, such as 'h1, .byline', not {!r}"
_TAG_NAME = re.compile(r"\+?[a-z][a-z0-9-]*")


def checked_once(check: Callable[Arguments, Checked]) -> Callable[Arguments, Checked]:
    """A site passes the same few options over and over. A lazy text hashes as its translation."""
    cached = lru_cache(maxsize=64, typed=True)(check)

    @wraps(check)
    def checked(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Checked:
        try:
            return cached(*args, **kwargs)  # type: ignore[arg-type]
        except TypeError:  # A list cannot be a key, and the check has its own words for it.
            return check(*args, **kwargs)

    return checked


def amount(name: str, value: Any) -> int:
    """A number of characters or words, brought within what a document can hold."""
    return max(min(whole_number(name, value), MAX_CHARACTERS), 0)


def whole_number(name: str, value: Any) -> int:
    """Templates and settings often hold numbers as text, so ``"150"`` is one too."""
    if type(value) is int:
        return value
    try:
        number = int(value)
        if not isinstance(value, bool) and (isinstance(value, str) or number == value):
            return number
    except (TypeError, ValueError, OverflowError):
        pass
    raise ValueError(f"{name} must be a whole number, not {value!r}")


def at_least_one(name: str, value: Any) -> int:
    number = whole_number(name, value)
    if number < 1:
        raise ValueError(f"{name} must be 1 or more, not {value!r}")
    return number


def switch(name: str, value: Any) -> bool:
    if value not in (True, False):
        raise ValueError(f"{name} must be True or False, not {value!r}")
    return bool(value)


def text(name: str, value: Any) -> str:
    if type(value) is str and value.isprintable():
        return value
    # Lazy translations are no str, but have its methods.
    if not hasattr(value, "casefold"):
        raise ValueError(f"{name} must be text, not {value!r}")
    # A plain copy, since a subclass such as Markup would escape whatever is added to it.
    return UNPRINTABLE.sub("", str.__str__(str(value)).replace("\0", ""))


def names(name: str, value: Any) -> list[str]:
    """Templates cannot write a list, so text with commas is one too."""
    if hasattr(value, "casefold"):
        value = str(value).split(",")
    if not isinstance(value, Iterable):
        raise ValueError(f"{name} must be a list, or text with commas, not {value!r}")
    return list(filter(None, (text(f"each of {name}", each).strip() for each in value)))


def tags(value: Any) -> frozenset[str]:
    found = frozenset(" ".join(names("tags", value)).lower().split())
    if not all(map(_TAG_NAME.fullmatch, found)):
        raise ValueError(f"tags must be element names, such as 'p, em' or '+img', not {value!r}")
    return found


def selector(name: str, value: Any) -> str:
    if not isinstance(value, str):
        raise ValueError(_NO_SELECTOR.format(name, value))
    return _valid_selector(name, value)


def skip(value: Any) -> str | None:
    return None if value is None or value == "" else selector("skip", value)


@lru_cache(maxsize=64)
def _valid_selector(name: str, value: str) -> str:
    try:
        Element("p").matches(value)
    except ValueError as error:
        raise ValueError(f"{_NO_SELECTOR.format(name, value)}: {error}") from None
    return value


def base_url(value: Any) -> str | None:
    given = "" if value is None else text("base_url", value)
    if not given:
        return None
    url = resolve(given, None)
    if not host_of(url):
        raise ValueError(f"base_url must be like 'https://example.org/page', not {value!r}")
    return url
