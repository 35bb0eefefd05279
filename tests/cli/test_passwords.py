import json

import pytest

from .server import redirect, reply


@pytest.mark.parametrize("password", ["hunter2", "hunter@2", "hunter 2", "hunter/2", "hunter#2"])
@pytest.mark.parametrize(
    "arguments",
    [
        "links URL/linking URL/linking",
        "links --json URL/linking",
        "links --base-url URL/ FILE",
        "text URL/missing",
        "text URL/private",
        "URL/linking",
        "text FILE --unknown URL/linking",
        "summary --length URL/linking",
    ],
)
def test_no_password_is_printed(run, start_site, page, password, arguments):
    site = start_site(
        robots_txt=reply("User-agent: *\nDisallow: /private"), linking=reply("<a href=next>On</a>")
    )
    url = f"http://ann:{password}@{site.host}"
    words = [page if word == "FILE" else word.replace("URL", url) for word in arguments.split()]
    _, output, errors = run(*words)
    assert site.url in output + errors
    assert "hunter" not in output + errors


@pytest.mark.parametrize(
    "location", ["http://ann:hunter2@HOST/linking", "ftp://ann:hunter2@HOST", "//ann:hunter/2@HOST"]
)
def test_nor_one_from_a_redirect(run, start_site, location):
    site = start_site(linking=reply("<a href=next>On</a>"))
    site.routes["/old"] = redirect(location.replace("HOST", site.host))
    _, output, errors = run("links", f"{site.url}/old")
    assert site.url in output + errors
    assert "hunter" not in output + errors


@pytest.mark.parametrize("proxy", ["http://ann:hunter/2@HOST", "gopher://ann:hunter2@HOST"])
def test_nor_that_of_a_proxy(run, start_site, monkeypatch, proxy):
    site = start_site()
    monkeypatch.delenv("no_proxy")
    monkeypatch.setenv("http_proxy", proxy.replace("HOST", site.host))
    errors = run("text", f"{site.url}/page").errors
    assert ("http_proxy" in errors, "hunter" in errors) == (True, False)


def test_an_at_sign_in_a_path_is_no_login(run, start_site):
    site = start_site(**{"@ann": reply("Hello")})
    url = f"{site.url}/@ann"
    assert json.loads(run("text", "--json", url).output) == {"source": url, "text": "Hello"}
