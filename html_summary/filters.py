"""Each filter, written once for both engines: defaults, escaping and limits."""

import logging
from collections.abc import Callable, Iterable, Mapping
from functools import wraps
from typing import Any, TypeVar

import html_summary as api

from .core import options
from .core.selection import joined
from .core.source import as_html
from .core.summary import read
from .results import SEPARATOR, Engine, Escaped, EscapedList

logger = logging.getLogger("html_summary")

Filter = Callable[..., Any]
_Result = TypeVar("_Result")


def empty_past_limits(function: Callable[..., _Result]) -> Callable[..., _Result]:
    """So that one bad row breaks no list page and blocks no save."""

    @wraps(function)
    def guarded(value: object, /, *args: Any, **kwargs: Any) -> _Result:
        try:
            return function(value, *args, **kwargs)
        except api.LimitExceeded as error:
            logger.warning("%s gave an empty result: %s", function.__name__, error)
            return function("", *args, **kwargs)

    return guarded


def make_filters(
    engine: Engine, site_defaults: Callable[[], Mapping[str, Any]]
) -> dict[str, Filter]:
    """The table of filters. An option left as ``None`` takes the site's default."""

    def cutting(length: Any, ellipsis: Any, skip: Any) -> tuple[Any, Any, Any]:
        site = site_defaults()
        return (
            site["LENGTH"] if length is None else length,
            site["ELLIPSIS"] if ellipsis is None else ellipsis,
            site["SKIP"] if skip is None else skip,
        )

    def html_summary(
        value: object,
        length: int | str | None = None,
        *,
        ellipsis: str | None = None,
        words: int | str | None = None,
        whole_sentences: bool = False,
        skip: str | None = None,
    ) -> Escaped:
        """``{{ page.body|html_summary:150 }}``"""
        length, ellipsis, skip = cutting(length, ellipsis, skip)
        rule = options.rule(length, ellipsis, words, whole_sentences)
        kept, tail, truncated = read(as_html(value), rule, options.skip(skip))
        return engine.text.of(kept + tail, truncated)

    def strip_html(value: object) -> Escaped:
        """``{{ page.body|strip_html }}``"""
        return engine.text.of(api.strip_html(value))

    def keywords(value: object, count: int | str = options.COUNT, **others: Any) -> EscapedList:
        """``{{ page.body|keywords:5 }}``"""
        return engine.text_list.of(SEPARATOR.join(api.keywords(value, count, **others)))

    def truncate_html(
        value: object,
        length: int | str | None = None,
        *,
        ellipsis: str | None = None,
        skip: str | None = None,
        tags: Iterable[str] | None = None,
    ) -> Any:
        """``{{ page.body|truncate_html:300 }}``"""
        length, ellipsis, skip = cutting(length, ellipsis, skip)
        excerpt = api.truncate_html(value, length, ellipsis=ellipsis, skip=skip, tags=tags)
        result = engine.markup(excerpt)
        result.truncated = excerpt.truncated
        return result

    def html_snippet(
        value: object,
        query: object,
        length: int | str | None = None,
        *,
        ellipsis: str | None = None,
        skip: str | None = None,
    ) -> Any:
        """``{{ page.body|html_snippet:query }}``"""
        length, ellipsis, skip = cutting(length, ellipsis, skip)
        words = query.text if isinstance(query, Escaped) else query
        return engine.markup(api.snippet(value, words, length, ellipsis=ellipsis, skip=skip))

    def html_links(
        value: object, base_url: str | None = None, *, external: bool = False
    ) -> list[api.Link]:
        """``{% for link in page.body|html_links %}``"""
        found = api.links(value, base_url, external=external)
        return [api.Link(*map(engine.text.of, link)) for link in found]

    def html_select(value: object, css: str) -> str:
        """``{{ page.body|html_select:"table tr.key"|html_summary }}``"""
        return joined(api.select(value, css))

    def as_text(value: object) -> str:
        """``{{ page.body|html_summary|as_text|slugify }}``"""
        if isinstance(value, Escaped):
            return value.text
        return api.strip_html(value) if hasattr(value, "__html__") else as_html(value)

    table: list[Filter] = [
        html_summary,
        strip_html,
        keywords,
        truncate_html,
        html_snippet,
        html_links,
        html_select,
        as_text,
    ]
    return {function.__name__: empty_past_limits(function) for function in table}
