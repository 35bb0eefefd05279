"""Untidy responses, the limits on time and size, and proxies."""

import gzip
import signal
import subprocess
import threading
import time
import tracemalloc
import zlib
from itertools import chain, repeat

import pytest

from .conftest import COMMAND
from .server import reply

GZIP = "Content-Encoding: gzip"
HELLO = gzip.compress(b"Hello")
EARLY_HINTS = b"HTTP/1.1 103 Early Hints\r\nLink: </a.css>; rel=preload\r\n\r\n"


def drip(data, pause=0.02):
    for byte in data:
        time.sleep(pause)
        yield bytes([byte])


UNTIDY = {
    "early hints": EARLY_HINTS * 2 + reply("Hello"),
    "the encoding none": reply("Hello", "Content-Encoding: none"),
    "a charset as the encoding": reply("Hello", "Content-Encoding: UTF-8"),
    "x-gzip": reply(HELLO, "Content-Encoding: X-GZIP"),
    "a byte after gzip": reply(HELLO + b"\n", GZIP),
    "a comment after gzip": reply(HELLO + b"<!-- cached -->", GZIP),
    "two gzip streams": reply(gzip.compress(b"Hel") + gzip.compress(b"lo"), GZIP),
    "chunks": reply("3\r\nHel\r\n2\r\nlo\r\n0\r\n\r\n", "Transfer-Encoding: chunked"),
    "a long header": reply("Hello", "Content-Security-Policy: " + "a " * 20_000),
}


@pytest.mark.parametrize("name", UNTIDY)
def test_untidy_responses_are_read(run, start_site, name):
    assert run("text", f"{start_site(odd=UNTIDY[name]).url}/odd") == (0, "Hello\n", "")


def test_gzip_that_comes_byte_by_byte(run, start_site):
    site = start_site(slow=chain([reply(b"", GZIP)], drip(HELLO * 2 + b"\r\n", 0.001)))
    assert run("text", f"{site.url}/slow") == (0, "HelloHello\n", "")


FAILURES = {
    "HTTP status 404": reply("Gone", status=404),
    "image/png": reply(b"", "Content-Type: image/png"),
    "without sending complete message body": reply("short", "Content-Length: 99"),
    "the gzip stream ended early": reply(HELLO[:-9], GZIP),
    "gzip, gzip was not asked for": reply(gzip.compress(HELLO), f"{GZIP}, gzip"),
    "incorrect header check": reply("not gzip", GZIP),
    "content encoding br": reply("?", "Content-Encoding: br"),
    "a broken response": b"not HTTP\r\n\r\n",
}


@pytest.mark.parametrize("cause", FAILURES)
def test_failures_name_their_cause(run, start_site, cause):
    status, output, errors = run("text", f"{start_site(bad=FAILURES[cause]).url}/bad")
    assert (status, output, errors.count("\n")) == (1, "", 1)
    assert cause in errors


def test_https_to_a_server_without_it(run, start_site):
    status, output, errors = run("text", "--timeout", 2, f"https://{start_site().host}/page")
    assert (status, output, errors.count("\n")) == (1, "", 1)


@pytest.mark.parametrize("gzipped", [False, True])
def test_an_endless_body_is_read_only_to_the_size_limit(run, start_site, gzipped):
    head, piece = reply(), b" " * 2**20
    if gzipped:
        # After a full flush, the same compressed bytes can follow any number of times.
        packer = zlib.compressobj(wbits=zlib.MAX_WBITS + 16)
        head = reply(packer.flush(zlib.Z_FULL_FLUSH), GZIP)
        piece = (packer.compress(piece) + packer.flush(zlib.Z_FULL_FLUSH)) * 200
    site = start_site(endless=chain([head], repeat(piece)))
    tracemalloc.start()
    errors = run("text", f"{site.url}/endless").errors
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert "32,000,000" in errors
    assert peak < 100_000_000


@pytest.mark.parametrize("head", [reply(), b"HTTP/1.1 200 OK\r\nSlow: "], ids=["body", "header"])
def test_a_response_that_drips_times_out_and_is_disconnected(run, start_site, head):
    site = start_site(slow=chain([head], drip(b"x" * 500)))

    def answer_once_disconnected():
        """Shows that the connection closed at the time-out, and not at the command's end."""
        yield reply("Closed" if site.disconnected.wait(5) else "Open")

    site.routes["/next"] = answer_once_disconnected()
    urls = [f"{site.url}/slow", f"{site.url}/next"]
    status, output, errors = run("text", "--ignore-robots", "--timeout", 1, *urls)
    assert errors == f"html-summary: {urls[0]}: timed out after 1 seconds\n"
    assert (status, output.splitlines()[-1]) == (1, "Closed")


def test_an_interrupt_during_a_download_is_quiet(start_site):
    downloading = threading.Event()

    def slow():
        downloading.set()
        yield from drip(reply("x" * 500))

    url = f"{start_site(slow=slow()).url}/slow"
    with subprocess.Popen(
        [*COMMAND, "text", url],
        stderr=subprocess.PIPE,
        # A test run that was started in the background passes on an order to ignore the signal.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert downloading.wait(30)
        process.send_signal(signal.SIGINT)
        assert (process.stderr.read(), process.wait()) == (b"", 130)


def test_cookies_are_not_sent_back(run, start_site):
    site = start_site(old=reply(b"", "Location: /page", "Set-Cookie: drink=café", status=302))
    assert run("text", f"{site.url}/old") == (0, "Hello\n", "")
    assert "Cookie" not in site.headers["/page"]


@pytest.mark.parametrize(
    ("variable", "value", "cause"),
    [
        ("http_proxy", "http://127.0.0.1:99999", "port"),
        ("SSL_CERT_FILE", "missing", "certificates"),
    ],
)
def test_a_wrong_variable_is_one_line(run, start_site, monkeypatch, variable, value, cause):
    monkeypatch.delenv("no_proxy")
    monkeypatch.setenv(variable, value)
    status, _, errors = run("text", f"{start_site().url}/page")
    assert (status, errors.count("\n"), cause in errors) == (1, 1, True)


def test_proxy_variables(run, start_site, monkeypatch):
    site, proxy = start_site(), start_site()
    proxy.routes[f"{site.url}/page"] = reply("Proxied")
    monkeypatch.setenv("http_proxy", proxy.url)
    monkeypatch.setenv("https_proxy", proxy.url)
    monkeypatch.setenv("all_proxy", f"socks5://{proxy.host}")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    assert run("text", f"{site.url}/page").output == "Hello\n"
    monkeypatch.delenv("no_proxy")
    assert run("text", f"{site.url}/page").output == "Proxied\n"
    # This proxy refuses a tunnel, but is asked for one.
    assert run("text", f"https://{site.host}/page").status == 1
    assert proxy.requests == [f"{site.url}/robots.txt", f"{site.url}/page", site.host]
