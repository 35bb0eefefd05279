"""Summaries, plain text, keywords and links from HTML.

The larger functions import their code on first use, which keeps this import quick.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from markupsafe import Markup

from .core import counting, options
from .core.html.layout import text_of
from .core.html.limits import LimitExceeded
from .core.html.source import Need, as_html, as_source
from .core.images import find_first_image
from .core.links import find_links
from .core.page import Page, read_page
from .core.results import Excerpt, Image, Link, PlainText, Summary
from .core.selection import outermost
from .core.summary import request_for, summary_of

__version__ = "0.3.0"
__all__ = [
    "Excerpt",
    "Image",
    "LimitExceeded",
    "Link",
    "Page",
    "Summary",
    "email_text",
    "first_image",
    "keywords",
    "links",
    "read_page",
    "reading_time",
    "select",
    "snippet",
    "strip_html",
    "summarize",
    "truncate_html",
    "word_count",
]


def summarize(
    html: object,
    length: int | str | None = None,
    *,
    ellipsis: str = options.ELLIPSIS,
    separator: str = options.SEPARATOR,
    words: int | str | None = None,
    paragraphs: int | str | None = None,
    whole_sentences: bool = False,
    skip: str | None = None,
) -> Summary:
    """The start of the visible text, on one line, in at most ``length`` characters.

    The length is 200 unless it is given, or ``words`` is.

    >>> summarize("<h2>Owls</h2><p>They hunt at night, near barns.</p>", 28)
    'Owls · They hunt at night…'
    """
    request = request_for(length, ellipsis, separator, words, paragraphs, whole_sentences, skip)
    return Summary.of(*summary_of(as_source(html), request))


def strip_html(html: object, *, skip: str | None = None) -> str:
    r"""All of the visible text, in lines and paragraphs.

    >>> strip_html("<style>p {}</style><p>Tom &amp; Jerry</p><ul><li>Cat<li>Mouse</ul>")
    'Tom & Jerry\n\nCat\nMouse'
    """
    return text_of(as_html(html), options.skip(skip))


def keywords(
    html: object,
    count: int | str = options.COUNT,
    *,
    title: object = None,
    choices: Iterable[object] | Mapping[Any, int] | None = None,
    aliases: Mapping[str, str] | str | None = None,
    language: str | None = None,
    max_words: int | str = options.MAX_WORDS,
    stop_words: Iterable[str] = (),
    skip: str | None = None,
) -> list[str]:
    """The phrases that say what the text is about, best first.

    >>> keywords("<p>Sourdough is slow. We bake sourdough with rye flour.</p>", 1)
    ['sourdough']
    """
    from .core.keywords.choosing import checked, keywords_of

    asked = checked(
        count,
        title=title,
        choices=choices,
        aliases=aliases,
        language=language,
        max_words=max_words,
        stop_words=stop_words,
        skip=skip,
    )
    return list(keywords_of(as_html(html), asked))


def truncate_html(
    html: object,
    length: int | str | None = None,
    *,
    ellipsis: str = options.ELLIPSIS,
    words: int | str | None = None,
    paragraphs: int | str | None = None,
    skip: str | None = None,
    tags: Iterable[str] | None = None,
    base_url: str | None = None,
) -> Excerpt:
    """The summary with its formatting, safe to print whatever the input.

    >>> truncate_html("<p onclick='x()'>She wrote <em>bring warm boots</em></p>", 22)
    Excerpt('<p>She wrote <em>bring warm…</em></p>')
    """
    from .core.excerpt import excerpt_of, wishes_for

    request = request_for(length, ellipsis, " ", words, paragraphs, skip=skip)
    return Excerpt.of(*excerpt_of(html, wishes_for(request, tags, base_url)))


def snippet(
    html: object,
    query: object,
    length: int | str | None = None,
    *,
    ellipsis: str = options.ELLIPSIS,
    separator: str = options.SEPARATOR,
    language: str | None = None,
    skip: str | None = None,
) -> Markup:
    """The passage that best answers a search, with each match in a ``<mark>``.

    >>> snippet("<p>Open all week. Our <b>Café</b> sells tea &amp; cake.</p>", "cafe", 30)
    Markup('…Our <mark>Café</mark> sells tea &amp; cake.')
    """
    from .core.snippet import passage

    request = request_for(length, ellipsis, separator, skip=skip)
    return Markup(passage(as_html(html), "" if query is None else str(query), request, language))


def email_text(html: object, base_url: str | None = None, *, skip: str | None = None) -> str:
    r"""The text part of an HTML mail, with the addresses of its links.

    >>> email_text('<p>Hello.</p><a href="/seat">Confirm</a>', "https://example.org/")
    'Hello.\n\nConfirm (https://example.org/seat)'
    """
    from .core.mail import mail_text

    return mail_text(as_html(html, Need.ADDRESSES), options.base_url(base_url), options.skip(skip))


def word_count(html: object, *, skip: str | None = None) -> int:
    """How many words a reader sees. A Chinese or Japanese character is one.

    >>> word_count("<h2>Tom &amp; Jo</h2><p>A well-known tale</p>")
    5
    """
    return sum(_count(html, skip))


def reading_time(
    html: object, words_per_minute: int | str = options.WORDS_PER_MINUTE, *, skip: str | None = None
) -> int:
    """Whole minutes, rounded up.

    >>> reading_time("<p>word</p>" * 500)
    3
    """
    return _count(html, skip).minutes(options.at_least_one("words_per_minute", words_per_minute))


def _count(html: object, skip: str | None) -> counting.Count:
    skip = options.skip(skip)
    if isinstance(html, PlainText):
        return counting.count_text(html.text, None)
    return counting.count_html(as_html(html), skip)


def first_image(
    html: object, base_url: str | None = None, *, skip: str | None = None
) -> Image | None:
    """The story's first picture, if there is one.

    >>> first_image('<img src="/p.gif" width=1><img src="/owl.jpg" alt="An owl" width=640>')
    Image(url='/owl.jpg', alt='An owl', width=640, height=None)
    """
    source = as_source(html, Need.IMAGES)
    return find_first_image(source, options.base_url(base_url), options.skip(skip))


def links(html: object, base_url: str | None = None, *, external: bool = False) -> list[Link]:
    """Each link in document order. With ``external``, only web links to other hosts.

    >>> links('<A HREF=../map rel=nofollow>The <b>map</b></A>', "https://example.org/a/b")
    [Link(url='https://example.org/map', text='The map', rel='nofollow')]
    """
    page = options.base_url(base_url)
    return find_links(
        as_html(html, Need.LINKS), page, external=options.switch("external", external)
    )


def select(html: object, css: str) -> list[str]:
    """The outer HTML of the outermost elements that match. It is not sanitised.

    >>> select("<p class=lead>One</p><p>Two</p>", "p.lead")
    ['<p class="lead">One</p>']
    """
    return outermost(as_html(html, Need.MARKUP), options.selector("css", css))
