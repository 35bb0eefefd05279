"""The subcommands. Each one's docstring is its line in ``--help``."""

from argparse import Namespace
from collections.abc import Callable
from typing import Any, NamedTuple

import html_summary as api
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
        words=given.words,
        whole_sentences=given.whole_sentences,
        skip=given.skip,
    )
    return Result({"summary": text, "truncated": text.truncated}, [text])


def text(page: api.Page, url: str | None, given: Namespace) -> Result:
    """all of the visible text"""
    visible = api.strip_html(page.html)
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
        language=given.language,
        max_words=given.max_words,
        stop_words=given.stop_words,
    )
    return Result({"keywords": found}, found)


def links(page: api.Page, url: str | None, given: Namespace) -> Result:
    """each link's address, text and rel, with tabs between"""
    # A login in the base would be copied into every relative link.
    base_url = without_logins(given.base_url) if given.base_url else url
    found = api.links(page.html, base_url, external=given.external)
    return Result(
        {"links": [link._asdict() for link in found]}, ["\t".join(link) for link in found]
    )


def select(page: api.Page, url: str | None, given: Namespace) -> Result:
    """the HTML of the elements that match a CSS selector"""
    found = api.select(page.html, given.css)
    return Result({"matches": found}, found)


def info(page: api.Page, url: str | None, given: Namespace) -> Result:
    """the type, encoding, title and description"""
    facts = {
        name: getattr(page, name) for name in ("mime_type", "encoding", "title", "description")
    }
    return Result(facts, [f"{name}: {value}" for name, value in facts.items()])


# A subcommand is given the page, its address if it was fetched, and the options.
COMMANDS: dict[str, Callable[[api.Page, str | None, Namespace], Result]] = {
    command.__name__: command for command in (summary, text, keywords, links, select, info)
}


def _story(page: api.Page) -> str:
    """A whole page's article, without its menus. A fragment is all story."""
    return page.article if is_page(page.html) else page.html
