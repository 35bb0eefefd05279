"""The subcommands and their options."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from typing import Any

import html_summary as api
from html_summary.core import options
from html_summary.core.html.parsing import is_page

# What --json prints, and the lines of plain output.
Result = tuple[dict[str, Any], list[str]]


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
    return {"summary": text, "truncated": text.truncated}, [text]


def text(page: api.Page, url: str | None, given: Namespace) -> Result:
    """all of the visible text"""
    visible = api.strip_html(page.html)
    return {"text": visible}, [visible]


def keywords(page: api.Page, url: str | None, given: Namespace) -> Result:
    """the phrases that the text is about, one to a line"""
    found = api.keywords(
        _story(page),
        given.count,
        language=given.language,
        max_words=given.max_words,
        stop_words=given.stop_words,
    )
    return {"keywords": found}, found


def links(page: api.Page, url: str | None, given: Namespace) -> Result:
    """each link's address, text and rel, with tabs between"""
    found = api.links(page.html, given.base_url or url, external=given.external)
    return {"links": [link._asdict() for link in found]}, ["\t".join(link) for link in found]


def select(page: api.Page, url: str | None, given: Namespace) -> Result:
    """the HTML of the elements that match a CSS selector"""
    found = api.select(page.html, given.css)
    return {"matches": found}, found


def info(page: api.Page, url: str | None, given: Namespace) -> Result:
    """the type, encoding, title and description"""
    facts = {
        name: getattr(page, name) for name in ("mime_type", "encoding", "title", "description")
    }
    return facts, [f"{name}: {value}" for name, value in facts.items()]


COMMANDS: dict[str, Callable[[api.Page, str | None, Namespace], Result]] = {
    command.__name__: command for command in (summary, text, keywords, links, select, info)
}


def _story(page: api.Page) -> str:
    return page.article if is_page(page.html) else page.html


def parse_arguments(argv: Sequence[str] | None) -> Namespace:
    parser = ArgumentParser(prog="html-summary", description="Read text out of HTML.")
    parser.add_argument("--version", action="version", version=api.__version__)
    subcommands = parser.add_subparsers(dest="command", required=True)
    parsers = {
        name: subcommands.add_parser(
            name, help=command.__doc__, description=f"Print {command.__doc__}."
        )
        for name, command in COMMANDS.items()
    }

    add = parsers["summary"].add_argument
    add("--length", type=int, default=options.LENGTH, help="in characters (%(default)s)")
    add("--ellipsis", default=options.ELLIPSIS, help="what marks a cut (%(default)s)")
    add("--words", type=int, help="also stop after this many words")
    add("--whole-sentences", action="store_true", help="end with a sentence, if one fits")
    add("--skip", metavar="CSS", help="leave out what this selector matches")
    add = parsers["keywords"].add_argument
    add("--count", type=int, default=options.COUNT, help="how many (%(default)s)")
    add("--language", help="such as en or pt-BR (found from the page)")
    add("--max-words", type=int, default=options.MAX_WORDS, help="in a phrase (%(default)s)")
    add("--stop-words", default="", metavar="A,B", help="words to leave out")
    add = parsers["links"].add_argument
    add("--base-url", metavar="URL", help="what addresses resolve against (the fetched URL)")
    add("--external", action="store_true", help="only web links to other hosts")
    parsers["select"].add_argument("css", help="such as 'table tr.key'")
    for each in parsers.values():
        add = each.add_argument
        add("inputs", nargs="+", metavar="INPUT", help="a file, an http(s) URL, or - for stdin")
        add("--json", action="store_true", help="print one line of JSON for each input")
        add("--content-type", metavar="TYPE", help="such as 'text/html; charset=koi8-r'")
        add("--ignore-robots", action="store_true", help="skip robots.txt, on your own sites")
        add("--timeout", type=float, default=20, help="seconds for each request (%(default)s)")

    given = parser.parse_args(argv)
    try:
        if not 0 < given.timeout < 86_400:
            raise ValueError(f"timeout must be between 0 and 86400 seconds, not {given.timeout}")
        # A bad option is said once, before anything is fetched.
        COMMANDS[given.command](api.read_page(""), None, given)
    except ValueError as error:
        parsers[given.command].error(str(error))
    return given
