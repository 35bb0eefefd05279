"""Reads an input, be it a file, standard input or a URL."""

import re
import sys
from contextlib import ExitStack
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from html_summary.core.html.limits import MAX_CHARACTERS

if TYPE_CHECKING:
    from .fetch import Fetcher

# Any scheme, so that ftp://example.org is refused as an address and not missed as a file.
_URL = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]+://")
# One byte past the limit is enough for read_page to refuse.
_MAX_BYTES = MAX_CHARACTERS + 1


class Content(NamedTuple):
    data: bytes
    content_type: str | None = None
    url: str | None = None  # Where a download ended, after its redirects.


class Reader(ExitStack):
    """Use it in a ``with`` block, whose end closes any connections."""

    def __init__(self, *, ignore_robots: bool, timeout: float) -> None:
        super().__init__()
        self._ignore_robots = ignore_robots
        self._timeout = timeout

    def read(self, source: str) -> Content:
        if _URL.match(source):
            response = self._fetcher.fetch(source, _MAX_BYTES)
            return Content(response.body, response.content_type, response.url)
        if source == "-":
            if sys.stdin is None:
                raise OSError("standard input is closed")
            return Content(sys.stdin.buffer.read(_MAX_BYTES))
        with open(source, "rb") as file:
            return Content(file.read(_MAX_BYTES), _type_by_name(source))

    @cached_property
    def _fetcher(self) -> "Fetcher":
        """Made at the first URL, since its packages are optional and slow to import."""
        try:
            from .fetch import Fetcher
            from .http import Client
        except ModuleNotFoundError as error:
            raise ValueError(
                f"fetching needs {error.name}: install django-html-summary with its [fetch] extra"
            ) from error
        client = Client(self._timeout)
        self.callback(client.close)
        return Fetcher(client, ignore_robots=self._ignore_robots)


def _type_by_name(path: str) -> str | None:
    # The usual names need no slow import, and not every Python's table has XHTML.
    if path.lower().endswith((".html", ".htm")):
        return "text/html"
    if path.lower().endswith((".xhtml", ".xht")):
        return "application/xhtml+xml"
    import mimetypes

    # The built-in table alone, so that every machine gives the same answer.
    mime_type, compression = mimetypes.MimeTypes().guess_type(path)
    return f"application/{compression}" if compression else mime_type
