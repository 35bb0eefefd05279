"""Reads each input, runs the subcommand on it, and prints the result."""

import io
import json
from argparse import Namespace
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout

from html_summary import read_page

from .arguments import parse_arguments
from .commands import COMMANDS, Result
from .inputs import Reader
from .passwords import without_logins
from .streams import print_error, print_output, use_utf8

FAILED = 1
# A shell reports 128 plus the number of the signal, for a program that the signal ended.
INTERRUPTED = 130
BROKEN_PIPE = 141


def main(argv: Sequence[str] | None = None) -> int:
    use_utf8()
    try:
        return _run(_parse(argv))
    except BrokenPipeError:
        # The reader has had enough, as in `html-summary text page.html | head`.
        return BROKEN_PIPE
    except OSError as error:
        _report("standard output", error)
        return FAILED
    except KeyboardInterrupt:
        return INTERRUPTED


def _parse(argv: Sequence[str] | None) -> Namespace:
    """Prints for argparse, which would repeat a password and overlook a full disk."""
    with (
        redirect_stdout(io.StringIO()) as help_text,
        redirect_stderr(io.StringIO()) as usage_error,
    ):
        try:
            return parse_arguments(argv)
        except SystemExit as error:
            stop = error
    if stop.code:
        print_error(without_logins(usage_error.getvalue().rstrip()))
    else:
        print_output(help_text.getvalue().splitlines())
    raise stop


def _run(given: Namespace) -> int:
    status = 0
    with Reader(ignore_robots=given.ignore_robots, timeout=given.timeout) as reader:
        for source in given.inputs:
            name = without_logins(source)
            try:
                content = reader.read(source)
                page = read_page(content.data, given.content_type or content.content_type)
                result = COMMANDS[given.command](page, content.url, given)
            except (OSError, ValueError) as error:
                _report(name, error)
                status = FAILED
            else:
                print_output(_lines(name, result, given))
    return status


def _lines(name: str, result: Result, given: Namespace) -> list[str]:
    if given.json:
        return [json.dumps({"source": name, **result.record}, ensure_ascii=False)]
    if len(given.inputs) > 1:
        return [f"==> {name} <==", *result.lines]
    return result.lines


def _report(name: str, error: Exception) -> None:
    # strerror is "No such file or directory", without "[Errno 2]" and the file's name again.
    cause = without_logins(getattr(error, "strerror", None) or str(error))
    print_error(f"html-summary: {name}: {' '.join(cause.split())}")
