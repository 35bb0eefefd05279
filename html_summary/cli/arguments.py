"""The options of each subcommand."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

import html_summary as api
from html_summary.core import options

from .commands import COMMANDS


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
    add("--length", type=int, help=f"in characters ({options.LENGTH}, unless --words is given)")
    add("--ellipsis", default=options.ELLIPSIS, help="what marks a cut (%(default)s)")
    add("--separator", default=options.SEPARATOR, help="what parts two blocks (%(default)s)")
    add("--paragraphs", type=int, help="also stop after this many paragraphs")
    add("--words", type=int, help="stop after this many words")
    add("--whole-sentences", action="store_true", help="end with a sentence, if one fits")
    add = parsers["keywords"].add_argument
    add("--count", type=int, default=options.COUNT, help="how many (%(default)s)")
    add("--title", help="the text's title (a whole page's own)")
    add("--choices", metavar="A,B", help="choose only among these tags")
    add("--aliases", metavar="A=B,C=D", help="other words for the choices, such as JS=JavaScript")
    add("--language", help="such as en or pt-BR (found from the page)")
    add("--max-words", type=int, default=options.MAX_WORDS, help="in a phrase (%(default)s)")
    add("--stop-words", default="", metavar="A,B", help="words to leave out")
    add = parsers["count"].add_argument
    add("--words-per-minute", type=int, default=options.WORDS_PER_MINUTE, help="(%(default)s)")
    for name in ("links", "email", "image"):
        add = parsers[name].add_argument
        add("--base-url", metavar="URL", help="what addresses resolve against (the fetched URL)")
    for name in ("summary", "text", "keywords", "email", "count", "image"):
        parsers[name].add_argument("--skip", metavar="CSS", help="leave out what this matches")
    add = parsers["links"].add_argument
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
