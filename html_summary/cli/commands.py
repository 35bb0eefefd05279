"""The subcommands. Each one's docstring is its line in ``--help``."""

from argparse import Namespace
from collections.abc import Callable
from typing import Any, NamedTuple

import html_summary as api
from html_summary.core import options
from html_summary.core.html.addresses import resolve
from html_summary.core.html.parsing import is_page

from .passwords import without_logins


class Result(NamedTuple):
    record: dict[str, Any]  # What --json prints.
    lines: list[str]  # What is printed otherwise.


def summary(page: api.Page, url: str | None, given: Namespace) -> Result:
    """the start of the text"""
    text = api.summarize(
        _story(page),
        given.length,
        ellipsis=given.ellipsis,
        separator=given.separator,
        words=given.words,
        paragraphs=given.paragraphs,
        whole_sentences=given.whole_sentences,
        skip=given.skip,
    )
    return Result({"summary": text, "truncated": text.truncated}, [text])


def text(page: api.Page, url: str | None, given: Namespace) -> Result:
    """all of the visible text"""
    visible = api.strip_html(page.html, skip=given.skip)
    return Result({"text": visible}, [visible])


def keywords(page: api.Page, url: str | None, given: Namespace) -> Result:
    """the phrases that the text is about, one to a line"""
    title = given.title
    if title is None and is_page(page.html):
        title = page.title
    found = api.keywords(
        _story(page),
        given.count,
        title=title or None,
        choices=given.choices,
        aliases=given.aliases,
        language=given.language,
        max_words=given.max_words,
        stop_words=given.stop_words,
        skip=given.skip,
    )
    return Result({"keywords": found}, found)


def links(page: api.Page, url: str | None, given: Namespace) -> Result:
    """each link's address, text and rel, with tabs between"""
    found = api.links(page.html, _base_url(url, given), external=given.external)
    return Result(
        {"links": [link._asdict() for link in found]}, ["\t".join(link) for link in found]
    )


def email(page: api.Page, url: str | None, given: Namespace) -> Result:
    """the text part for an HTML mail"""
    written = api.email_text(page.html, _base_url(url, given), skip=given.skip)
    return Result({"text": written}, [written])


def count(page: api.Page, url: str | None, given: Namespace) -> Result:
    """the number of words, and the minutes that they take to read"""
    story = _story(page)
    minutes = api.reading_time(story, given.words_per_minute, skip=given.skip)
    return _named_lines({"words": api.word_count(story, skip=given.skip), "minutes": minutes})


def image(page: api.Page, url: str | None, given: Namespace) -> Result:
    """the address of a whole page's picture, or of a fragment's first one"""
    base_url = options.base_url(_base_url(url, given))
    if is_page(page.html) and not given.skip:
        address = page.image and resolve(page.image, base_url)
    else:
        found = api.first_image(_story(page), base_url, skip=given.skip)
        address = found.url if found else None
    return Result({"image": address or None}, [address] if address else [])


def select(page: api.Page, url: str | None, given: Namespace) -> Result:
    """the HTML of the elements that match a CSS selector"""
    found = api.select(page.html, given.css)
    return Result({"matches": found}, found)


def info(page: api.Page, url: str | None, given: Namespace) -> Result:
    """the type, encoding, title, description and image"""
    names = ("mime_type", "encoding", "title", "description", "image")
    return _named_lines({name: getattr(page, name) for name in names})


# A subcommand is given the page, its address if it was fetched, and the options.
COMMANDS: dict[str, Callable[[api.Page, str | None, Namespace], Result]] = {
    command.__name__: command
    for command in (summary, text, keywords, links, email, count, image, select, info)
}


def _named_lines(facts: dict[str, Any]) -> Result:
    return Result(facts, [f"{name}: {value}".rstrip() for name, value in facts.items()])


def _base_url(url: str | None, given: Namespace) -> str | None:
    # A login in the base would be copied into every relative link.
    return without_logins(given.base_url) if given.base_url else url


def _story(page: api.Page) -> str:
    """A whole page's article, without its menus. A fragment is all story."""
    return page.article if is_page(page.html) else page.html
