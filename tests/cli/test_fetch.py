"""Redirects and robots.txt."""

import gzip
import time

import pytest

from .server import redirect, reply

NO_ROBOTS = "User-agent: *\nDisallow: /"


@pytest.mark.parametrize(("encoding", "escaped"), [("utf-8", "%C3%A9"), ("latin-1", "%E9")])
def test_the_last_response_gives_the_charset_and_the_base(run, start_site, encoding, escaped):
    site = start_site(old=redirect("d/é".encode(encoding).decode("latin-1")))
    site.routes[f"/d/{escaped}"] = reply(
        gzip.compress("<a href=x>Łódź</a>".encode("latin2")),
        "Content-Type: text/html; charset=iso-8859-2",
        "Content-Encoding: gzip",
    )
    assert run("links", f"{site.url}/old") == (0, f"{site.url}/d/x\tŁódź\t\n", "")
    assert site.requests == ["/robots.txt", "/old", f"/d/{escaped}"]
    assert site.headers["/old"]["User-Agent"].startswith("html-summary/")


@pytest.mark.parametrize("location", ["/page ", "\t/page\t", "\\page", "x/../page#top"])
def test_a_location_is_read_as_in_a_browser(run, start_site, location):
    assert run("text", f"{start_site(old=redirect(location)).url}/old") == (0, "Hello\n", "")


@pytest.mark.parametrize(
    ("location", "cause"),
    [
        ("file:///nothing", "a redirect is not an http or https address"),
        ("mailto:nobody", "a redirect is not an http or https address"),
        ("http://[", "a redirect is not an http or https address"),
        ("/old", "more than 10 redirects"),
    ],
)
def test_a_redirect_that_is_not_followed(run, start_site, location, cause):
    url = f"{start_site(old=redirect(location)).url}/old"
    assert run("text", url) == (1, "", f"html-summary: {url}: {cause}\n")


def test_robots_are_read_once_and_obeyed_at_each_step(run, start_site):
    other = start_site(robots_txt=reply("\ufeffUser-agent: HTML-Summary\nDisallow: /"))
    site = start_site(
        robots_txt=redirect("/rules"),
        rules=reply("User-agent: *\nDisallow: /*secret$"),
        detour=redirect("/a/../top-secret"),
        away=redirect(f"{other.url}/page"),
    )
    urls = [f"{site.url}/{path}" for path in ("secret#top", "detour", "away", "page")]
    status, output, errors = run("text", *urls)
    assert (status, errors.count("robots.txt disallows"), output.count("Hello")) == (1, 3, 1)
    assert site.requests == ["/robots.txt", "/rules", "/detour", "/away", "/page"]
    assert other.requests == ["/robots.txt"]


@pytest.mark.parametrize(
    ("robots_txt", "allowed"),
    [
        (reply(NO_ROBOTS, status=401), True),
        (reply(NO_ROBOTS, status=404), True),
        (reply(status=500), False),
        (reply(status=503), False),
        (b"", False),
        (b"HTTP/1.1 103 Early Hints\r\n\r\n" + reply(NO_ROBOTS), False),
    ],
    ids=["401", "404", "500", "503", "no answer", "early hints"],
)
def test_the_status_of_robots_txt(run, start_site, robots_txt, allowed):
    site = start_site(robots_txt=robots_txt)
    assert run("text", f"{site.url}/page").status == (0 if allowed else 1)
    assert ("/page" in site.requests) is allowed


def test_ignore_robots(run, start_site):
    site = start_site(robots_txt=reply(NO_ROBOTS))
    assert run("text", "--ignore-robots", f"{site.url}/page") == (0, "Hello\n", "")
    assert site.requests == ["/page"]


def test_the_crawl_delay_is_kept(run, start_site, monkeypatch):
    monkeypatch.setattr(time, "sleep", (waits := []).append)
    site = start_site(robots_txt=reply("User-agent: *\nCrawl-delay: 50"))
    run("text", f"{site.url}/page", f"{site.url}/page")
    assert waits == pytest.approx([50, 50], abs=10)


def test_a_long_crawl_delay_is_refused(run, start_site):
    site = start_site(robots_txt=reply("User-agent: *\nCrawl-delay: 61"))
    assert "a delay of over 60 seconds" in run("text", f"{site.url}/page").errors


def test_a_login_goes_to_its_own_site_only(run, start_site):
    other = start_site()
    site = start_site(away=redirect(f"{other.url}/page"))
    site.routes["/old"] = redirect(f"{site.url}/away")
    assert run("text", f"http://ann:p%40ss@{site.host}/old").output == "Hello\n"
    assert [each["Authorization"] for each in site.headers.values()] == ["Basic YW5uOnBAc3M="] * 3
    assert [each["Authorization"] for each in other.headers.values()] == [None] * 2
