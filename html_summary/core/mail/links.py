"""Writing each link's address after its text."""

from itertools import zip_longest

from turbohtml import Element, Text

from ..html.addresses import has_scheme, resolve
from ..html.limits import MAX_CHARACTERS, links_too_long
from ..links import alt_within
from ..text.whitespace import one_line

# These would be noise. Any other scheme, such as "webcal:", is harmless as plain text.
_NO_ADDRESS = ("#", "javascript:", "vbscript:", "data:", "about:")


def show_addresses(root: Element, base: str | None) -> None:
    links = root.select("a[href]")
    size = 0
    for link, following in zip_longest(links, links[1:]):
        written = link.attr("href") or ""
        if (size := size + len(written) + len(base or "")) > MAX_CHARACTERS:
            raise links_too_long()
        text = link.text
        if not (words := one_line(text)):
            # A picture and its title often link to one place, which is said once.
            if following and following.attr("href") == written and following.text.strip():
                continue
            link.text = text = words = alt_within(link)
        address = _address(one_line(written), base)
        if _bare(address) not in (_bare(words), ""):
            # A space at the end of the link's text belongs after the address.
            space = " " if text[-1:].isspace() else ""
            link.append(Text(f" ({address}){space}" if words else f" {address} "))
        elif address.startswith("http") and not words.startswith("http"):
            link.text = address


def _address(written: str, base: str | None) -> str:
    if not written or written.lower().startswith(_NO_ADDRESS):
        return ""
    # As written, if a mailer may still have to fill in a "{{ token }}" or a "*|TOKEN|*".
    if has_scheme(written) or written.startswith(("{", "*|")):
        return written
    return resolve(written, base) or ""


def _bare(address: str) -> str:
    """The address as people say it: "example.org" for "https://example.org/"."""
    for scheme in ("https://", "http://", "mailto:", "tel:"):
        address = address.removeprefix(scheme)
    return address.rstrip("/")
