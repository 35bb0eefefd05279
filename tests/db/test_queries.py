"""Selecting a cached field."""

import json
from html import escape

import jinja2
import pytest
from django.db import connection
from django.db.models import Count, F, OuterRef, Prefetch, Subquery
from django.template import Context, Template
from django.test.utils import CaptureQueriesContext

from html_summary.admin import summary_column
from html_summary.db import sql
from html_summary.fields import SummaryField
from tests.testapp.models import Article, Note, ProxyArticle, Review, Version

from .helpers import NEW, OLD, TEXT, stored
from .helpers import sql as run_sql

pytestmark = pytest.mark.django_db
rows = Article.objects


@pytest.fixture(params=["fresh", "stale", "from other options"])
def family(request):
    body = OLD if request.param == "stale" else NEW
    Review.objects.create(title="child", body=body, parent=rows.create(title="top", body=body))
    rows.update(body=NEW)
    if request.param == "from other options":
        run_sql("UPDATE testapp_article SET summary = %s", f"00000000{stored()[0][8:74]}+other")


def child():
    return rows.filter(title="child")


def of_this_row(inner, name="summary"):
    return Subquery(inner.filter(pk=OuterRef("pk")).values(name)[:1])


READS = {
    "proxy": lambda: ProxyArticle.objects.defer("body")[0].summary,
    "child model": lambda: Review.objects.get().summary,
    "child model, deferred": lambda: Review.objects.only("summary").get().summary,
    "down to a child": lambda: child().select_related("review").defer("body").get().review.summary,
    "select_related": lambda: child().select_related("parent").defer("body").get().parent.summary,
    "select_related, deferred": lambda: (
        Review.objects.select_related("parent").defer("parent__body").get().parent.summary
    ),
    "values across a join": lambda: child().values_list("parent__summary", flat=True).get(),
    "F": lambda: child().annotate(copy=F("summary")).get().copy,
    "subquery": lambda: (
        child()
        .annotate(above=Subquery(rows.filter(pk=OuterRef("parent")).values("summary")[:1]))
        .get()
        .above
    ),
    "subquery in a subquery": lambda: (
        child().annotate(same=of_this_row(rows.annotate(s=of_this_row(rows)), "s")).get().same
    ),
    "union": lambda: (
        list(child().defer("body").union(rows.defer("body")).order_by("id"))[1].summary
    ),
    "union of values": lambda: next(iter(child().values("summary").union(rows.values("summary"))))[
        "summary"
    ],
    "grouped": lambda: rows.defer("body").annotate(n=Count("replies")).order_by("n")[0].summary,
    "distinct and sorted": lambda: rows.defer("body").distinct().order_by("title")[0].summary,
}


@pytest.mark.usefixtures("family")
@pytest.mark.parametrize("read", READS)
def test_right_in_one_query(read, django_assert_num_queries):
    with django_assert_num_queries(1):
        assert READS[read]() == TEXT


@pytest.mark.usefixtures("family")
def test_prefetching(django_assert_num_queries):
    some = Prefetch("replies", rows.defer("body").order_by("id")[:3], to_attr="some")
    with django_assert_num_queries(2):
        assert rows.prefetch_related(some).get(title="top").some[0].summary == TEXT


@pytest.mark.usefixtures("family")
def test_a_deferred_summary_is_loaded_without_the_body(django_assert_num_queries):
    with django_assert_num_queries(2):
        row = child().only("title").get()
        assert (row.summary, "body" in row.get_deferred_fields()) == (TEXT, True)


@pytest.mark.usefixtures("family")
def test_the_database_hashes_nothing_if_the_source_comes_too():
    with CaptureQueriesContext(connection) as queries:
        list(rows.all())
        list(rows.only("body", "summary"))
        list(Review.objects.select_related("parent").defer("title", "parent__title"))
    assert not any("SHA" in query["sql"] for query in queries)


@pytest.mark.usefixtures("family")
def test_an_unknown_database_sends_the_body(monkeypatch):
    monkeypatch.setattr(sql, "DIALECTS", {})
    assert child().defer("body").get().summary == TEXT
    assert child().values_list("summary").get() == (TEXT,)


def test_an_outer_join_that_finds_no_row_gives_none():
    rows.create(body=None)
    assert rows.values_list("summary", "parent__summary", "parent__tags").get() == ("", None, None)
    assert rows.filter(summary="", parent__summary=None).exists()


@pytest.mark.parametrize("is_stale", [False, True])
@pytest.mark.parametrize(
    ("body", "ellipsis", "expected"),
    [
        ("one", "…", ("one", False)),
        ("one…", "…", ("one…", False)),
        ("one two three", "…", ("one…", True)),
        ("one two three", "~", ("one~", True)),
    ],
)
def test_every_read_knows_whether_text_was_left_out(body, ellipsis, expected, is_stale, settings):
    settings.HTML_SUMMARY = {"LENGTH": 6, "ELLIPSIS": ellipsis}
    versions = Version.objects
    versions.create(name="a", number=1, body="" if is_stale else body)
    versions.update(body=body)
    seen = [
        versions.get().summary,
        versions.defer("body").get().summary,
        versions.values_list("summary", flat=True).get(),
        versions.annotate(inner=Subquery(versions.values("summary"))).get().inner,
    ]
    assert [(value, value.truncated) for value in seen] == [expected] * 4


@pytest.mark.parametrize("is_stale", [False, True])
@pytest.mark.parametrize(
    "end", ["\x01", "\x02", "\x03", "\x03a.b.c\x03\x03", "&#1;", "&#2;", "&#3;"]
)
def test_a_source_cannot_pass_for_a_mark(end, is_stale):
    rows.create(body="" if is_stale else f"owl{end}")
    rows.update(body=f"owl{end}")
    row = rows.get()
    assert rows.values_list("summary", "text").get() == (row.summary, row.text)
    assert rows.defer("body").get().text == row.text


def test_the_value_is_plain_text():
    rows.create(body="<p>It is O'Reilly &amp; co.</p><p>It is O'Reilly.</p>")
    assert json.loads(json.dumps(rows.values("summary", "text").get())) == {
        "summary": "It is O'Reilly &…",
        "text": "It is O'Reilly & co.\n\nIt is O'Reilly.",
    }
    assert json.loads(json.dumps(rows.get().tags))[0] == "O'Reilly"


@pytest.mark.usefixtures("family")
def test_counting_rows_that_have_the_field():
    assert rows.values("summary").distinct().count() == 1
    assert rows.defer("body").distinct()[:5].count() == 2


def test_a_union_with_other_text():
    rows.create(title="?At 5:30: <b>", body=OLD)
    Note.objects.create(text="")
    Note.objects.update(text="one two three")
    others = rows.values_list("title"), Note.objects.values_list("summary")
    found = {value.text for (value,) in rows.values_list("summary").union(*others)}
    assert found == {"old owl", "?At 5:30: <b>", "one two…"}


def test_a_union_that_starts_with_other_text():
    rows.create(title="A", body=OLD), rows.create(title="A", body="one " * 9)
    found = rows.values_list("title", flat=True).union(rows.values_list("summary"))
    assert set(found) == {"A", "old owl", "one one one one one…"}


def test_the_value_prints_in_both_engines():
    rows.create(body="<p>It is R&amp;D, and it is the barn owl.</p>")
    source = "{{ a.summary }}|{{ a.summary.truncated }}|{{ a.summary.text }}|{{ a.tags }}|"
    source += "{% for tag in a.tags %}[{{ tag }}]{% endfor %}|{{ a.summary|safe }}"
    summary, tags = "It is R&amp;D, and it…", [escape(tag) for tag in rows.get().tags]
    assert sorted(tags) == ["R&amp;D", "barn owl"]
    expected = f"{summary}|True|{summary}|{', '.join(tags)}|[{']['.join(tags)}]|{summary}"
    row = rows.defer("body").get()
    assert Template(source).render(Context({"a": row})) == expected
    assert jinja2.Template(source, autoescape=True).render(a=row) == expected


def test_the_mixin_takes_its_source_and_length_from_the_class():
    Note.objects.create(text="<b>one</b> two three")
    assert Note.objects.defer("text").get().summary == "one two…"


def test_the_options_on_blocks(settings):
    body = "<ul><li>Rope<li>Chalk<li>Water</ul>"
    field = SummaryField("body", separator=" / ", paragraphs=2)
    assert field.compute(body, field.current_options()) == "Rope / Chalk"
    assert (
        summary_column("body", separator=" / ", paragraphs=2)(Version(body=body)) == "Rope / Chalk"
    )
    settings.HTML_SUMMARY = {"SEPARATOR": " + "}
    assert Version(body=body).summary == "Rope + Chalk + Water"


def test_a_change_of_setting_shows_at_once(settings):
    Version.objects.create(name="a", number=1, body="one two three")
    loaded = Version.objects.defer("body").get()
    settings.HTML_SUMMARY = {"LENGTH": 5, "ELLIPSIS": "~"}
    assert loaded.summary == Version.objects.defer("body").get().summary == "one~"
