"""Writing to standard output and standard error, either of which may be closed or full."""

import errno
import io
import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import TextIO

# All control characters but the tab and the line feed. A page's text must not drive the terminal.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def use_utf8() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def print_output(lines: Iterable[str]) -> None:
    """Raises an ``OSError`` if the lines cannot be written."""
    _print(lines, sys.stdout)


def print_error(message: str) -> None:
    # If this fails too, only the exit status is left to tell of the error.
    with suppress(OSError):
        _print([message], sys.stderr)


def _print(lines: Iterable[str], stream: TextIO | None) -> None:
    # Python has None for a stream that was closed before it started, as by `>&-` in a shell.
    if stream is None or stream.closed:
        raise OSError(errno.EBADF, "it is closed")
    try:
        for line in lines:
            print(_CONTROLS.sub("", line), file=stream)
        stream.flush()
    except OSError:
        # Otherwise Python flushes again on exit, prints that error and changes the status to 120.
        with suppress(OSError):
            stream.close()
        raise
