"""Summaries, plain text, keywords and links from HTML.

``keywords`` and ``snippet`` import their code on first use, which keeps this import quick.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from markupsafe import Markup

from .core import options
from .core.excerpt import DEFAULT_TAGS, excerpt
from .core.html.layout import laid_out
from .core.html.limits import LimitExceeded
from .core.html.source import Need, as_html
from .core.links import Link, find_links
from .core.page import Page, read_page
from .core.results import Excerpt, Summary
from .core.selection import outermost
from .core.summary import read

__version__ = "0.1.0"
__all__ = [
    "Excerpt",
    "LimitExceeded",
    "Link",
    "Page",
    "Summary",
    "keywords",
    "links",
    "read_page",
    "select",
    "snippet",
    "strip_html",
    "summarize",
    "truncate_html",
]


def summarize(
    html: object,
    length: int | str = options.LENGTH,
    *,
    ellipsis: str = options.ELLIPSIS,
    words: int | str | None = None,
    whole_sentences: bool = False,
    skip: str | None = None,
) -> Summary:
    """The start of the visible text, on one line, in at most ``length`` characters.

    >>> summarize("<h2>Owls</h2><p>They hunt at night, near barns.</p>", 26)
    'Owls They hunt at night…'
    """
    rule = options.rule(length, ellipsis, words, whole_sentences)
    kept, tail, truncated = read(as_html(html), rule, options.skip(skip))
    summary = Summary(kept + tail)
    summary.truncated = truncated
    return summary


def strip_html(html: object) -> str:
    r"""All of the visible text, in lines and paragraphs.

    >>> strip_html("<style>p {}</style><p>Tom &amp; Jerry</p><ul><li>Cat<li>Mouse</ul>")
    'Tom & Jerry\n\nCat\nMouse'
    """
    return laid_out(as_html(html))


def keywords(
    html: object,
    count: int | str = options.COUNT,
    *,
    title: object = None,
    choices: Iterable[object] | Mapping[Any, int] | None = None,
    language: str | None = None,
    max_words: int | str = options.MAX_WORDS,
    stop_words: Iterable[str] = (),
) -> list[str]:
    """The phrases that say what the text is about, best first.

    >>> keywords("<p>Sourdough is slow. We bake sourdough with rye flour.</p>", 1)
    ['sourdough']
    """
    from .core.keywords.choosing import extract

    return extract(
        as_html(html),
        options.whole_number("count", count),
        title=title,
        choices=choices,
        language=language,
        max_words=options.at_least_one("max_words", max_words),
        stop_words=options.names("stop_words", stop_words),
    )


def truncate_html(
    html: object,
    length: int | str = options.LENGTH,
    *,
    ellipsis: str = options.ELLIPSIS,
    skip: str | None = None,
    tags: Iterable[str] | None = None,
) -> Excerpt:
    """The summary with its formatting, safe to print whatever the input.

    >>> truncate_html("<p onclick='x()'>She wrote <em>bring warm boots</em></p>", 22)
    Excerpt('<p>She wrote <em>bring warm…</em></p>')
    """
    kept = DEFAULT_TAGS if tags is None else options.tags(tags)
    safe, truncated = excerpt(
        as_html(html, Need.ADDRESSES), options.rule(length, ellipsis), options.skip(skip), kept
    )
    result = Excerpt(safe)
    result.truncated = truncated
    return result


def snippet(
    html: object,
    query: object,
    length: int | str = options.LENGTH,
    *,
    ellipsis: str = options.ELLIPSIS,
    skip: str | None = None,
) -> Markup:
    """The passage with the most words of the query, each in a ``<mark>``.

    >>> snippet("<p>Open all week. Our <b>Café</b> sells tea &amp; cake.</p>", "cafe", 30)
    Markup('…Our <mark>Café</mark> sells tea &amp; cake.')
    """
    from .core.snippet import passage

    words = "" if query is None else str(query)
    return Markup(passage(as_html(html), words, options.rule(length, ellipsis), options.skip(skip)))


def links(html: object, base_url: str | None = None, *, external: bool = False) -> list[Link]:
    """Each link in document order. With ``external``, only web links to other hosts.

    >>> links('<A HREF=../map rel=nofollow>The <b>map</b></A>', "https://example.org/a/b")
    [Link(url='https://example.org/map', text='The map', rel='nofollow')]
    """
    base = None if base_url is None else options.text("base_url", base_url)
    return find_links(as_html(html, Need.ADDRESSES), base, options.switch("external", external))


def select(html: object, css: str) -> list[str]:
    """The outer HTML of the outermost elements that match. It is not sanitised.

    >>> select("<p class=lead>One</p><p>Two</p>", "p.lead")
    ['<p class="lead">One</p>']
    """
    return outermost(as_html(html, Need.MARKUP), options.selector("css", css))
