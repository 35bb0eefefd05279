"""Model fields that cache a summary, keywords, plain text or a picture, and are never stale."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, TypedDict, Unpack

from django.core.checks import CheckMessage
from django.db.models.signals import post_save
from django.utils.functional import Promise

import html_summary as api

from .checks import check_indexes, check_no_renditions, check_source
from .conf import site_defaults
from .core.options import names
from .core.summary import is_settled_by
from .db import stored
from .db.field import CachedField, Value
from .db.refresh import finish_save
from .db.sources import Render
from .db.values import CachedList, CachedText

# For every sender, since a proxy or a child of a model sends the signal in its own name.
post_save.connect(finish_save)


class FieldOptions(TypedDict, total=False):
    """Those of Django's options that mean something for a read-only column."""

    verbose_name: str | Promise | None
    name: str | None
    help_text: str | Promise
    db_column: str | None
    db_collation: str | None
    db_comment: str | None
    db_index: bool
    db_tablespace: str | None


class _CheckedField(CachedField[Value]):
    def check(self, **kwargs: Any) -> list[CheckMessage]:
        databases = kwargs.get("databases")
        return [*super().check(**kwargs), *check_source(self), *check_indexes(self, databases)]


class SummaryField(_CheckedField[CachedText]):
    """What `summarize` gives for the source. Options left out follow ``HTML_SUMMARY``."""

    filter_name, algorithm = "html_summary", 4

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
        **kwargs: Unpack[FieldOptions],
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
        if "words" in self.options and "length" not in self.options:
            del chosen["length"]  # Only the words limit it then.
        for name in ("ellipsis", "separator"):
            if isinstance(chosen[name], Promise):  # In the reader's language, whatever the source.
                chosen[name] = str(chosen[name])
        return chosen

    def extent(self, source: str, options: Mapping[str, Any]) -> str:
        assert self.followed
        for extent, length in stored.STARTS.items():
            if len(source) <= 2 * length:  # Hashing only this much would save too little.
                break
            start = source[:length]
            if "\0" in start:  # SQLite's SUBSTR stops there.
                break
            html = self.followed.html_of_start(start)
            if html and is_settled_by(html, **options):
                return extent
        return stored.WHOLE


class KeywordsField(_CheckedField[CachedList]):
    """What `keywords` gives for the source."""

    filter_name, algorithm, value_type = "keywords", 4, CachedList

    def __init__(
        self,
        source: str,
        count: int | None = None,
        *,
        language: str | None = None,
        max_words: int | None = None,
        stop_words: Iterable[str] | None = None,
        skip: str | None = None,
        render: Render | None = None,
        **kwargs: Unpack[FieldOptions],
    ) -> None:
        for name in ("title", "choices", "aliases"):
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
            "skip": skip,
        }
        super().__init__(source, options, render, **kwargs)

    def compute(self, html: object, options: Mapping[str, Any]) -> str:
        return ", ".join(api.keywords(html, **options))

    def contribute_to_class(self, cls: Any, name: str, private_only: bool = False) -> None:
        _register_with_ninja()
        super().contribute_to_class(cls, name, private_only)


class PlainTextField(_CheckedField[CachedText]):
    """What `strip_html` gives for the source: all of its text, for searching."""

    filter_name, algorithm = "strip_html", 3
    holds_whole_text = True

    def __init__(
        self,
        source: str,
        *,
        skip: str | None = None,
        render: Render | None = None,
        **kwargs: Unpack[FieldOptions],
    ) -> None:
        super().__init__(source, {"skip": skip}, render, **kwargs)

    def compute(self, html: object, options: Mapping[str, Any]) -> str:
        return api.strip_html(html, **options)


class FirstImageField(_CheckedField[CachedText]):
    """The address of the picture that `first_image` finds in the source, or ``""``."""

    filter_name, algorithm = "first_image", 1

    def __init__(
        self,
        source: str,
        *,
        base_url: str | None = None,
        skip: str | None = None,
        render: Render | None = None,
        **kwargs: Unpack[FieldOptions],
    ) -> None:
        super().__init__(source, {"base_url": base_url, "skip": skip}, render, **kwargs)

    def compute(self, html: object, options: Mapping[str, Any]) -> str:
        image = api.first_image(html, **options)
        return image.url if image else ""

    def check(self, **kwargs: Any) -> list[CheckMessage]:
        return [*super().check(**kwargs), *check_no_renditions(self)]


@cache
def _register_with_ninja() -> None:
    """Tell django-ninja, on which Wagtail's API v3 is built, that keywords are a list.

    It cannot wait until this app is ready, since Wagtail's apps may build their schemas first.
    """
    try:
        from ninja.orm import register_field
    except ImportError:
        return
    register_field(KeywordsField, list[str])
