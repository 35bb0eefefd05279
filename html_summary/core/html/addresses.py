"""Addresses, resolved as in a browser: https://url.spec.whatwg.org/#concept-basic-url-parser"""

import re
from functools import lru_cache

from turbohtml import Element

from ..text.whitespace import UNPRINTABLE

WEB = ("http", "https")

_SAFE_SCHEMES = {*WEB, "ftp", "mailto", "tel"}
_SCHEME = re.compile(r"([a-zA-Z][a-zA-Z0-9+.-]*):")
_IGNORED_AROUND = "".join(map(chr, range(0x21)))
_IGNORED_WITHIN = re.compile("[\t\n\r\0]")
_NAMES_HOST = re.compile(r"(?:https?|ftp):|[/\\]{2}", re.I)
_HOST_AND_PORT = re.compile(
    r"(?:\w+:)?//(?:[^/?#]*@)?(\[[\da-fA-F:.]+\]|[^\x00-\x20#%/:<>?@\[\\\]^|]+)"
    r"(?::(\d{0,5}))?(?:[/?#]|$)"
)
# The parser needs a base even for an address that names its own host.
_UNKNOWN = "https://unknown.invalid/"


def host_of(url: str | None) -> str | None:
    """The host of a resolved address, unless it has none or is broken."""
    found = _HOST_AND_PORT.match(url or "")
    return found[1] if found and int(found[2] or 0) <= 65535 else None


def resolve(address: str, base: str | None) -> str | None:
    """The address against a resolved base, or ``None`` if it is broken or could run a script."""
    if not address.isprintable():
        address = UNPRINTABLE.sub("", _IGNORED_WITHIN.sub("", address))
    address = address.strip(_IGNORED_AROUND)
    scheme = _SCHEME.match(address)
    if scheme and scheme[1].lower() not in _SAFE_SCHEMES:
        return None
    if not _NAMES_HOST.match(address) and (scheme or not base):
        return address
    if base and _is_absolute(base):
        return _join(address, base)
    base = base or ""
    if _NAMES_HOST.match(address) or base.startswith("//"):
        url = _join(address, f"https:{base}" if base.startswith("//") else _UNKNOWN)
        return url if scheme or url is None else url.removeprefix("https:")
    # The <base> is relative itself, so the browser will resolve the two together.
    if _SCHEME.match(base) or address[:1] in "/\\?#":
        return address
    path = re.split("[?#]", base)[0]
    return path[: path.rfind("/") + 1] + address


@lru_cache(maxsize=1)
def _is_absolute(base: str) -> bool:
    return bool(_SCHEME.match(base) and host_of(base))


def _join(address: str, base: str) -> str | None:
    if not address:
        return base.partition("#")[0]
    link = Element("a", {"href": address})
    try:
        link.resolve_links(base)
    except ValueError:
        return None
    url = link.attr("href")
    return url if host_of(url) else None
