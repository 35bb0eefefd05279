"""A document's links."""

from turbohtml import Element

from .html.addresses import base_of, host_of, resolve
from .html.limits import MAX_CHARACTERS, links_too_long
from .html.parsing import parse
from .results import Link
from .story.blocks import all_text
from .text.whitespace import one_line


def find_links(html: str, page: str | None, *, external: bool) -> list[Link]:
    root = parse(html).remove("template")
    base = base_of(root, page)
    own_host = host_of(page or base)
    urls: dict[str, str | None] = {}
    links, size = [], 0
    # Last first, and each taken out once read, so that nested links are not read over and over.
    for anchor in reversed(root.select("a[href]")):
        address, rel = anchor.attr("href") or "", anchor.attr("rel") or ""
        size += len(address) + len(rel) + len(base or "")
        if size > MAX_CHARACTERS:
            raise links_too_long()
        if address not in urls:
            urls[address] = resolve(address, base)
        url = urls[address]
        if url is not None and (not external or _is_external(url, own_host)):
            links.append(
                Link(url, all_text(anchor) or alt_within(anchor), rel and one_line(rel).lower())
            )
        anchor.extract()
    return links[::-1]


def _is_external(url: str, own_host: str | None) -> bool:
    return url.startswith(("http:", "https:", "//")) and host_of(url) != own_host


def alt_within(anchor: Element) -> str:
    image = anchor.select_one("img[alt]:not([alt=''])")
    return one_line(image.attr("alt") or "") if image else ""
