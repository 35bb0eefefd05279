"""The stored format and the SQL that reads it. Users' rows and indexes depend on both."""

import random
from hashlib import sha256
from unittest import mock

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.models import F
from django.db.models.sql import Query
from hypothesis import given, settings
from hypothesis import strategies as st

import html_summary as api
from html_summary.fields import SummaryField
from tests.testapp.models import Article, Card, Written

from .helpers import sql, stored

pytestmark = pytest.mark.django_db
rows = Article.objects
LONG = "<p>The barn owl hunts at dusk, over the meadow.</p>" * 2000


def digest(text):
    return sha256(text.encode()).hexdigest()


def test_the_format():
    body = "<p>It is the barn owl &amp; it is here</p>"
    rows.create(body=body)
    assert stored()[0][8:] == f":{digest(body)}:+It is the barn owl…"
    assert stored("tags")[0][8:] == f":{digest(body)}:.barn owl"
    assert stored("text")[0][8:] == f":{digest(body)}:.It is the barn owl & it is here"


def test_a_row_that_release_0_1_0_stored():
    sql(
        "INSERT INTO testapp_article (title, body, summary, tags) VALUES ('', %s, %s, %s)",
        "<p>It is the barn owl &amp; it is here</p>",
        "2c7ba34c:882651ba17f5b3c6ee33f75839084e2abe9c3364014945975f6879c23fa474af:+It is the barn owl…",
        "6af79e49:882651ba17f5b3c6ee33f75839084e2abe9c3364014945975f6879c23fa474af:.barn owl",
    )

    def check():
        for row in (rows.get(), rows.defer("body").get()):
            assert (row.summary, row.summary.truncated) == ("It is the barn owl…", True)
            assert row.tags == ["barn owl"]
        assert rows.filter(summary="It is the barn owl…", tags="barn owl").exists()

    check()
    call_command("refresh_summaries", "testapp.Article", verbosity=0)
    check()


@pytest.mark.parametrize(
    ("before", "extent", "length"),
    [
        ("", "1", 2000),
        ("é😀" * 1500, "2", 8000),
        ("x" * 9000, "3", 32000),
        ("x" * 33000, ":", None),
    ],
)
def test_only_the_start_that_settles_a_summary_is_hashed(before, extent, length):
    body = f"<style>{before}</style>{LONG}"
    rows.create(body=body)
    assert stored()[0][8:73] == extent + digest(body[:length])
    assert stored("text")[0][8:73] == f":{digest(body)}"
    with mock.patch.object(api, "summarize", None):
        assert rows.defer("body").get().summary == rows.get().summary == "The barn owl hunts…"
    rows.update(body=body.replace("barn", "snow", 1))
    assert rows.defer("body").get().summary == rows.get().summary == "The snow owl hunts…"


def test_an_edit_past_the_start_leaves_the_summary_fresh():
    rows.create(body=LONG)
    rows.update(body=f"{LONG}<p>More.</p>")
    assert rows.filter(summary="The barn owl hunts…").exists()
    assert rows.defer("body").get().text.endswith("More.")


def test_a_renderer_may_look_ahead():
    body = "[Owls][1] hunt. " * 1000
    Written.objects.create(body=body)
    Written.objects.update(body=f"{body}\n\n[1]: /owls")
    assert Written.objects.defer("body").get().summary.startswith("Owls hunt.")


@pytest.mark.skipif(connection.vendor == "postgresql", reason="cannot store a NUL")
@pytest.mark.parametrize("body", ["owl\0 one", f"<!--\0-->{LONG}"], ids=["short", "long"])
def test_a_nul_in_the_source(body):
    rows.create(body=body)
    with mock.patch.object(api, "summarize", None):
        assert rows.defer("body").get().summary
    rows.update(body=(edited := body.replace("one", "two").replace("barn", "snow")))
    assert rows.defer("body").get().summary == api.summarize(edited, 20)


PARTS = "<p> </p> <table><tr><td> </table> <b> </b> <div hidden> </div> <!-- --> <pre> </pre> <h2>"
PARTS += " </h2> <aside> </aside> <!--more--> &amp owl. <th> <nav> </nav>"


@settings(max_examples=100)
@given(st.integers())
def test_whatever_follows_a_hashed_start_the_summary_is_right(seed):
    pick = random.Random(seed)
    parts = [*PARTS.split(), " " * 200, "<!--" + "x" * 300 + "-->", *["barn owl "] * 4]
    start, end, other = ("".join(pick.choices(parts, k=250)) for _ in range(3))
    row = Article(body=start + end)
    assert row.summary == api.summarize(row.body, 20)
    row.body = start[:2000] + other
    assert row.summary == api.summarize(row.body, 20)


def test_the_tag_stands_for_the_options_and_the_algorithm(monkeypatch):
    def tag(**options):
        field = SummaryField("body", **options)
        field.model = Article
        return field.tag()

    tags = [tag(), tag(length=9), tag(separator="|"), tag(render=str.upper), tag(render="a.b")]
    monkeypatch.setattr(SummaryField, "algorithm", 0)
    assert len({*tags, tag()}) == 6


@pytest.mark.skipif(connection.vendor == "mysql", reason="cannot index the expression")
@pytest.mark.parametrize(
    ("name", "stale"), [("text", "{source}"), ("summary", "SUBSTR({source}, 1, 600)")]
)
def test_the_expression_that_indexes_hold(name, stale):
    """An index serves only the same expression, so a change would orphan every one."""
    query = Query(Card, alias_cols=False)
    compiler = query.get_compiler(connection=connection)
    text, parameters = compiler.compile(F(name).resolve_expression(query))
    expected = (
        "(CASE WHEN SUBSTR({column}, 10, 64) = {before}CASE SUBSTR({column}, 9, 1)"
        " WHEN '1' THEN SUBSTR({source}, 1, 2000) WHEN '2' THEN SUBSTR({source}, 1, 8000)"
        " WHEN '3' THEN SUBSTR({source}, 1, 32000) ELSE {source} END{after}"
        " THEN SUBSTR({column}, 76) ELSE " + stale + " END)"
    )
    parts = {"column": f'"{name}"', "source": '"body"', "before": "SHA256(", "after": ")"}
    if connection.vendor == "postgresql":
        parts = {
            "column": f'"{name}"::text',
            "source": '"body"::text',
            "before": "ENCODE(SHA256(DECODE(REPLACE(",
            "after": r", E'\\', E'\\\\'), 'escape')), 'hex')",
        }
    assert (text, parameters) == (expected.format(**parts), ())
