"""A document's links."""

from typing import NamedTuple

from turbohtml import Element

from .html.addresses import host_of, resolve
from .html.limits import MAX_CHARACTERS, past, with_attribute
from .html.parsing import parse
from .html.walk import all_text
from .text.whitespace import one_line


class Link(NamedTuple):
    url: str
    text: str
    rel: str


def find_links(html: str, base_url: str | None, external: bool) -> list[Link]:
    page = resolve(base_url, None) if base_url else None
    if base_url and not host_of(page):
        raise ValueError(f"base_url must be like 'https://example.org/page', not {base_url!r}")
    root = parse(html).remove("template")
    declared = root.select_one("base[href]")
    base = (declared and resolve(declared.attr("href") or "", page)) or page
    own_host = host_of(page or base)
    anchors = list(with_attribute(root.select("a[href]"), "href"))
    if len(base or "") * len(anchors) > MAX_CHARACTERS:
        raise past(MAX_CHARACTERS, "characters, counting the base address in each link")
    rels = dict(with_attribute(root.select("a[rel]"), "rel"))
    urls = {address: resolve(address, base) for address in {address for _, address in anchors}}
    links = []
    # Last first, and each taken out once read, so that nested links are not read over and over.
    for anchor, address in reversed(anchors):
        url = urls[address]
        if url is not None and (not external or _is_external(url, own_host)):
            rel = one_line(rels[anchor]).lower() if anchor in rels else ""
            links.append(Link(url, all_text(anchor) or _alt_within(anchor), rel))
        anchor.extract()
    return links[::-1]


def _is_external(url: str, own_host: str | None) -> bool:
    return url.startswith(("http:", "https:", "//")) and host_of(url) != own_host


def _alt_within(anchor: Element) -> str:
    image = anchor.select_one("img[alt]:not([alt=''])")
    return one_line(image.attr("alt") or "") if image else ""
