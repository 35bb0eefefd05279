"""Fetching pages as robots.txt allows (RFC 9309)."""

import time
from collections.abc import Callable
from urllib.parse import urlsplit

from protego import Protego

from html_summary.core.html.addresses import WEB, resolve
from html_summary.core.html.limits import MAX_CHARACTERS

from .http import PRODUCT, Response, get

MAX_REDIRECTS = 10
MAX_CRAWL_DELAY = 60
# Section 2.5 asks for at least 500 KiB.
_ROBOTS_READ = 512 * 1024


class Fetcher:
    def __init__(self, *, ignore_robots: bool, timeout: float) -> None:
        self.ignore_robots, self.timeout = ignore_robots, timeout
        # For each site, its rules or why they could not be read.
        self.rules: dict[str, Protego | str] = {}
        self.last_request: dict[str, float] = {}

    def fetch(self, url: str) -> tuple[bytes, str | None, str]:
        """The body, content type and address of the last response."""
        response, url = _follow(url, self._get_if_allowed)
        if not 200 <= response.status < 300:
            raise OSError(f"HTTP status {response.status}")
        return response.body, response.content_type, url

    def _get_if_allowed(self, url: str) -> Response:
        site = "{}://{}".format(*urlsplit(url))
        if not self.ignore_robots:
            self._obey_robots(site, url)
        try:
            # One byte past the limit is enough for read_page to refuse.
            return get(url, self.timeout, MAX_CHARACTERS + 1)
        finally:
            self.last_request[site] = time.monotonic()

    def _obey_robots(self, site: str, url: str) -> None:
        if site not in self.rules:
            self.rules[site] = self._read_rules(site)
            self.last_request[site] = time.monotonic()
        rules = self.rules[site]
        if isinstance(rules, str):
            raise PermissionError(f"robots.txt could not be read ({rules}), so nothing is allowed")
        if not rules.can_fetch(url, PRODUCT):
            raise PermissionError(f"robots.txt disallows {url}")
        if delay := rules.crawl_delay(PRODUCT):
            if not delay <= MAX_CRAWL_DELAY:
                raise PermissionError(
                    f"robots.txt asks for a delay of over {MAX_CRAWL_DELAY} seconds"
                )
            time.sleep(max(self.last_request[site] + delay - time.monotonic(), 0))

    def _read_rules(self, site: str) -> Protego | str:
        try:
            response, _ = _follow(
                f"{site}/robots.txt", lambda url: get(url, self.timeout, _ROBOTS_READ)
            )
        except (OSError, ValueError) as error:
            return str(error)
        if response.status >= 500:
            return f"HTTP status {response.status}"
        # After a 4xx the body is empty, which allows everything.
        return Protego.parse(response.body.decode("utf-8-sig", "replace"))


def _follow(address: str, request: Callable[[str], Response]) -> tuple[Response, str]:
    url = None
    for _ in range(MAX_REDIRECTS + 1):
        url = resolve(address, url)
        if not url or urlsplit(url).scheme not in WEB:
            raise ValueError(f"{address} is not an http or https address")
        response = request(url)
        if response.redirect is None:
            return response, url
        address = response.redirect
    raise OSError(f"more than {MAX_REDIRECTS} redirects")
