"""Model fields that cache a summary, keywords or plain text, and are never stale."""

from collections.abc import Iterable, Mapping
from typing import Any

from django.utils.functional import Promise

import html_summary as api

from .conf import site_defaults
from .core.options import names
from .core.summary import is_settled_by
from .db import stored
from .db.field import CachedField
from .db.sources import Render
from .db.values import CachedList


class SummaryField(CachedField):
    """What `summarize` gives for the source. Options left out follow ``HTML_SUMMARY``."""

    filter_name, algorithm = "html_summary", 3

    def __init__(
        self,
        source: str,
        length: int | None = None,
        *,
        ellipsis: str | Promise | None = None,
        separator: str | Promise | None = None,
        words: int | None = None,
        paragraphs: int | None = None,
        whole_sentences: bool | None = None,
        skip: str | None = None,
        render: Render | None = None,
        **kwargs: Any,
    ) -> None:
        options = {
            "length": length,
            "ellipsis": ellipsis,
            "separator": separator,
            "words": words,
            "paragraphs": paragraphs,
            "whole_sentences": whole_sentences,
            "skip": skip,
        }
        super().__init__(source, options, render, **kwargs)

    def compute(self, html: object, options: Mapping[str, Any]) -> str:
        return api.summarize(html, **options)

    def current_options(self) -> Mapping[str, Any]:
        chosen = {key.lower(): value for key, value in site_defaults().items()} | self.options
        for name in ("ellipsis", "separator"):
            if isinstance(chosen[name], Promise):  # In the reader's language, whatever the source.
                chosen[name] = str(chosen[name])
        return chosen

    def extent(self, source: str, options: Mapping[str, Any]) -> str:
        assert self.followed
        for extent, length in stored.STARTS.items():
            # SQLite's SUBSTR stops at a NUL.
            if len(source) <= 2 * length or "\0" in (start := source[:length]):
                break
            if (html := self.followed.html_of_start(start)) and is_settled_by(html, **options):
                return extent
        return stored.WHOLE


class KeywordsField(CachedField):
    """What `keywords` gives for the source."""

    filter_name, algorithm, value_type = "keywords", 3, CachedList

    def __init__(
        self,
        source: str,
        count: int | None = None,
        *,
        language: str | None = None,
        max_words: int | None = None,
        stop_words: Iterable[str] | None = None,
        render: Render | None = None,
        **kwargs: Any,
    ) -> None:
        for name in ("title", "choices"):
            if name in kwargs:
                raise TypeError(
                    f"KeywordsField takes no {name}, since it follows its source alone."
                    f" Call keywords(…, {name}=…) instead."
                )
        options = {
            "count": count,
            "language": language,
            "max_words": max_words,
            # Sorted, since a set's order would differ from one process to the next.
            "stop_words": None if stop_words is None else sorted(names("stop_words", stop_words)),
        }
        super().__init__(source, options, render, **kwargs)

    def compute(self, html: object, options: Mapping[str, Any]) -> str:
        return ", ".join(api.keywords(html, **options))


class PlainTextField(CachedField):
    """What `strip_html` gives for the source: all of its text, for searching."""

    filter_name, algorithm = "strip_html", 2

    def __init__(self, source: str, *, render: Render | None = None, **kwargs: Any) -> None:
        super().__init__(source, {}, render, **kwargs)

    def compute(self, html: object, options: Mapping[str, Any]) -> str:
        return api.strip_html(html)
