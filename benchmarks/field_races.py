"""List pages of Markdown, of Wagtail's streams and of plain text, in the form of `races.RACES`."""

import re

import markdown
from django.template import Context, Template

import html_summary as ours

from .models import Markdown, Plain, Searchable, Stream, SummarisedStream
from .races import Contestant, django, given, table

_TO_MARKDOWN = [
    (r'<a href="([^"]*)"[^>]*>([^<]*)</a>', r"[\2](\1)"),
    ("</?em>", "*"),
    ("<h2>", "<h2>## "),
    ("<li>", "<li>- "),
]


def as_markdown(html: str) -> str:
    for pattern, replacement in _TO_MARKDOWN:
        html = re.sub(pattern, replacement, html)
    return ours.strip_html(html)


def as_stream(html: str) -> list[dict[str, str]]:
    """A block of rich text for each section. With no images, the peer is at its quickest."""
    return [{"type": "text", "value": section} for section in re.split("(?=<h2)", html)]


def rendering_markdown(documents: list[str]):
    template = Template("{% for v in documents %}{{ v|striptags|truncatechars:200 }}{% endfor %}")
    rows, render = table(Plain)(documents), markdown.Markdown().convert
    return lambda: template.render(Context({"documents": [render(row.body) for row in rows()]}))


_stream_by_django = given(as_stream, django("v.body|striptags|truncatechars:200", table(Stream)))

RACES: list[tuple[str, str, Contestant, Contestant]] = [
    (
        "SummaryField of Markdown, list",
        "Markdown, striptags, truncatechars",
        given(as_markdown, django("v.summary", table(Markdown, "body"))),
        given(as_markdown, rendering_markdown),
    ),
    (
        "summary of a StreamField, list",
        "striptags, truncatechars",
        given(as_stream, django("v.body|html_summary", table(Stream))),
        _stream_by_django,
    ),
    (
        "SummaryField of a StreamField, list",
        "striptags, truncatechars",
        given(as_stream, django("v.summary", table(SummarisedStream, "body"))),
        _stream_by_django,
    ),
    (
        "PlainTextField, list",
        "striptags",
        django("v.text", table(Searchable, "body")),
        django("v.body|striptags", table(Plain)),
    ),
]
