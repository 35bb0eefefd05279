"""A page from elsewhere: its type, its encoding, and what it says of itself."""

from dataclasses import dataclass, field

from turbohtml import Document

from .. import options
from ..html.addresses import base_of, is_for_the_web, resolve
from ..html.decoding import XML_DECLARATION, mime_type_in, to_html
from ..html.parsing import parse_document
from ..html.source import Need, as_html
from ..images import find_first_image
from ..text.whitespace import one_line
from .article import from_its_opening, main_content


@dataclass(frozen=True)
class Page:
    """``html`` and ``article`` are HTML as it came, unsafe to print. The rest is plain text."""

    html: str = field(repr=False)
    mime_type: str
    encoding: str
    title: str
    description: str
    image: str  # An address, or "".
    article: str = field(repr=False)


def read_page(data: bytes | str | None, content_type: str | None = None) -> Page:
    """Decode a page as a browser would, given its bytes and its HTTP ``Content-Type``.

    >>> page = read_page(b"<title>Caf\\xe9</title><p>Open", "text/html; charset=latin1")
    >>> page.title, page.encoding
    ('Café', 'windows-1252')
    """
    content_type = None if content_type is None else options.text("content_type", content_type)
    source = (
        bytes(data)
        if isinstance(data, bytes | bytearray | memoryview)
        else as_html(data, Need.MARKUP)
    )
    html, encoding = to_html(source, content_type)
    document = parse_document(html)
    meta = _meta_contents(document)
    mime_type = (
        mime_type_in(content_type)
        or mime_type_in(meta.get("content-type"))
        or ("application/xml" if XML_DECLARATION.match(html) else "text/html")
    )
    title = document.select_one("title:not(svg *)")
    main = main_content(document)
    return Page(
        html,
        mime_type,
        encoding,
        title=one_line(title.text if title else "") or _first(meta, "og:title", "twitter:title"),
        description=_first(meta, "og:description", "description", "twitter:description"),
        image=_image(meta, main.html, base_of(document, None)),
        article=from_its_opening(main),
    )


def _meta_contents(document: Document) -> dict[str, str]:
    """The first content for each name. Sites mix up ``name`` and ``property``."""
    contents: dict[str, str] = {}
    for meta in document.select("meta[content]"):
        content = meta.attr("content") or ""
        for name in map(meta.attr, ("property", "name", "http-equiv")):
            if name and content.strip():
                contents.setdefault(name.lower(), content)
    return contents


def _first(meta: dict[str, str], *names: str) -> str:
    return next(filter(None, (one_line(meta.get(name, "")) for name in names)), "")


def _image(meta: dict[str, str], main: str, base: str | None) -> str:
    for name in ("og:image", "og:image:url", "twitter:image", "twitter:image:src"):
        url = resolve(meta[name], base) if name in meta else None
        if url and is_for_the_web(url):
            return url
    image = find_first_image(main, base, None)
    return image.url if image else ""
