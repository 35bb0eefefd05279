import jinja2
import pytest
from django.core.exceptions import FieldError
from django.db import DatabaseError, connection, transaction
from django.db.models import Count, F, Max, OuterRef, Prefetch, Subquery, TextField
from django.db.models.functions import Length
from django.template import Context, Template
from django.test.utils import CaptureQueriesContext
from rest_framework import serializers
from wagtail.models import Locale, Page
from wagtail.search.index import SearchField

from html_summary.db import sql as column
from tests.testapp.models import Article, BlogPage, Note, ProxyArticle, Review, Version

from .helpers import NEW, OLD, SHOWN

pytestmark = pytest.mark.django_db
rows = Article.objects


@pytest.fixture(params=["fresh", "stale"])
def family(request):
    body = NEW if request.param == "fresh" else OLD
    Review.objects.create(title="child", body=body, parent=rows.create(title="top", body=body))
    rows.update(body=NEW)


def child():
    return rows.filter(title="child")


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
        assert READS[read]() == SHOWN


@pytest.mark.usefixtures("family")
def test_prefetching(django_assert_num_queries):
    some = Prefetch("replies", rows.defer("body").order_by("id")[:3], to_attr="some")
    with django_assert_num_queries(2):
        assert rows.prefetch_related(some).get(title="top").some[0].summary == SHOWN


@pytest.mark.usefixtures("family")
def test_a_deferred_summary_is_loaded_without_the_body(django_assert_num_queries):
    with django_assert_num_queries(2):
        row = child().only("title").get()
        assert (row.summary, "body" in row.get_deferred_fields()) == (SHOWN, True)


@pytest.mark.usefixtures("family")
def test_the_database_hashes_nothing_if_the_source_comes_too():
    with CaptureQueriesContext(connection) as queries:
        list(rows.all())
        list(rows.only("body", "summary"))
        list(Review.objects.select_related("parent").defer("title", "parent__title"))
    assert not any("SHA" in query["sql"] for query in queries)


@pytest.mark.usefixtures("family")
def test_an_unknown_database_sends_the_body(monkeypatch):
    monkeypatch.setattr(column, "_CHECKED", {})
    assert child().defer("body").get().summary == SHOWN


@pytest.mark.parametrize(
    "query",
    [
        lambda: rows.filter(summary__icontains="owl"),
        lambda: rows.exclude(parent__tags="owl"),
        lambda: rows.filter(title=F("summary")),
        lambda: rows.order_by("-summary"),
        lambda: rows.order_by(F("parent__summary").desc()),
        lambda: rows.values("summary").order_by("summary"),
        lambda: rows.annotate(copy=F("summary")).order_by(F("copy").asc()),
        lambda: rows.union(rows.all()).order_by("summary"),
        lambda: rows.annotate(size=Length("summary")),
        lambda: rows.aggregate(Max("summary")),
        lambda: rows.update(title=F("summary")),
    ],
)
def test_any_use_but_selecting_points_to_the_source(query):
    with pytest.raises(FieldError, match="its source, 'body'"):
        list(query())


@pytest.mark.parametrize(
    "use",
    [
        lambda inner: list(rows.annotate(copy=Subquery(inner[:1], output_field=TextField()))),
        lambda inner: list(rows.annotate(size=Length(Subquery(inner[:1])))),
        lambda inner: list(rows.filter(title__in=inner)),
        lambda inner: Note.objects.update(text=Subquery(inner[:1])),
    ],
)
def test_so_does_any_other_use_of_a_subquery(use):
    with pytest.raises(DatabaseError, match="or use body"), transaction.atomic():
        use(rows.values("summary"))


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


def test_the_value_prints_in_both_engines():
    rows.create(body="<p>It is R&amp;D, and it is the barn owl.</p>")
    source = "{{ a.summary }}|{{ a.summary.truncated }}|{{ a.summary.text }}|{{ a.tags }}|"
    source += "{% for tag in a.tags %}[{{ tag }}]{% endfor %}"
    expected = (
        "It is R&amp;D, and it…|True|It is R&amp;D, and it…|R&amp;D, barn owl|[R&amp;D][barn owl]"
    )
    row = rows.defer("body").get()
    assert Template(source).render(Context({"a": row})) == expected
    assert jinja2.Template(source, autoescape=True).render(a=row) == expected


def test_the_mixin_takes_its_source_and_length_from_the_class():
    Note.objects.create(text="<b>one</b> two three")
    assert Note.objects.defer("text").get().summary == "one two…"


def test_a_change_of_setting_shows_at_once(settings):
    Version.objects.create(name="a", number=1, body="one two three")
    loaded = Version.objects.defer("body").get()
    settings.HTML_SUMMARY = {"LENGTH": 5, "ELLIPSIS": "~"}
    assert loaded.summary == Version.objects.defer("body").get().summary == "one~"


def test_rest_framework():
    class Serializer(serializers.ModelSerializer):
        summary = serializers.CharField(source="summary.text", read_only=True)

        class Meta:
            model = Article
            fields = ["summary"]

    assert Serializer(rows.create(body=NEW)).data == {"summary": "new & <b> é😀"}


def test_wagtail_drafts():
    Locale.objects.create(language_code="en")
    page = Page.add_root(title="Root", slug="root").add_child(
        instance=BlogPage(title="A", body=OLD)
    )
    page.body = NEW
    revision = page.save_revision()
    assert BlogPage.objects.defer("body").get().summary == "old owl"
    assert revision.as_object().summary == SHOWN
    revision.publish()
    assert SearchField("summary").get_value(page) == ["new & <b> é😀"]
    assert BlogPage.objects.defer("body").get().summary == SHOWN
