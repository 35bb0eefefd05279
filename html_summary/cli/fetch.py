"""Fetching pages through their redirects, as robots.txt allows (RFC 9309)."""

import time
from collections.abc import Callable

from protego import Protego
from upa_url import URL

from .http import PRODUCT, Client, Response

MAX_REDIRECTS = 10
MAX_CRAWL_DELAY = 60
# Section 2.5 asks for at least 500 KiB.
_MAX_ROBOTS_BYTES = 512 * 1024


class Fetcher:
    def __init__(self, client: Client, *, ignore_robots: bool) -> None:
        self._client = client
        self._ignore_robots = ignore_robots
        # Both are by origin, such as https://example.org. Text says why rules could not be read.
        self._rules: dict[str, Protego | str] = {}
        self._last_request: dict[str, float] = {}

    def fetch(self, address: str, max_bytes: int) -> Response:
        """The response at the end of any redirects, which must be a success."""

        def get_if_allowed(url: URL) -> Response:
            if not self._ignore_robots:
                self._obey_robots(url)
            return self._get(url, max_bytes)

        response = _follow_redirects(_web_url(address), get_if_allowed)
        if not 200 <= response.status < 300:
            raise OSError(f"HTTP status {response.status}")
        return response

    def _get(self, url: URL, max_bytes: int) -> Response:
        try:
            return self._client.get(url.href, max_bytes)
        finally:
            self._last_request[url.origin] = time.monotonic()

    def _obey_robots(self, url: URL) -> None:
        """Raises if the address is not allowed, and otherwise waits out the site's crawl delay."""
        if url.origin not in self._rules:
            self._rules[url.origin] = self._read_rules(url)
        rules = self._rules[url.origin]
        if isinstance(rules, str):
            raise PermissionError(f"robots.txt could not be read ({rules}), so nothing is allowed")
        address = url.origin + url.pathname + url.search
        if not rules.can_fetch(address, PRODUCT):
            raise PermissionError(f"robots.txt disallows {address}")
        if delay := rules.crawl_delay(PRODUCT):
            if not delay <= MAX_CRAWL_DELAY:
                raise PermissionError(
                    f"robots.txt asks for a delay of over {MAX_CRAWL_DELAY} seconds"
                )
            time.sleep(max(self._last_request[url.origin] + delay - time.monotonic(), 0))

    def _read_rules(self, page: URL) -> Protego | str:
        try:
            response = _follow_redirects(
                _web_url("/robots.txt", page), lambda url: self._get(url, _MAX_ROBOTS_BYTES)
            )
        except (OSError, ValueError) as error:
            return str(error)
        if response.status >= 500:
            return f"HTTP status {response.status}"
        # After a 4xx the body is empty, which allows everything.
        return Protego.parse(response.body.decode("utf-8-sig", "replace"))


def _follow_redirects(url: URL, get: Callable[[URL], Response]) -> Response:
    for _ in range(MAX_REDIRECTS + 1):
        response = get(url)
        if response.redirect is None:
            return response
        url = _web_url(response.redirect, url)
    raise OSError(f"more than {MAX_REDIRECTS} redirects")


def _web_url(address: str, base: URL | None = None) -> URL:
    """The address as a browser reads it. The base's login goes to the same origin and no other."""
    # The message leaves the address out, since a broken one can hold a password anywhere.
    refusal = ValueError(f"{'a redirect' if base else 'this'} is not an http or https address")
    # A shell can pass bytes that are no text, which the parser would not take.
    url = URL.parse(address.encode(errors="replace").decode(), base.href if base else None)
    if url is None or url.protocol not in ("http:", "https:"):
        raise refusal
    if base and url.origin == base.origin and not (url.username or url.password):
        url.username, url.password = base.username, base.password
    return url
