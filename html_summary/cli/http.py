"""One HTTP request, within limits on time and size."""

import asyncio
import string
import zlib
from collections.abc import AsyncIterator
from contextlib import aclosing
from dataclasses import dataclass, field
from http.cookiejar import CookieJar, DefaultCookiePolicy
from urllib.parse import quote

import httpx2

from html_summary import __version__

PRODUCT = "html-summary"
_HEADERS = {"User-Agent": f"{PRODUCT}/{__version__}", "Accept-Encoding": "gzip"}
_GZIP_FORMAT = zlib.MAX_WBITS + 16
_GZIP_FIRST_BYTE = b"\x1f"


@dataclass(frozen=True)
class Response:
    url: str  # Without a user name or password.
    status: int
    redirect: str | None = None
    content_type: str | None = None
    body: bytes = field(default=b"", repr=False)  # Empty unless the status is 2xx.


class Client:
    """The client is asynchronous inside, because only then can a request be stopped at a deadline.

    An ordinary time-out starts again with each byte, so a server that drips would never meet it.
    """

    def __init__(self, timeout: float) -> None:
        self._timeout = timeout
        # The client would fail on sending back a cookie that goes beyond ASCII.
        no_cookies = CookieJar(DefaultCookiePolicy(allowed_domains=[]))
        try:
            self._client = httpx2.AsyncClient(headers=_HEADERS, cookies=no_cookies, timeout=None)
        except (httpx2.InvalidURL, ValueError):
            # The client's own message can quote a part of the proxy's password.
            raise ValueError("http_proxy, https_proxy or all_proxy is no proxy's address") from None
        except OSError as error:
            raise OSError(f"the trusted certificates could not be read: {error}") from error
        self._runner = asyncio.Runner()

    def close(self) -> None:
        with self._runner:
            self._runner.run(self._client.aclose())

    def get(self, url: str, max_bytes: int) -> Response:
        """Follows no redirect, and stops reading once the decompressed body has ``max_bytes``."""
        try:
            return self._runner.run(self._get(url, max_bytes))
        except TimeoutError:
            raise TimeoutError(f"timed out after {self._timeout:g} seconds") from None
        except (httpx2.RemoteProtocolError, zlib.error) as error:
            raise OSError(f"a broken response: {error}") from error
        except ExceptionGroup as errors:
            # This is how connecting fails when a proxy's port is out of range.
            raise OSError(f"the request failed: {errors.exceptions[0]}") from errors
        except (httpx2.HTTPError, httpx2.InvalidURL) as error:
            raise OSError(f"the request failed: {str(error) or type(error).__name__}") from error

    async def _get(self, url: str, max_bytes: int) -> Response:
        async with asyncio.timeout(self._timeout), self._client.stream("GET", url) as response:
            url = str(response.url.copy_with(userinfo=b""))
            status = response.status_code
            if response.has_redirect_location:
                return Response(url, status, redirect=_location(response.headers))
            if not response.is_success:
                return Response(url, status)
            read = _read_gzip if _is_gzipped(response.headers) else _read
            async with aclosing(response.aiter_raw()) as chunks:
                body = await read(chunks, max_bytes)
            content_type = response.headers.get("Content-Type")
            return Response(url, status, content_type=content_type, body=bytes(body))


def _location(headers: httpx2.Headers) -> str:
    """The bytes beyond ASCII are escaped as they came, since their encoding is unknown."""
    location = headers.get_list("Location")[0]
    return quote(location, safe=string.punctuation, encoding=headers.encoding)


def _is_gzipped(headers: httpx2.Headers) -> bool:
    """As in a browser, a value that names no compression, such as "none", is passed over."""
    coding = headers.get("Content-Encoding", "").lower()
    names = [name.strip() for name in coding.split(",")]
    layers = sum(name in ("gzip", "x-gzip") for name in names)
    if layers > 1 or not {"br", "compress", "deflate", "zstd"}.isdisjoint(names):
        raise OSError(f"the content encoding {coding} was not asked for")
    return layers == 1


async def _read(chunks: AsyncIterator[bytes], max_bytes: int) -> bytearray:
    body = bytearray()
    async for chunk in chunks:
        body += chunk[: max_bytes - len(body)]
        if len(body) == max_bytes:
            break
    return body


async def _read_gzip(chunks: AsyncIterator[bytes], max_bytes: int) -> bytearray:
    """Browsers ignore stray bytes after the gzip stream, but the client's own decoder fails."""
    body = bytearray()
    stream = None
    async for chunk in chunks:
        while chunk:
            if stream is None or stream.eof:
                # Several gzip streams in a row make one body (RFC 1952, section 2.2).
                if stream and not chunk.startswith(_GZIP_FIRST_BYTE):
                    return body
                stream = zlib.decompressobj(_GZIP_FORMAT)
            body += stream.decompress(chunk, max_bytes - len(body))
            if len(body) == max_bytes:
                return body
            chunk = stream.unused_data
    if stream and not stream.eof:
        raise zlib.error("the gzip stream ended early")
    return body
