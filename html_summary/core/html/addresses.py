"""Addresses, resolved as in a browser: https://url.spec.whatwg.org/#concept-basic-url-parser"""

import re

from turbohtml import Node

from ..text.whitespace import UNPRINTABLE

WEB = ("http", "https")

_SAFE_SCHEMES = {*WEB, "ftp", "mailto", "tel"}
_SCHEME = re.compile(r"([a-zA-Z][a-zA-Z0-9+.-]*):")
_IGNORED_AROUND = "".join(map(chr, range(0x21)))
_IGNORED_WITHIN = re.compile("[\t\n\r\0]")
# "//example.org/a" names a host but no scheme. Browsers take backslashes for slashes.
_HOST_FIRST = re.compile(r"[/\\]{2}")
# In an address that was resolved: "https://user@example.org:8000/a" has the host "example.org".
_HOST = re.compile(r"(?:\w+:)?//(?:[^/?#]*@)?(\[.*?\]|[^:/?#]+)")


def resolve(address: str, base: str | None) -> str | None:
    """The address against a resolved base, or ``None`` if it is broken or could run a script.

    What cannot be made absolute stays relative, for the browser to finish.
    """
    if not address.isprintable():
        address = UNPRINTABLE.sub("", _IGNORED_WITHIN.sub("", address))
    address = address.strip(_IGNORED_AROUND)
    scheme = _SCHEME.match(address)
    if scheme and scheme[1].lower() not in _SAFE_SCHEMES:
        return None
    if base and _SCHEME.match(base):
        return _join(base, address) if host_of(base) or scheme else address
    if scheme:
        return _join(address, address)
    if _HOST_FIRST.match(address) or (base or "").startswith("//"):
        # Lend it a scheme, and take that back.
        url = _join(f"https:{base if base and base.startswith('//') else address}", address)
        return url and url.removeprefix("https:")
    if not base or address[:1] in "/\\?#":
        return address
    # The <base> is relative itself, such as "../docs/".
    path = re.split("[?#]", base)[0]
    return path[: path.rfind("/") + 1] + address


def host_of(url: str | None) -> str | None:
    """The host of a resolved address, if it has one."""
    found = _HOST.match(url or "")
    return found[1] if found else None


def has_scheme(address: str) -> bool:
    return _SCHEME.match(address) is not None


def is_for_the_web(url: str) -> bool:
    """Whether a resolved address is http, https or relative."""
    return url.startswith(("http:", "https:")) or not has_scheme(url)


def base_of(root: Node, page: str | None) -> str | None:
    """What the addresses of a document resolve against: its ``<base>``, or else its own address."""
    declared = root.select_one("base[href]:not(template *)") if root.find("base") else None
    return (declared and resolve(declared.attr("href") or "", page)) or page


def _join(base: str, address: str) -> str | None:
    # turbohtml can resolve addresses too, but overruns a buffer on a long host in another script.
    import upa_url

    url = upa_url.URL.parse(address, base)
    return None if url is None else str(url.href)
