"""Cached fields on Wagtail's pages, and in its listings, API and search."""

from unittest import mock

import pytest
import wagtail
from django.core.management import call_command
from django.db import connection
from django.db.migrations.state import ModelState
from django.utils import translation
from wagtail.models import Locale
from wagtail.rich_text import RichText

import html_summary as api
from html_summary.db import sql
from html_summary.fields import SummaryField
from tests.testapp.models import Article, BlogPage, Card, StreamPage

from .helpers import VIDEO, items

pages = StreamPage.objects
BODY = [
    ("video", VIDEO),
    ("notice", {"text": 'Früh & "fresh" \\ 😀.', "colour": "dark"}),
    ("items", ["Barn owl."]),
    ("table", {"data": [[""]]}),
]
TEXT = 'Früh & "fresh" \\ 😀. Barn owl.'
NEW = items(("text", "<p>Sold out.</p>"))


def add(home, body, title="A"):
    return home.add_child(instance=StreamPage(title=title, body=body))


@pytest.fixture
def page(home):
    return add(home, items(*BODY))


def every_read(page):
    rows = pages.filter(pk=page.pk)
    found = [rows.get(), rows.defer_streamfields().get()]
    return {*(row.summary for row in found), rows.values_list("summary", flat=True).get()}


def assert_fresh(page, text):
    """It is right with nothing rendered, and the database knows it too."""
    with mock.patch.multiple(api, summarize=None, keywords=None, strip_html=None):
        assert every_read(page) == {text}
        assert pages.get(pk=page.pk).tags == pages.defer("body").get(pk=page.pk).tags
        assert pages.get(pk=page.pk).text.split() == text.split()
    assert pages.filter(pk=page.pk, summary=text).exists()


def test_a_saved_stream_is_fresh(page):
    assert StreamPage.check() == []
    assert_fresh(page, TEXT)


def test_so_is_one_that_was_built_from_values(home):
    assert_fresh(add(home, [("text", RichText("<p>One.</p>")), ("items", ["Two."])]), "One. Two.")


def test_so_is_one_that_was_saved_alone(page):
    page.body.append(("line", "Added."))
    page.save(update_fields=["body"])
    assert_fresh(page, f"{TEXT} Added.")


def test_a_stream_that_update_wrote(page):
    pages.update(body=NEW)
    assert every_read(page) == {"Sold out."}
    assert not pages.filter(summary__contains="owl").exists()
    call_command("refresh_summaries", "testapp.StreamPage", verbosity=0)
    assert_fresh(page, "Sold out.")


@pytest.mark.skipif(connection.vendor == "postgresql", reason="its JSON is not text")
def test_a_database_that_cannot_compare_sends_the_stream_but_nothing_is_rendered(page, monkeypatch):
    monkeypatch.setattr(sql, "DIALECTS", {})
    with mock.patch.object(api, "summarize", None):
        assert every_read(page) == {TEXT}


def test_only_the_start_of_a_long_stream_is_hashed(home):
    more = [("text", "<p>The barn owl hunts at dusk.</p>")] * 200
    page = add(home, items(*more))
    summary = page.summary
    page.body.append(("line", "The end."))
    pages.update(body=page.body)
    assert pages.filter(summary=summary).exists()
    assert pages.defer("body").get().text.endswith("The end.")
    page.body[1] = ("line", "Second.")
    pages.update(body=page.body)
    assert every_read(page) == {api.summarize(page.body, 60)} != {summary}


def test_drafts_previews_and_revisions(page):
    first = page.save_revision()
    page.body[1].value["text"] = "Edited."
    assert page.summary == "Edited. Barn owl."
    draft = page.save_revision()
    assert_fresh(page, TEXT)
    assert draft.as_object().summary == "Edited. Barn owl."
    draft.publish()
    assert_fresh(page, "Edited. Barn owl.")
    first.publish()
    assert_fresh(page, TEXT)


def test_copies_aliases_and_translations(page, settings):
    settings.WAGTAIL_CONTENT_LANGUAGES = settings.LANGUAGES
    copy, alias = page.copy(update_attrs={"slug": "copy"}), page.create_alias(update_slug="alias")
    german = page.copy_for_translation(Locale.objects.create(language_code="de"), copy_parents=True)
    for each in (copy, alias, german):
        assert_fresh(each, TEXT)
    page.body = NEW
    page.save_revision().publish()
    assert_fresh(alias, "Sold out.")
    assert_fresh(copy, TEXT)


def test_the_editors_language_does_not_show(home):
    with translation.override("de"):
        page = add(home, items(("framed_column", items(("text", "<p>Rye.</p>")))))
    assert_fresh(page, "Yes: Rye.")


def test_a_translated_ellipsis_is_in_the_readers_language(page, settings):
    settings.HTML_SUMMARY = {"ELLIPSIS": translation.gettext_lazy("Yes")}
    page.body = items(("line", "owl " * 50))
    with translation.override("de"):
        assert page.summary.endswith("Ja")


def test_what_a_migration_stores_is_not_trusted():
    """Its blocks lack the templates and the code of their classes."""
    field = SummaryField("body", 60)
    body = ModelState.from_model(StreamPage).fields["body"].clone()
    body.name = "body"
    field.model = mock.Mock(_meta=mock.Mock(fields=[body]))
    assert field.tag() != StreamPage._meta.get_field("summary").tag()


def test_a_rich_text_field(home):
    page = home.add_child(instance=BlogPage(title="A", body="<p>Old.</p>"))
    page.body = "<p>New.</p>"
    revision = page.save_revision()
    assert BlogPage.objects.defer("body").get().summary == "Old."
    revision.publish()
    assert BlogPage.objects.filter(summary="New.").exists()


@pytest.fixture
def two_pages(home):
    add(home, items(("html", "<a>Zebra &amp; Fr&uuml;h</a>")), "First")
    add(home, items(("text", "<p>Apple &lt;pie&gt;</p>")), "Second")


@pytest.mark.usefixtures("two_pages")
def test_the_api(client):
    query = {"type": "testapp.StreamPage", "fields": "summary,tags", "order": "summary"}
    found = client.get("/api/pages/", query).json()["items"]
    assert [item["summary"] for item in found] == ["Apple <pie>", "Zebra & Früh"]
    assert found[0]["tags"] == pages.get(title="Second").tags
    found = client.get("/api/pages/", {**query, "summary": "Apple <pie>"}).json()["items"]
    assert [item["title"] for item in found] == ["Second"]


@pytest.mark.skipif(wagtail.VERSION < (8, 0), reason="needs the API v3")
def test_the_api_v3(client, page):
    response = client.get(f"/api/v3/pages/{page.pk}/")
    assert response.status_code == 200
    assert (response.json()["summary"], response.json()["tags"]) == (TEXT, page.tags)
    assert page.tags


@pytest.mark.usefixtures("two_pages")
def test_search():
    assert [page.title for page in pages.search("Früh")] == ["First"]
    assert [page.title for page in pages.filter(summary="Apple <pie>").search("pie")] == ["Second"]
    assert list(pages.search("html")) == []


@pytest.mark.usefixtures("two_pages")
def test_a_listing_of_pages(admin_client):
    html = admin_client.get("/cms/streams/", {"ordering": "summary"}).content.decode()
    assert html.index("Apple &lt;pie&gt;") < html.index("Zebra &amp; Früh")
    assert html.count("Apple…") == 2


def test_a_listing_of_other_rows(admin_client):
    Article.objects.create(body="<a>Zebra &amp; co</a>")
    Article.objects.create(body="<p>Apple &lt;pie&gt;</p>")
    for ordering in ("summary", "text"):
        html = admin_client.get("/cms/articles/", {"ordering": ordering}).content.decode()
        assert f"?ordering=-{ordering}" in html
        assert html.index("Apple &lt;pie&gt;") < html.index("Apple…") < html.index("Zebra &amp; co")
    export = admin_client.get("/cms/articles/", {"export": "csv"}).getvalue().decode()
    assert "Zebra & co" in export


def test_a_listing_of_snippets(admin_client):
    Card.objects.create(title="A", body="![Pie](/pie.jpg?a&b) Apple and pear")
    html = admin_client.get("/cms/snippets/testapp/card/").content.decode()
    assert html.index("Opening") < html.index("/pie.jpg?a&amp;b") < html.index("Apple…")
