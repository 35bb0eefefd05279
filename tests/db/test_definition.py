"""Declaring a field: its options, its migrations and its system checks."""

import pytest
from django.apps import apps
from django.contrib.postgres.indexes import GinIndex, OpClass
from django.db import connection, migrations, models
from django.db.migrations.autodetector import MigrationAutodetector
from django.db.migrations.state import ProjectState
from django.db.migrations.writer import MigrationWriter
from django.db.models import F, Index, Q, UniqueConstraint
from django.db.models.functions import Left, Lower
from django.test.utils import isolate_apps
from wagtail.fields import RichTextField, StreamField

from html_summary.fields import FirstImageField, KeywordsField, PlainTextField, SummaryField
from tests.testapp.models import Note, paragraphs


@pytest.mark.parametrize(
    ("field", "written"),
    [
        (SummaryField("body"), "SummaryField(source='body')"),
        (Note._meta.get_field("summary"), "SummaryField(length=10, source='text')"),
        (
            SummaryField("b", 0, ellipsis="", words=9, whole_sentences=True, skip="h1"),
            "SummaryField(ellipsis='', length=0, skip='h1', source='b', whole_sentences=True, words=9)",
        ),
        (SummaryField("b", separator=" / "), "SummaryField(separator=' / ', source='b')"),
        (
            FirstImageField("b", base_url="https://example.org/"),
            "FirstImageField(base_url='https://example.org/', source='b')",
        ),
        (PlainTextField("b", render="a.b"), "PlainTextField(render='a.b', source='b')"),
        (
            PlainTextField("b", render=paragraphs),
            "PlainTextField(render=tests.testapp.models.paragraphs, source='b')",
        ),
        (
            KeywordsField("b", 5, language="de", max_words=2, stop_words={"z", "a"}, db_column="k"),
            "KeywordsField(count=5, db_column='k', language='de', max_words=2, source='b', stop_words=['a', 'z'])",
        ),
    ],
)
def test_what_migrations_hold(field, written):
    assert MigrationWriter.serialize(field)[0] == f"html_summary.fields.{written}"
    assert MigrationWriter.serialize(field.clone()) == MigrationWriter.serialize(field)


def test_makemigrations_finds_no_second_change():
    first = ProjectState.from_apps(apps)
    second = ProjectState.from_apps(first.apps)
    assert "testapp" not in MigrationAutodetector(first, second)._detect_changes()


STORY = [("id", models.AutoField(primary_key=True)), ("body", models.TextField())]


@pytest.fixture
def apply():
    state = ProjectState()

    def apply(operation):
        nonlocal state
        migration = migrations.Migration("step", "history")
        migration.operations = [operation]
        with connection.schema_editor() as editor:
            state = migration.apply(state, editor)
        return state.apps.all_models["history"].get("story")

    yield apply
    apply(migrations.DeleteModel("Story"))


@pytest.mark.django_db(transaction=True)
def test_a_table_through_its_migrations(apply):
    apply(migrations.CreateModel("Story", STORY)).objects.create(body="<p>one two three</p>")
    story = apply(migrations.AddField("Story", "summary", SummaryField("body", 9)))
    assert story.objects.defer("body").get().summary == "one two…"
    story.objects.get().save()
    story = apply(migrations.AlterField("Story", "summary", SummaryField("body", 5)))
    assert story.objects.defer("body").get().summary == "one…"
    apply(migrations.RenameField("Story", "body", "text")).objects.get().save()
    story = apply(migrations.AlterField("Story", "summary", SummaryField("text", 5)))
    assert story.objects.defer("text").get().summary == "one…"


@pytest.mark.skipif(connection.vendor == "mysql", reason="cannot index the expression")
@pytest.mark.django_db(transaction=True)
def test_an_index_through_migrations(apply):
    index = Index(F("text"), name="story_text")
    fields = [*STORY, ("text", PlainTextField("body"))]
    story = apply(migrations.CreateModel("Story", fields, {"indexes": [index]}))
    story.objects.create(body="<p>one</p>")
    apply(migrations.AddField("Story", "views", models.IntegerField(default=0)))
    apply(migrations.RenameField("Story", "body", "html"))
    story = apply(migrations.AlterField("Story", "text", PlainTextField("html")))
    assert story.objects.filter(text="one").exists()


def test_bad_options_raise_where_the_field_is_declared():
    with pytest.raises(ValueError, match="'long'"):
        SummaryField("body", "long")
    with pytest.raises(ValueError, match="'xx'"):
        KeywordsField("body", language="xx")
    with pytest.raises(ValueError, match="render must be a function"):
        PlainTextField("body", render=5)
    with pytest.raises(ValueError, match=r"the name of one field.*not \['a', 'b'\]"):
        SummaryField(["a", "b"])


@pytest.mark.parametrize("option", ["choices", "title"])
def test_keywords_follow_their_source_alone(option):
    with pytest.raises(TypeError, match=f"KeywordsField takes no {option}"):
        KeywordsField("body", **{option: ["owls"]})


def model(name, base=models.Model, **fields):
    return type(name, (base,), {"__module__": "tests.testapp.models", **fields})


def translated():
    from modeltranslation.translator import translator

    story = model("Story", body=models.TextField(), summary=SummaryField("body"))
    translator.register(story, fields=["body"])
    return story


@pytest.mark.parametrize(
    ("make", "code", "advice"),
    [
        (lambda: model("A", summary=SummaryField("body")), "E101", "summary_source"),
        (
            lambda: model("A", body=models.JSONField(), summary=KeywordsField("body")),
            "E103",
            "body|keywords",
        ),
        (lambda: model("A", summary=SummaryField("summary")), "E103", "text field"),
        (lambda: model("A", body=models.UUIDField(), summary=SummaryField("body")), "E103", "text"),
        (
            lambda: model("A", body=models.TextField(), summary=SummaryField("body", render="a.b")),
            "E106",
            "No module named 'a'",
        ),
        (
            lambda: model("B", model("A", body=models.TextField()), summary=SummaryField("body")),
            "E104",
            "Move 'summary' to A",
        ),
        (translated, "E105", "'body_en'"),
        (
            lambda: model("A", body=StreamField([]), summary=FirstImageField("body")),
            "E107",
            "body|first_image",
        ),
        (
            lambda: model("A", body=RichTextField(), summary=FirstImageField("body")),
            "E107",
            "body|first_image",
        ),
    ],
)
def test_a_source_that_cannot_work(make, code, advice):
    with isolate_apps("tests.testapp"):
        [error] = make()._meta.get_field("summary").check()
    assert (error.id, advice in error.hint) == (f"html_summary.{code}", True)


def test_any_field_that_stores_text_is_a_source():
    class Html(models.Field):
        def db_type(self, connection):
            return "text"

    with isolate_apps("tests.testapp"):
        story = model("Story", body=Html(), summary=SummaryField("body"))
        assert story._meta.get_field("summary").check() == []


@pytest.mark.parametrize(
    ("meta", "codes"),
    [
        ({"indexes": [Index(F("summary"), name="a")]}, "W101"),
        ({"indexes": [Index(fields=["body"], condition=~Q(summary=""), name="a")]}, "W101"),
        ({"indexes": [Index(Left("text", 50), name="a")]}, "W101"),
        ({"indexes": [GinIndex(OpClass("text", "gin_trgm_ops"), name="a")]}, "W101"),
        ({"constraints": [models.CheckConstraint(condition=~Q(text=""), name="a")]}, "W101"),
        ({"indexes": [Index("text", name="a")]}, "W101 W103"),
        ({"indexes": [Index("id", Lower("text").desc(), name="a")]}, "W101 W103"),
        ({"constraints": [UniqueConstraint(F("text"), name="a")]}, "W101 W103"),
        ({"indexes": [Index(fields=["id", "-summary"], name="a")]}, "W102"),
        ({"constraints": [UniqueConstraint(fields=["summary"], name="a")]}, "W102"),
        ({"unique_together": ["id", "summary"]}, "W102"),
        ({"indexes": [Index(Lower("body"), name="a"), Index(fields=["body"], name="b")]}, ""),
    ],
)
@pytest.mark.parametrize("databases", [None, ["default"]])
@isolate_apps("tests.testapp")
def test_an_index_that_harms_or_is_never_used(meta, codes, databases):
    fields = {"summary": SummaryField("body"), "text": PlainTextField("body")}
    story = model("Story", body=models.TextField(), Meta=type("Meta", (), meta), **fields)
    found = [each for name in fields for each in fields[name].check(databases=databases)]
    expected = [code for code in codes.split() if code != "W101" or connection.vendor == "sqlite"]
    assert [each.id for each in found] == [f"html_summary.{code}" for code in expected]
    assert all(each.obj.model is story for each in found)


@isolate_apps("tests.testapp")
def test_db_index_is_never_used():
    story = model("Story", body=models.TextField(), summary=SummaryField("body", db_index=True))
    assert [each.id for each in story.check()] == ["html_summary.W102"]


@isolate_apps("tests.testapp")
def test_words_alone_limit_a_summary(settings):
    settings.HTML_SUMMARY = {"LENGTH": 10}
    fields = {"alone": SummaryField("body", words=4), "both": SummaryField("body", 10, words=4)}
    row = model("Story", body=models.TextField(), **fields)(body="<p>One two three four five</p>")
    assert (row.alone, row.both) == ("One two three four…", "One two…")
