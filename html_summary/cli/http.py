"""One HTTP request, within limits on time and size."""

import gzip
import queue
import threading
import urllib.request
import zlib
from http.client import HTTPException
from typing import NamedTuple
from urllib.error import URLError
from urllib.parse import quote

from html_summary import __version__

PRODUCT = "html-summary"
_HEADERS = {"User-Agent": f"{PRODUCT}/{__version__}", "Accept-Encoding": "gzip"}
_REDIRECTS = (301, 302, 303, 307, 308)


class Response(NamedTuple):
    status: int
    redirect: str | None
    content_type: str | None
    body: bytes


def get(url: str, timeout: float, most: int) -> Response:
    """The response, with no redirect followed and at most ``most`` bytes after decompression."""
    # A socket's time-out starts again with each byte, so only a thread can keep a deadline.
    outcome: queue.Queue[Response | Exception] = queue.Queue()

    def request() -> None:
        try:
            outcome.put(_get(url, timeout, most))
        except Exception as error:
            outcome.put(error)

    threading.Thread(target=request, daemon=True).start()
    try:
        result = outcome.get(timeout=timeout)
    except queue.Empty:
        raise TimeoutError(f"timed out after {timeout:g} seconds") from None
    if isinstance(result, URLError):
        raise OSError(str(result.reason))
    if isinstance(result, HTTPException | EOFError | zlib.error):
        raise OSError(f"a broken response: {result!r}")
    if isinstance(result, Exception):
        raise result
    return result


def _get(url: str, timeout: float, most: int) -> Response:
    # These handlers alone, so that no redirect is followed and no other scheme is opened.
    opener = urllib.request.OpenerDirector()
    opener.add_handler(urllib.request.ProxyHandler())
    opener.add_handler(urllib.request.HTTPHandler())
    opener.add_handler(urllib.request.HTTPSHandler())
    with opener.open(urllib.request.Request(url, headers=_HEADERS), timeout=timeout) as response:
        status, headers = response.status, response.headers
        if status in _REDIRECTS and "Location" in headers:
            # http.client reads a header's bytes as Latin-1.
            location = quote(headers["Location"], "%/:?#[]@!$&'()*+,;=\\", "latin-1")
            return Response(status, location, None, b"")
        if not 200 <= status < 300:
            return Response(status, None, None, b"")
        coding = headers.get("Content-Encoding", "").strip().lower()
        if coding not in ("", "identity", "gzip", "x-gzip"):
            raise OSError(f"the content encoding {coding} was not asked for")
        body = (gzip.GzipFile(fileobj=response) if "gzip" in coding else response).read(most)
        if response.length and len(body) < most:
            raise OSError("the response ended early")
        return Response(status, None, headers["Content-Type"], body)
