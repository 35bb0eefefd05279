"""Filtering, sorting and computing: the stored text if it is the source's, and else the source."""

import random

import pytest
from django.db import connection, models, transaction
from django.db.models import Count, Exists, F, Max, OuterRef, Q, Subquery, Value
from django.db.models.functions import Coalesce, Concat, Length, Lower
from django.test.utils import isolate_apps, register_lookup

from html_summary.fields import PlainTextField, SummaryField
from tests.testapp.models import Article, Note, Review

from .helpers import sql, stored

pytestmark = pytest.mark.django_db
rows = Article.objects
on_postgresql = pytest.mark.skipif(connection.vendor != "postgresql", reason="needs PostgreSQL")


@pytest.fixture(autouse=True)
def articles():
    """Their bodies, digests and keys sort otherwise than their texts."""
    zebra = rows.create(title="z", body="<a href='/'>zebra</a>")
    rows.create(title="f", body="<p>fr&uuml;h \\n</p>", parent=zebra)
    rows.create(title="a", body="<u>apple</u>")
    rows.create(title="p", body="<p>a secret</p>")
    rows.filter(title="p").update(body="pear <b>tart</b>")


def titles(found):
    return "".join(row.title if isinstance(row, Article) else row[0] for row in found)


def of_this_row():
    return Subquery(rows.filter(pk=OuterRef("pk")).values("summary")[:1])


@pytest.mark.parametrize(
    ("condition", "expected"),
    [
        (Q(summary="zebra"), "z"),
        (Q(summary__in=["zebra", "apple"]), "az"),
        (Q(text__icontains="Früh"), "f"),
        (Q(text__contains="\\n"), "f"),
        (Q(text__regex="^z.*a$"), "z"),
        (Q(tags__icontains="zebra"), "z"),
        (Q(parent__summary="zebra"), "f"),
        (Q(summary__startswith=F("title")), "afpz"),
        (Q(summary=F("text")), "afpz"),
        (~Q(summary__contains="e"), "f"),
        (~Q(replies__summary__startswith="fr"), "afp"),
        (Q(text__icontains="href"), ""),
        (Q(text__icontains="secret"), ""),
        (Q(text__startswith="pear"), "p"),
        (Q(text="pear <b>tart</b>"), "p"),
    ],
)
def test_filtering(condition, expected):
    assert titles(rows.filter(condition).order_by("title")) == expected


def test_an_upgrade_does_not_blind_a_search():
    sql(
        "UPDATE testapp_article SET text = %s WHERE title = 'f'", f"00000000{stored('text')[1][8:]}"
    )
    assert titles(rows.filter(text__icontains="früh")) == "f"


SORTED = {
    "instances": lambda: rows.order_by("summary"),
    "deferred": lambda: rows.defer("body").order_by(F("summary").asc(nulls_last=True)),
    "selected": lambda: rows.values_list("title", "summary").order_by("summary"),
    "not selected": lambda: rows.values_list("title").order_by("text"),
    "an annotation": lambda: rows.annotate(copy=F("summary")).order_by("copy"),
    "a function": lambda: rows.order_by(Lower("summary")),
    "a subquery": lambda: rows.order_by(of_this_row()),
    "a selected subquery": lambda: rows.annotate(copy=of_this_row()).order_by("copy"),
    "distinct": lambda: rows.distinct().order_by("summary"),
    "grouped": lambda: rows.annotate(n=Count("replies")).order_by("summary"),
    "grouped values": lambda: rows.values_list("title").annotate(n=Count("pk")).order_by("summary"),
    "a union": lambda: rows.filter(title="z").union(rows.all()).order_by("summary"),
    "a union of values": lambda: (
        rows.values_list("title", "summary")
        .union(rows.values_list("title", "summary"))
        .order_by("summary")
    ),
}


@pytest.mark.parametrize("query", SORTED)
def test_sorting(query):
    assert titles(SORTED[query]()) == "afpz"


def test_functions_take_it_for_any_other_text():
    zebra = rows.filter(title="z")
    computed = zebra.values_list(
        Length("summary"),
        Coalesce("parent__body", "summary"),
        Concat("summary", Value("!"), "title", output_field=models.TextField()),
        Length(of_this_row()),
    )
    assert computed.get() == (5, "zebra", "zebra!z", 5)
    assert rows.aggregate(last=Max("summary")) == {"last": "zebra"}
    assert rows.order_by("title")[:2].aggregate(first=Max("summary")) == {"first": "früh \\n"}
    assert rows.distinct().aggregate(last=Max("summary")) == {"last": "zebra"}
    zebra.update(title=F("summary"))
    assert rows.filter(title="zebra").exists()


def test_a_subquery_in_a_condition():
    Note.objects.create(text="apple")
    assert Note.objects.filter(text__in=rows.values("summary")).count() == 1
    assert titles(rows.annotate(copy=of_this_row()).filter(copy="apple")) == "a"


def test_grouping_by_it():
    Review.objects.create(body="<b>apple</b>")
    counts = rows.values_list("summary").annotate(n=Count("pk")).filter(n__gt=1)
    assert list(counts) == [("apple", 2)]
    assert rows.values("summary").distinct().count() == 4


def test_a_reference_from_a_subquery():
    Note.objects.create(text="apple")
    assert titles(rows.filter(Exists(Note.objects.filter(text=OuterRef("summary"))))) == "a"


def test_queries_that_do_not_name_it():
    grouped = rows.annotate(n=Count("replies")).filter(n__gt=0)
    assert titles(rows.filter(pk__in=grouped.values("pk"))) == "z"
    assert rows.filter(Exists(rows.distinct()[1:2])).count() == 4
    assert rows.union(rows.all()).count() == 4


@pytest.fixture
def add_index():
    added = []

    def add(index):
        with connection.schema_editor() as editor:
            editor.add_index(Article, index)
        added.append(index)
        if connection.vendor == "postgresql":
            sql("SET enable_seqscan = off")

    yield add
    with connection.schema_editor() as editor:
        for index in added:
            editor.remove_index(Article, index)
    if connection.vendor == "postgresql":
        sql("RESET enable_seqscan")


@pytest.mark.skipif(connection.vendor == "mysql", reason="cannot index such an expression")
@pytest.mark.django_db(transaction=True)
def test_an_index_on_the_expression(add_index):
    add_index(models.Index(F("summary"), name="by_summary"))
    found = rows.filter(summary="apple")
    assert titles(found) == "a"
    # On SQLite, check W101 advises against the index, and not every version uses it.
    if connection.vendor == "postgresql":
        assert "by_summary" in found.explain()


@on_postgresql
@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("name", ["summary", "tags"])
def test_a_stale_row_fits_in_a_b_tree(add_index, name):
    """Its characters take four bytes each, and are too random to compress."""
    pick = random.Random(0)
    body = "".join(chr(pick.randrange(0x20000, 0x2A000)) for _ in range(5000))
    rows.filter(title="a").update(body=body)
    add_index(models.Index(F(name), name="by_value"))
    rows.filter(title="z").update(body=body)
    assert titles(rows.filter(**{name: body[:600]}).order_by("title")) == "az"


def test_how_much_of_a_stale_source_a_query_sees():
    rows.filter(title="p").update(body="é" * 700)
    seen = rows.values_list(Length("summary"), Length("tags"), Length("text"))
    assert seen.get(title="p") == (600, 600, 700)


@on_postgresql
@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(("collation", "is_replaced"), [("any_case", True), ("C", False)])
@isolate_apps("tests.testapp")
def test_a_source_with_a_collation(collation, is_replaced):
    class Story(models.Model):
        body = models.TextField(db_collation=collation, null=True)
        summary = SummaryField("body")
        text = PlainTextField("body")

        class Meta:
            app_label = "testapp"
            indexes = [models.Index(F("summary"), name="story_summary")]

    rules = "provider = icu, locale = 'und-u-ks-level2', deterministic = false"
    with transaction.atomic():
        sql(f"CREATE COLLATION any_case ({rules})")
        with connection.schema_editor() as editor:
            editor.create_model(Story)
        Story.objects.create(body="<p>Fr&uuml;h \\</p>")
        found = Story.objects.filter(text__contains="Früh", summary="Früh \\")
        assert found.defer("body").get().summary == "Früh \\"
        # An index from an earlier release serves only while the expression is the same.
        assert ("COLLATE" in str(found.query)) == is_replaced
        Story.objects.update(body="<b>Owl</b>")
        assert Story.objects.filter(text__contains="Owl").values_list("text").get() == ("Owl",)
        transaction.set_rollback(True)


@on_postgresql
@pytest.mark.django_db(transaction=True)
def test_a_full_text_index(add_index):
    from django.contrib.postgres.indexes import GinIndex
    from django.contrib.postgres.search import SearchQuery, SearchVector

    vector = SearchVector("text", config="english")
    add_index(GinIndex(vector, name="by_words"))
    rows.filter(title="a").update(body="<p>Baked quinces</p>")

    def search(words):
        return rows.alias(words=vector).filter(words=SearchQuery(words, config="english"))

    assert "by_words" in search("früh").explain()
    assert [titles(search(words)) for words in ("früh", "quince", "apple")] == ["f", "a", ""]


def test_a_transform_that_is_registered_on_the_field():
    with register_lookup(SummaryField, Length):
        assert titles(rows.filter(summary__length=5).order_by("title")) == "az"


@on_postgresql
def test_distinct_on_it():
    assert titles(rows.order_by("summary").distinct("summary")) == "afpz"


@pytest.mark.skipif(connection.vendor != "mysql", reason="needs a character set for each column")
@pytest.mark.django_db(transaction=True)
def test_a_source_in_an_older_character_set():
    sql("ALTER TABLE testapp_note MODIFY html varchar(200) CHARACTER SET latin1 NOT NULL")
    try:
        Note.objects.create(text="<b>früh &#128512;</b>")
        assert Note.objects.filter(summary="früh 😀").values_list("summary").get() == ("früh 😀",)
    finally:
        sql("ALTER TABLE testapp_note MODIFY html varchar(200) NOT NULL")
