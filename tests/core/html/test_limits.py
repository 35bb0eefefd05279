import subprocess
import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

import html_summary
from html_summary import LimitExceeded, links, strip_html, summarize
from html_summary.core import memory

WHOLE = {
    "strip_html": strip_html,
    "keywords": html_summary.keywords,
    "snippet": partial(html_summary.snippet, query="omega"),
    "links": links,
    "select": partial(html_summary.select, css="p"),
    "read_page": html_summary.read_page,
    "email_text": html_summary.email_text,
    "word_count": html_summary.word_count,
}
ALL = {**WHOLE, "summarize": summarize, "truncate_html": html_summary.truncate_html}
PROSE = '<p>Plain words with <b>bold</b> and <a href="/x">a link</a>, then more prose.</p>\n'

ORDINARY = {
    "a 2 MB article": lambda: PROSE * 25_000,
    "a 10 MB image": lambda: f'<img src="data:image/png;base64,{"QUJD" * 2_500_000}">',
    "100,000 comments": lambda: "<!-- c -->" * 100_000,
    "400 levels": lambda: "<div>" * 400,
    "unclosed paragraphs, items and cells": lambda: (
        "<p>a<li>b" * 9000 + "<table>" + "<tr><td>c" * 9000
    ),
    "unclosed fonts": lambda: "".join(f"<p><font color=c{n}>a" for n in range(2000)),
    "a drawing of 100,000 shapes": lambda: f"<svg>{'<circle/>' * 100_000}</svg>",
    "tags in a script": lambda: f"<script>{'<div>' * 50_000}</script>",
}
PAST = {
    "deep": (lambda: "<span>" * 600 + "<script>leak()</script>", "500 levels"),
    "deep, then wide": (lambda: "<div>" * 100_000 + "<p>" * 150_000, "500 levels"),
    "deep in a template": (
        lambda: "<template><table>" + "<div>" * 100_000 + "<p>" * 150_000,
        "500 levels",
    ),
    "too many tags": (lambda: "<br>" * 500_001, "500,000 tags"),
    "too long": (lambda: " " * 32_000_001, "32,000,000 characters"),
}


@pytest.mark.parametrize("shape", ORDINARY)
def test_what_users_bring_is_read_to_the_end(shape):
    assert "omega" in strip_html(ORDINARY[shape]() + " omega")


@pytest.mark.parametrize("function", ALL)
@pytest.mark.parametrize("shape", PAST)
def test_past_a_limit(function, shape):
    make, limit = PAST[shape]
    with pytest.raises(LimitExceeded, match=limit):
        ALL[function](make())


@pytest.mark.parametrize("function", ALL)
def test_the_depth_limit_is_the_same_for_all(function):
    ALL[function]("<div>" * 498 + "x")
    with pytest.raises(LimitExceeded):
        ALL[function]("<div>" * 502 + "x")


@pytest.mark.parametrize(
    "level", ["<div>", "<div><!--</div>-->", '<div title="</div>">', "<span><div></span>"]
)
def test_nesting_that_grows_slowly_is_found_before_the_real_parse(level, monkeypatch):
    html = (level * 200 + PROSE * 2500) * 4
    parse, sizes = sys.modules["turbohtml"].parse_fragment, []
    monkeypatch.setattr(
        "turbohtml.parse_fragment",
        lambda text, *a, **k: sizes.append(len(text)) or parse(text, *a, **k),
    )
    with pytest.raises(LimitExceeded, match="levels"):
        strip_html(html)
    assert max(sizes) < len(html)


@pytest.mark.parametrize(("start", "unit"), [("<svg>", "<circle/>"), ("<table>", "<b>x</b>y")])
def test_each_piece_is_rehearsed_once(start, unit, monkeypatch):
    html = start + unit * 60_000
    parse, sizes = sys.modules["turbohtml"].parse_fragment, []
    monkeypatch.setattr(
        "turbohtml.parse_fragment",
        lambda text, *a, **k: sizes.append(len(text)) or parse(text, *a, **k),
    )
    strip_html(html)
    assert sum(sizes) < 2.1 * len(html)


def test_reopened_tags_count():
    fonts = "".join(f"<font size={n}>" for n in range(16))
    with pytest.raises(LimitExceeded, match="reopens"):
        strip_html(f"<p>{fonts}" + "<p>a" * 50_000)


def test_reopened_attributes_count():
    with pytest.raises(LimitExceeded, match="attributes"):
        links(f'<p><a href="/{"x" * 100_000}">' + "<p>a" * 1000)


def test_a_reopened_class_does_not_stall_the_article():
    with pytest.raises(LimitExceeded, match="attributes"):
        html_summary.read_page(f'<p><b class="{"x" * 500_000}">' + "<p>a" * 100_000)


def test_a_long_base_counts_in_each_link():
    with pytest.raises(LimitExceeded, match="base address"):
        links(f"<base href=http://a/{'x' * 50_000}>" + "<a href=b>c</a>" * 1000)


def test_threads_give_what_one_gives():
    pages = [f"<h1>Owl {n}</h1>" + PROSE.replace("words", f"word{n}s") * n for n in range(40)]
    jobs = [partial(function, page) for page in pages for function in ALL.values()]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda job: job(), jobs)) == [job() for job in jobs]


def test_importing_loads_no_framework_and_no_stop_lists():
    code = "import sys, html_summary; print({'django', 'jinja2', 'stopwordsiso', 'upa_url'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_no_cache_keeps_a_long_style():
    tracemalloc.start()
    for number in range(20):
        summarize(f'<p style="background: url(data:,{number}{"A" * 1_000_000})">Owls.</p>')
    memory.forget()
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert kept < 1_000_000


def test_a_long_style_still_hides():
    assert (
        strip_html(f'a<i style="background: url(data:,{"A" * 99_000}); display: none">x</i>') == "a"
    )
