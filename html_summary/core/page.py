"""A page from elsewhere: its type, its encoding, and what it says of itself."""

from dataclasses import dataclass, field

from turbohtml import Document

from . import options
from .html.article import article_of
from .html.decoding import XML_DECLARATION, mime_type_in, to_html
from .html.parsing import parse_document
from .html.source import as_html
from .text.whitespace import one_line


@dataclass(frozen=True)
class Page:
    """``html`` and ``article`` are HTML as it came, unsafe to print. The rest is plain text."""

    html: str = field(repr=False)
    mime_type: str
    encoding: str
    title: str
    description: str
    article: str = field(repr=False)


def read_page(data: bytes | str | None, content_type: str | None = None) -> Page:
    """Decode a page as a browser would, given its bytes and its HTTP ``Content-Type``.

    >>> page = read_page(b"<title>Caf\\xe9</title><p>Open", "text/html; charset=latin1")
    >>> page.title, page.encoding
    ('Café', 'windows-1252')
    """
    content_type = None if content_type is None else options.text("content_type", content_type)
    source = bytes(data) if isinstance(data, bytes | bytearray | memoryview) else as_html(data)
    html, encoding = to_html(source, content_type)
    document = parse_document(html)
    mime_type = (
        mime_type_in(content_type)
        or mime_type_in(_meta(document, "http-equiv=content-type"))
        or ("application/xml" if XML_DECLARATION.match(html) else "text/html")
    )
    title = document.select_one("title:not(svg *)")
    return Page(
        html,
        mime_type,
        encoding,
        one_line(title.text if title else "") or _meta(document, "property='og:title'"),
        _meta(document, "property='og:description'", "name='og:description'", "name=description"),
        article_of(document),
    )


def _meta(document: Document, *attributes: str) -> str:
    """The content of the first ``meta`` that has one of these attributes, best first."""
    for attribute in attributes:
        for meta in document.select(f"meta[{attribute} i]"):
            if content := one_line(meta.attr("content") or ""):
                return content
    return ""
