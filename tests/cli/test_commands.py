from unittest import mock

import pytest

from html_summary import keywords

from .conftest import PAGE, STORY


@pytest.mark.parametrize(
    ("arguments", "output"),
    [
        (["summary", "--length", 15, "--ellipsis", "..."], "The café by..."),
        (["text"], f"Home\n\nReopened\n\n{STORY}"),
        (["keywords", "--count", 1, "--stop-words", "tea,pier"], "café"),
        (["links", "--base-url", "https://example.org/a"], "https://example.org/\tHome\thome"),
        (["summary", "--paragraphs", 1, "--separator", "/"], STORY),
        (
            ["email", "--base-url", "https://example.org/a"],
            f"Home (https://example.org/)\n\nReopened\n\n{STORY}",
        ),
        (["count", "--words-per-minute", 10], "words: 18\nminutes: 2"),
        (["text", "--skip", "nav, h1"], STORY),
        (["email", "--skip", "nav, h1"], STORY),
        (["count", "--skip", ".lead"], "words: 0\nminutes: 0"),
        (["keywords", "--choices", "Drinks,Owls", "--aliases", "tea=Drinks"], "Drinks"),
        (["keywords", "--skip", ".lead", "--choices", "tea,news"], "news"),
        (["select", "h1"], "<h1>Reopened</h1>"),
        (
            ["info"],
            "mime_type: text/html\nencoding: UTF-8\ntitle: Pier news\ndescription: All of it\nimage:",
        ),
    ],
)
def test_subcommands(run, page, arguments, output):
    assert run(*arguments, page) == (0, f"{output}\n", "")


@pytest.mark.parametrize(
    ("html", "output"),
    [
        ("<img src=a.jpg>", "https://example.org/a.jpg\n"),
        (
            "<html><meta property=og:image content=/b.jpg><img src=a.jpg>",
            "https://example.org/b.jpg\n",
        ),
        ("<p>None", ""),
    ],
)
def test_image(run, page, html, output):
    page.write_text(html)
    assert run("image", "--base-url", "https://example.org/", page) == (0, output, "")


@pytest.mark.parametrize(
    ("html", "options", "passed"),
    [
        (PAGE, [], {"title": "Pier news", "choices": None}),
        (PAGE, ["--title", "Tea", "--choices", "tea,jam"], {"title": "Tea", "choices": "tea,jam"}),
        (PAGE, ["--title", ""], {"title": None, "choices": None}),
        (STORY, [], {"title": None, "choices": None}),
    ],
    ids=["the page's title", "both given", "no title wanted", "a fragment"],
)
def test_the_title_and_choices_of_keywords(run, page, html, options, passed):
    page.write_text(html, "utf-8")
    with mock.patch("html_summary.keywords", wraps=keywords) as spy:
        assert run("keywords", *options, page).status == 0
    assert {name: spy.call_args.kwargs[name] for name in passed} == passed
