"""Every request goes to a server that the test starts on loopback."""

import gzip
import sys
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

HTML = {"Content-Type": "text/html"}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        self.server.agent = self.headers["User-Agent"]
        status, headers, body = self.server.routes.get(self.path, (404, {}, b""))
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        with suppress(ConnectionError):
            for chunk in [body] if isinstance(body, bytes) else body:
                self.wfile.write(chunk)

    def log_message(self, *args):
        pass


@pytest.fixture
def start_site(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    servers = []

    def start(**routes):
        server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        server.routes = {"/page": (200, HTML, b"<p>Hello</p>")}
        server.routes |= {f"/{name.replace('_', '.')}": route for name, route in routes.items()}
        server.requests, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        servers.append(server)
        return server

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


def robots(text):
    return 200, {}, text.encode()


def redirect(to):
    return 302, {"Location": to, "Content-Type": "text/html; charset=koi8-r"}, b""


def test_the_last_response_gives_the_charset_and_the_base(run, start_site):
    headers = {"Content-Type": "text/html; charset=iso-8859-2", "Content-Encoding": "gzip"}
    site = start_site(old=redirect("d/é".encode().decode("latin-1")))
    site.routes["/d/%C3%A9"] = (200, headers, gzip.compress("<a href=x>Łódź</a>".encode("latin2")))
    assert run("links", f"{site.url}/old") == (0, f"{site.url}/d/x\tŁódź\t\n", "")
    assert site.requests == ["/robots.txt", "/old", "/d/%C3%A9"]
    assert site.agent.startswith("html-summary/")


def test_robots_are_read_once_and_obeyed_at_each_step(run, start_site):
    other = start_site(robots_txt=robots("\ufeffUser-agent: HTML-Summary\nDisallow: /"))
    site = start_site(
        robots_txt=redirect("/rules"),
        rules=robots("User-agent: *\nDisallow: /*secret$"),
        detour=redirect("/a/../top-secret"),
        away=redirect(f"{other.url}/page"),
    )
    urls = [f"{site.url}/{path}" for path in ("secret", "detour", "away", "page")]
    status, output, errors = run("text", *urls)
    assert (status, errors.count("robots.txt disallows"), output.count("Hello")) == (1, 3, 1)
    assert site.requests == ["/robots.txt", "/rules", "/detour", "/away", "/page"]
    assert other.requests == ["/robots.txt"]


@pytest.mark.parametrize(
    ("status", "allowed"), [(401, True), (404, True), (500, False), (503, False)]
)
def test_the_status_of_robots_txt(run, start_site, status, allowed):
    site = start_site(robots_txt=(status, {}, b"User-agent: *\nDisallow: /"))
    assert run("text", f"{site.url}/page")[0] == (0 if allowed else 1)
    assert ("/page" in site.requests) is allowed


def test_ignore_robots(run, start_site):
    site = start_site(robots_txt=robots("User-agent: *\nDisallow: /"))
    assert run("text", "--ignore-robots", f"{site.url}/page") == (0, "Hello\n", "")
    assert site.requests == ["/page"]


def test_the_crawl_delay_is_kept(run, start_site, monkeypatch):
    monkeypatch.setattr(time, "sleep", (waits := []).append)
    site = start_site(robots_txt=robots("User-agent: *\nCrawl-delay: 50"))
    run("text", f"{site.url}/page", f"{site.url}/page")
    assert waits == pytest.approx([50, 50], abs=10)


def drip():
    for _ in range(100):
        time.sleep(0.05)
        yield b"x"


@pytest.mark.parametrize(
    ("route", "cause"),
    [
        (lambda: (404, HTML, b"Gone"), "HTTP status 404"),
        (lambda: (200, {"Content-Type": "image/png"}, b""), "image/png"),
        (lambda: redirect("file:///nothing"), "not an http or https address"),
        (lambda: redirect("/bad"), "more than 10 redirects"),
        (lambda: (200, {"Content-Length": "99"}, b"short"), "ended early"),
        (lambda: (200, {"Content-Encoding": "gzip"}, gzip.compress(b"cut off")[:-9]), "broken"),
        (lambda: (200, {"Content-Encoding": "br"}, b"?"), "content encoding br"),
        (
            lambda: (200, {"Content-Encoding": "gzip"}, gzip.compress(b" " * 2**20) * 200),
            "32,000,000",
        ),
    ],
)
def test_failures_name_their_cause(run, start_site, route, cause):
    status, output, errors = run("text", f"{start_site(bad=route()).url}/bad")
    assert (status, output, errors.count("\n"), cause in errors) == (1, "", 1, True)


def test_the_time_out_holds_for_a_response_that_drips(run, start_site):
    site = start_site(slow=(200, HTML, drip()))
    assert "timed out" in run("text", "--ignore-robots", "--timeout", 0.3, f"{site.url}/slow")[2]


def test_without_the_extra(run, start_site, monkeypatch):
    monkeypatch.setitem(sys.modules, "protego", None)
    monkeypatch.delitem(sys.modules, "html_summary.cli.fetch", raising=False)
    assert "[fetch] extra" in run("text", f"{start_site().url}/page")[2]
