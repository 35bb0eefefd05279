"""Each filter, written once for both engines: defaults, escaping and limits.

A filter takes the options of its function. The examples are in Django's syntax.
"""

import logging
from collections.abc import Callable
from typing import Any, NamedTuple

import html_summary as api

from .core.results import PlainText, SafeHtml, TextList
from .core.selection import joined
from .defaults import Defaults, with_defaults
from .safe import Escaped, EscapedList

logger = logging.getLogger("html_summary")


class Engine(NamedTuple):
    """One engine's defaults, and its own types, which the other engine would escape again."""

    html: type[SafeHtml]
    text: type[Escaped]
    text_list: type[EscapedList]
    plain: type[PlainText]
    defaults: Callable[[], Defaults]


def html_summary(engine: Engine, value: object, length: Any = None, **options: Any) -> Escaped:
    """``{{ "<h2>Tea</h2><p>For two & more"|html_summary:16 }}`` is ``Tea · For two &amp;…``"""
    summary = api.summarize(value, **with_defaults(engine.defaults(), length, options))
    return engine.text.of(summary, summary.truncated)


def strip_html(engine: Engine, value: object, **options: Any) -> Escaped:
    """``{{ "<b>R&D</b><script>x()</script>"|strip_html }}`` is ``R&amp;D``"""
    return engine.text.of(api.strip_html(value, **options))


def keywords(engine: Engine, value: object, *count: Any, **options: Any) -> EscapedList:
    """``{{ "<p>Owls hunt. The owls rest."|keywords:1 }}`` is ``owls``"""
    if "title" in options:
        options["title"] = as_text(engine, options["title"])
    return engine.text_list.of(api.keywords(value, *count, **options))


def truncate_html(engine: Engine, value: object, length: Any = None, **options: Any) -> SafeHtml:
    """``{{ "<p>Bring <i>warm boots</i>"|truncate_html:12 }}`` is ``<p>Bring <i>warm…</i></p>``"""
    chosen = with_defaults(engine.defaults(), length, options)
    if "separator" not in options:
        del chosen["separator"]  # An excerpt's blocks keep their own tags.
    excerpt = api.truncate_html(value, **chosen)
    return engine.html.of(excerpt, excerpt.truncated)


def html_snippet(
    engine: Engine, value: object, query: object, length: Any = None, **options: Any
) -> SafeHtml:
    """``{{ "<p>Green teas"|html_snippet:"tea" }}`` is ``Green <mark>teas</mark>``"""
    chosen = with_defaults(engine.defaults(), length, options)
    return engine.html.of(api.snippet(value, as_text(engine, query), **chosen))


def email_text(engine: Engine, value: object, *base_url: Any, **options: Any) -> Escaped:
    """``{{ "<a href=/a>Go</a>"|email_text:"https://a.org" }}`` is ``Go (https://a.org/a)``"""
    return engine.text.of(api.email_text(value, *base_url, **options))


def word_count(engine: Engine, value: object, **options: Any) -> int:
    """``{{ "<p>One</p><p>two"|word_count }}`` is ``2``"""
    return api.word_count(value, **options)


def reading_time(engine: Engine, value: object, *words_per_minute: Any, **options: Any) -> int:
    """``{{ "<p>One</p><p>two"|reading_time }}`` is ``1``"""
    return api.reading_time(value, *words_per_minute, **options)


def first_image(engine: Engine, value: object, *base_url: Any, **options: Any) -> api.Image | None:
    """``{{ "<img src=/a?b&c>"|first_image|first }}`` is ``/a?b&amp;c``"""
    image = api.first_image(value, *base_url, **options)
    return image and image._replace(url=engine.text.of(image.url), alt=engine.text.of(image.alt))


def html_links(engine: Engine, value: object, *base_url: Any, **options: Any) -> list[api.Link]:
    """``{{ "<a href=/map>Map</a>"|html_links|first|first }}`` is ``/map``"""
    found = api.links(value, *base_url, **options)
    return [api.Link(*map(engine.text.of, link)) for link in found]


def html_select(engine: Engine, value: object, css: str) -> str:
    """``{{ "<p>One <b>two</b>"|html_select:"b"|strip_html }}`` is ``two``"""
    return joined(api.select(value, css))


def as_text(engine: Engine, value: object) -> object:
    """``{{ "<p>R&amp;D"|strip_html|as_text|length }}`` is ``3``"""
    if isinstance(value, Escaped | TextList):
        return engine.plain.of(value.text, value.truncated)
    if isinstance(value, SafeHtml):
        return engine.plain.of(api.strip_html(value), value.truncated)
    return value


# Each filter, with the function whose arguments it takes.
FILTERS: dict[Callable[..., Any], Callable[..., Any]] = {
    html_summary: api.summarize,
    strip_html: api.strip_html,
    keywords: api.keywords,
    truncate_html: api.truncate_html,
    html_snippet: api.snippet,
    email_text: api.email_text,
    word_count: api.word_count,
    reading_time: api.reading_time,
    first_image: api.first_image,
    html_links: api.links,
    html_select: api.select,
    as_text: lambda value: value,
}


def run(
    function: Callable[..., Any], engine: Engine, value: object, /, *args: Any, **options: Any
) -> Any:
    """Call a filter. Input past a limit counts as empty, so one bad row breaks no list page."""
    try:
        return function(engine, value, *args, **options)
    except api.LimitExceeded as error:
        warn_of_limit(function.__name__, error)
        return function(engine, "", *args, **options)


def warn_of_limit(name: str, error: api.LimitExceeded) -> None:
    logger.warning("%s gave an empty result: %s", name, error)
