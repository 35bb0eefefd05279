"""After any kind of write, every kind of read gives the new summary."""

import json
import pickle
from unittest import mock

import pytest
from asgiref.sync import async_to_sync
from django.core import serializers
from django.core.management import call_command
from django.db import connection
from django.db.models import TextField, Value
from django.db.models.functions import Replace
from django.forms import modelform_factory
from django.test.utils import CaptureQueriesContext

import html_summary as api
from tests.testapp.models import Article, ProxyArticle, Review, Version

from .helpers import NEW, OLD, TEXT, sql, stored

pytestmark = pytest.mark.django_db
rows = Article.objects


def changed(row, body=NEW):
    row.body = body
    return row


def fixture(row):
    [dumped] = json.loads(serializers.serialize("json", [row]))
    dumped["fields"]["body"] = NEW
    next(serializers.deserialize("json", json.dumps([dumped]))).save()


def lost_race(row):
    slower = rows.defer("body").get()
    changed(row).save()
    slower.save()


def draft(row):
    changed(row).save()
    changed(row, "draft").save(update_fields=["summary"])


def upsert(row):
    unique = {} if connection.vendor == "mysql" else {"unique_fields": ["pk"]}
    new = [Article(pk=row.pk, body=NEW)]
    rows.bulk_create(new, update_conflicts=True, update_fields=["body"], **unique)


def column_set_to(value):
    return lambda row: (changed(row).save(), sql("UPDATE testapp_article SET summary = %s", value))


EXPRESSION = Replace("body", Value(OLD), Value(NEW), output_field=TextField())
WRITES = {
    "save": lambda row: changed(row).save(),
    "asave": lambda row: async_to_sync(changed(row).asave)(),
    "update_fields": lambda row: changed(row).save(update_fields=["body"]),
    "deferred save": lambda row: changed(rows.only("title").get()).save(),
    "form": lambda row: modelform_factory(Article, fields="__all__")(
        {"body": NEW}, instance=row
    ).save(),
    "update_or_create": lambda row: rows.update_or_create(pk=row.pk, defaults={"body": NEW}),
    "bulk_create": lambda row: (row.delete(), rows.bulk_create([Article(body=NEW)])),
    "bulk_update": lambda row: rows.bulk_update([changed(row)], ["body"]),
    "bulk_update of both": lambda row: rows.bulk_update([changed(row)], ["body", "summary"]),
    "upsert": upsert,
    "update": lambda row: rows.update(body=NEW),
    "update of both": lambda row: rows.update(body=NEW, summary="<script>"),
    "expression": lambda row: changed(row, EXPRESSION).save(),
    "fixture": fixture,
    "raw SQL": lambda row: sql("UPDATE testapp_article SET body = %s", NEW),
    "a script in the column": column_set_to("<script>"),
    "nothing in the column": column_set_to(None),
    "lost race": lost_race,
    "draft": draft,
}


@pytest.mark.parametrize("write", WRITES)
def test_never_stale(write, django_assert_num_queries):
    WRITES[write](rows.create(body=OLD))
    before = stored()
    with django_assert_num_queries(4):
        deferred = rows.defer("body").get()
        seen = [
            deferred.summary,
            pickle.loads(pickle.dumps(deferred)).summary,
            rows.get().summary,
            rows.values("summary", "body").get()["summary"],
            rows.values_list("summary", flat=True).get(),
        ]
        assert deferred.tags == api.keywords(NEW, 2)
    seen.append(rows.raw("SELECT id, summary FROM testapp_article")[0].summary)
    assert seen == [TEXT] * 6
    assert stored() == before


@pytest.mark.parametrize(
    "save",
    [
        WRITES["update_fields"],
        WRITES["deferred save"],
        WRITES["update_or_create"],
        WRITES["expression"],
        lambda row: changed(row).save(update_fields=["body", "summary"]),
        lambda row: changed(row, EXPRESSION).save(update_fields=["body"]),
        lambda row: changed(ProxyArticle.objects.get()).save(update_fields=["body"]),
        lambda row: changed(Review.objects.get()).save(update_fields=["body"]),
        lambda row: async_to_sync(changed(row).asave)(update_fields=["body"]),
    ],
)
def test_a_save_of_the_source_writes_its_cached_fields(save):
    Review.objects.create(body=OLD)
    save(rows.get())
    assert rows.filter(summary=TEXT, text=TEXT).exists()
    call_command("refresh_summaries", "testapp.Article", "--check", verbosity=0)


def test_a_fixture_of_a_child_leaves_its_parents_columns_alone():
    dumped = serializers.serialize("json", [Review.objects.create(body=NEW)])
    next(serializers.deserialize("json", dumped)).save()
    assert rows.filter(summary=TEXT).exists()


def test_only_a_partial_save_of_the_source_takes_a_second_update():
    def updates(**options):
        with CaptureQueriesContext(connection) as queries:
            row.save(**options)
        return sum(each["sql"].startswith("UPDATE") for each in queries)

    row = changed(rows.create(body=OLD), "<p>Caf&eacute;</p><!-- secret -->")
    assert updates(update_fields=["title"]) == 1
    assert rows.filter(text="old owl").exists()
    assert updates(update_fields=["body"]) == 2
    assert rows.filter(text="Café").exclude(text__contains="secret").exists()
    assert updates() == 1


@pytest.mark.django_db(databases=["default", "other"])
def test_a_partial_save_touches_only_its_own_row():
    first, _ = (Version.objects.using("other").create(name="a", number=n, body=OLD) for n in (1, 2))
    changed(first).save(update_fields=["body"])
    found = Version.objects.using("other").values_list("number", flat=True)
    assert (found.get(summary=TEXT), found.get(summary="old owl")) == (1, 2)


def test_an_edit_shows_before_it_is_saved():
    row = Article(body=OLD, summary="ignored")
    assert row.summary == "old owl"
    assert changed(row).summary == TEXT
    assert changed(row, None).summary == ""


def test_an_expression_shows_once_it_is_saved():
    row = changed(rows.create(body=OLD), EXPRESSION)
    row.save()
    assert row.summary == TEXT


@pytest.mark.parametrize("fields", [None, ["body"]])
def test_refresh_from_db(fields):
    row = rows.create(body=OLD)
    deferred = rows.defer("body").get()
    rows.update(body=NEW)
    for each in (row, deferred):
        each.refresh_from_db(fields=fields)
        assert each.summary == TEXT


@pytest.mark.parametrize("body", [NEW, "", None])
def test_a_fresh_row_is_not_worked_out_again(body):
    rows.create(body=body)
    with mock.patch.multiple(api, summarize=None, keywords=None):
        seen = [rows.get(), rows.defer("body").get(), rows.raw("SELECT * FROM testapp_article")[0]]
        assert [row.summary for row in seen] == [TEXT if body else ""] * 3


def test_assigning_has_no_effect():
    rows.create(title="a", body=OLD), rows.create(title="b", body=NEW)
    a, b = rows.defer("body").order_by("title")
    for other in (b.summary, rows.values_list("summary", flat=True).get(title="b"), "x", None):
        a = rows.defer("body").get(title="a")
        a.summary = other
        assert a.summary == "old owl"
        a.save()
        assert rows.values_list("summary", flat=True).get(title="a") == "old owl"


def test_a_changed_list_is_not_stored():
    row = Article(body="<p>It is the barn owl.</p>")
    row.tags.append("more")
    row.full_clean()
    row.save()
    assert rows.get().tags == row.tags == ["barn owl"]


@pytest.mark.parametrize("fields", [None, ["summary"]])
def test_refreshing_does_not_load_a_deferred_source(fields, django_assert_num_queries):
    rows.create(body=OLD)
    row = rows.defer("body").get()
    rows.update(body=NEW)
    with django_assert_num_queries(1):
        row.refresh_from_db(fields=fields)
        assert row.summary == TEXT


def test_bulk_update_stores_a_fresh_value():
    rows.bulk_update([changed(rows.create(body=OLD))], ["body", "summary"])
    assert rows.filter(summary=TEXT).exists()


def test_plain_text_as_a_source_is_read_as_the_database_holds_it():
    row = changed(Article(), api.summarize("&lt;b&gt;bold"))
    assert row.summary == "bold"


def test_a_stale_row_is_not_worked_out_unless_it_is_asked():
    rows.create(title="a", body=OLD)
    rows.update(body=NEW)
    with mock.patch.multiple(api, summarize=None, keywords=None, strip_html=None):
        assert rows.defer("body").get().title == "a"


def test_a_body_past_a_limit_saves_with_one_warning_for_each_field(caplog):
    rows.create(body="<div>" * 600 + "x")
    assert (rows.get().summary, list(rows.get().tags)) == ("", [])
    assert len(caplog.records) == 3
