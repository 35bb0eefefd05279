"""Results are remembered, and that changes none."""

import gc
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from unittest import mock

import pytest
import turbohtml
from django.utils import translation
from hypothesis import given

import html_summary as api
from html_summary.core import memory
from tests.strategies import documents

OWLS = "<h2>Owls</h2><p>Barn owls hunt voles at dusk. The voles hide.</p>"
FUNCTIONS = {
    "summarize": partial(api.summarize, length=20),
    "strip_html": api.strip_html,
    "truncate_html": partial(api.truncate_html, length=20),
    "word_count": api.word_count,
    "keywords": api.keywords,
    "choices": partial(api.keywords, choices={"Vole": 2, "Fox": 1}),
    "snippet": partial(api.snippet, query="vole"),
}


def parses(job):
    with mock.patch("turbohtml.parse_fragment", wraps=turbohtml.parse_fragment) as parse:
        job()
    return parse.call_count


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_body_is_read_once(name):
    assert [bool(parses(partial(FUNCTIONS[name], OWLS))) for _ in range(3)] == [True, False, False]


def test_a_summary_is_remembered_by_its_prefix_and_a_snippet_serves_any_query():
    api.summarize(OWLS * 999), api.snippet(OWLS, "vole")
    assert (
        parses(lambda: api.summarize(OWLS * 9999)) == parses(lambda: api.snippet(OWLS, "dusk")) == 0
    )


@given(documents)
def test_a_remembered_result_is_the_same(html):
    memory.forget()
    first, *later = (
        [(each(html), getattr(each(html), "truncated", None)) for each in FUNCTIONS.values()]
        for _ in range(3)
    )
    memory.forget()
    assert later == [first, first]
    assert [each(html) for each in reversed(FUNCTIONS.values())] == [
        result for result, _ in reversed(first)
    ]


def test_a_caller_that_alters_its_result_alters_no_other():
    for _ in range(3):
        summary, excerpt, found = (
            FUNCTIONS[name](OWLS) for name in ("summarize", "truncate_html", "keywords")
        )
        assert (summary.truncated, excerpt.truncated, "voles" in found) == (True, True, True)
        summary.truncated = excerpt.truncated = False
        found.clear()


def test_changed_choices_and_a_changed_language_count():
    choices = ["Vole"]
    assert api.keywords(OWLS, choices=choices) == ["Vole"]
    choices[0] = "Dusk"
    assert api.keywords(OWLS, choices=choices) == ["Dusk"]
    lazy, endings = translation.gettext_lazy("Yes"), []
    for language in ("en", "de", "en", "de"):
        with translation.override(language):
            endings.append(api.summarize("one two three", 8, ellipsis=lazy))
    assert endings == ["oneYes", "oneJa", "oneYes", "oneJa"]


def test_it_keeps_no_more_than_its_bound():
    tracemalloc.start()
    for number in range(700):
        for _ in range(1 + number % 2):
            api.strip_html(f"<p>{number} {'сова ' * 5000}</p>")
    gc.collect()
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert memory.MOST_BYTES // 2 < kept < memory.MOST_BYTES


def test_a_pass_over_a_table_pushes_out_nothing_that_pages_use():
    api.summarize(OWLS), api.summarize(OWLS)
    for number in range(600):
        api.strip_html(f"<p>{number} {'owls ' * 10_000}</p>")
    assert parses(lambda: api.summarize(OWLS)) == 0


def test_threads_get_their_own_results_while_it_overflows():
    def job(number):
        text = f"{number % 150} {'owls ' * 20_000}end"
        return api.strip_html(f"<p>{text}</p>") == text

    with ThreadPoolExecutor(8) as pool:
        assert all(pool.map(job, [number // 2 for number in range(900)]))
