"""Reads each input, runs the subcommand on it, and prints the result."""

import io
import json
import os
import re
import sys
from argparse import Namespace
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from html_summary import read_page
from html_summary.core.html.limits import MAX_CHARACTERS

from .arguments import COMMANDS, parse_arguments

if TYPE_CHECKING:
    from .fetch import Fetcher

_URL = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]+://")
# A page's text must not drive the terminal.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    arguments = parse_arguments(argv)
    try:
        return _run(arguments)
    except BrokenPipeError:
        # Python flushes again on exit: https://docs.python.org/3/library/signal.html#note-on-sigpipe
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except KeyboardInterrupt:
        return 130


def _run(arguments: Namespace) -> int:
    status = 0
    for source in arguments.inputs:
        try:
            data, content_type, url = _read(source, arguments)
            page = read_page(data, arguments.content_type or content_type)
            record, lines = COMMANDS[arguments.command](page, url, arguments)
        except (OSError, ValueError) as error:
            cause = " ".join((getattr(error, "strerror", None) or str(error)).split())
            print(_CONTROLS.sub("", f"html-summary: {source}: {cause}"), file=sys.stderr)
            status = 1
        else:
            _print(source, record, lines, arguments)
    return status


def _read(source: str, arguments: Namespace) -> tuple[bytes, str | None, str | None]:
    """The bytes, their content type and their final address, as far as those are known."""
    if _URL.match(source):
        return _fetcher(arguments.ignore_robots, arguments.timeout).fetch(source)
    # One byte past the limit is enough for read_page to refuse.
    if source == "-":
        return sys.stdin.buffer.read(MAX_CHARACTERS + 1), None, None
    with open(source, "rb") as file:
        return file.read(MAX_CHARACTERS + 1), _type_by_name(source), None


def _type_by_name(path: str) -> str | None:
    if path.lower().endswith((".html", ".htm")):
        return None
    import mimetypes

    # The built-in table alone, so that every machine gives the same answer.
    mime_type, compression = mimetypes.MimeTypes().guess_type(path)
    return f"application/{compression}" if compression else mime_type


@cache
def _fetcher(ignore_robots: bool, timeout: float) -> "Fetcher":
    try:
        from .fetch import Fetcher
    except ModuleNotFoundError as error:
        raise ValueError(
            f"fetching needs {error.name}: install django-html-summary with its [fetch] extra"
        ) from error
    return Fetcher(ignore_robots=ignore_robots, timeout=timeout)


def _print(source: str, record: dict[str, Any], lines: list[str], arguments: Namespace) -> None:
    if arguments.json:
        lines = [json.dumps({"source": source, **record}, ensure_ascii=False)]
    elif len(arguments.inputs) > 1:
        lines = [f"==> {source} <==", *lines]
    for line in lines:
        print(_CONTROLS.sub("", line))
    sys.stdout.flush()
