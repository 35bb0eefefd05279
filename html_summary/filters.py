"""Each filter, written once for both engines: defaults, escaping and limits."""

import logging
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

import html_summary as api

from .core import options
from .core.results import PlainText, SafeHtml, TextList
from .core.selection import joined
from .defaults import Defaults
from .safe import Escaped, EscapedList

logger = logging.getLogger("html_summary")

Number = int | str


class Engine(NamedTuple):
    """One engine's defaults, and its own types, which the other engine would escape again."""

    html: type[SafeHtml]
    text: type[Escaped]
    text_list: type[EscapedList]
    plain: type[PlainText]
    defaults: Callable[[], Defaults]


def html_summary(
    engine: Engine,
    value: object,
    length: Number | None = None,
    *,
    ellipsis: str | None = None,
    separator: str | None = None,
    words: Number | None = None,
    paragraphs: Number | None = None,
    whole_sentences: bool = False,
    skip: str | None = None,
) -> Escaped:
    """``{{ page.body|html_summary:150 }}``"""
    site = engine.defaults()
    summary = api.summarize(
        value,
        site["LENGTH"] if length is None else length,
        ellipsis=site["ELLIPSIS"] if ellipsis is None else ellipsis,
        separator=site["SEPARATOR"] if separator is None else separator,
        words=words,
        paragraphs=paragraphs,
        whole_sentences=whole_sentences,
        skip=site["SKIP"] if skip is None else skip,
    )
    return engine.text.of(summary, summary.truncated)


def strip_html(engine: Engine, value: object) -> Escaped:
    """``{{ page.body|strip_html }}``"""
    return engine.text.of(api.strip_html(value))


def keywords(
    engine: Engine, value: object, count: Number = options.COUNT, **others: Any
) -> EscapedList:
    """``{{ page.body|keywords:5 }}``"""
    if "title" in others:
        others["title"] = as_text(engine, others["title"])
    return engine.text_list.of(api.keywords(value, count, **others))


def truncate_html(
    engine: Engine,
    value: object,
    length: Number | None = None,
    *,
    ellipsis: str | None = None,
    paragraphs: Number | None = None,
    skip: str | None = None,
    tags: Iterable[str] | None = None,
    base_url: str | None = None,
) -> SafeHtml:
    """``{{ page.body|truncate_html:300 }}``"""
    chosen = _or_defaults(engine, length=length, ellipsis=ellipsis, skip=skip)
    excerpt = api.truncate_html(
        value, paragraphs=paragraphs, tags=tags, base_url=base_url, **chosen
    )
    result = engine.html(excerpt)
    result.truncated = excerpt.truncated
    return result


def html_snippet(
    engine: Engine,
    value: object,
    query: object,
    length: Number | None = None,
    *,
    ellipsis: str | None = None,
    separator: str | None = None,
    language: str | None = None,
    skip: str | None = None,
) -> SafeHtml:
    """``{{ page.body|html_snippet:query }}``"""
    chosen = _or_defaults(engine, length=length, ellipsis=ellipsis, separator=separator, skip=skip)
    return engine.html(api.snippet(value, as_text(engine, query), language=language, **chosen))


def email_text(engine: Engine, value: object, base_url: str | None = None) -> Escaped:
    """``{{ body|email_text:"https://example.org/"|as_text }}``"""
    return engine.text.of(api.email_text(value, base_url))


def word_count(engine: Engine, value: object) -> int:
    """``{{ page.body|word_count }} words``"""
    return api.word_count(value)


def reading_time(
    engine: Engine, value: object, words_per_minute: Number = options.WORDS_PER_MINUTE
) -> int:
    """``{{ page.body|reading_time }} min``"""
    return api.reading_time(value, words_per_minute)


def first_image(engine: Engine, value: object, base_url: str | None = None) -> api.Image | None:
    """``{% with image=page.body|first_image %}``"""
    image = api.first_image(value, base_url)
    return image and image._replace(url=engine.text.of(image.url), alt=engine.text.of(image.alt))


def html_links(
    engine: Engine, value: object, base_url: str | None = None, *, external: bool = False
) -> list[api.Link]:
    """``{% for link in page.body|html_links %}``"""
    found = api.links(value, base_url, external=external)
    return [api.Link(*map(engine.text.of, link)) for link in found]


def html_select(engine: Engine, value: object, css: str) -> str:
    """``{{ page.body|html_select:"table tr.key"|html_summary }}``"""
    return joined(api.select(value, css))


def as_text(engine: Engine, value: object) -> object:
    """``{{ page.body|html_summary|as_text|slugify }}``"""
    if isinstance(value, Escaped | TextList):
        return engine.plain.of(value.text, value.truncated)
    if isinstance(value, SafeHtml):
        return engine.plain.of(api.strip_html(value), value.truncated)
    return value


FILTERS: list[Callable[..., Any]] = [
    html_summary,
    strip_html,
    keywords,
    truncate_html,
    html_snippet,
    email_text,
    word_count,
    reading_time,
    first_image,
    html_links,
    html_select,
    as_text,
]


def run(
    function: Callable[..., Any], engine: Engine, value: object, /, *args: Any, **kw: Any
) -> Any:
    """Call a filter. Input past a limit counts as empty, so one bad row breaks no list page."""
    try:
        return function(engine, value, *args, **kw)
    except api.LimitExceeded as error:
        warn_of_limit(function.__name__, error)
        return function(engine, "", *args, **kw)


def warn_of_limit(name: str, error: api.LimitExceeded) -> None:
    logger.warning("%s gave an empty result: %s", name, error)


def _or_defaults(engine: Engine, **given: Any) -> dict[str, Any]:
    """The options, with the site's default for each that was left as ``None``."""
    site = engine.defaults()
    return {name: site[name.upper()] if value is None else value for name, value in given.items()}
