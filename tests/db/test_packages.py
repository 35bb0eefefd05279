"""Other packages take a cached field for an ordinary one."""

import csv
import io
import json

import pytest
from celery.loaders.base import autodiscover_tasks
from django.contrib.admin import ModelAdmin
from django.core.mail import EmailMessage
from django.db import models
from django.test.utils import isolate_apps
from django.urls import path
from django.utils import translation
from django_filters.filterset import filterset_factory
from django_tables2 import RequestConfig, table_factory
from drf_spectacular.generators import SchemaGenerator
from ninja import ModelSchema
from rest_framework import filters, generics, serializers

from html_summary.fields import SummaryField
from tests.testapp.models import Article, Tracked

pytestmark = pytest.mark.django_db
rows = Article.objects


@pytest.fixture(autouse=True)
def articles():
    rows.create(body="<a>Tom &amp; co</a>")
    rows.create(body="<p>O'Reilly</p>")


def test_rest_framework(rf):
    class Serializer(serializers.ModelSerializer):
        class Meta:
            model = Article
            fields = ["summary", "tags"]

    view = generics.ListAPIView.as_view(
        queryset=rows.all(),
        serializer_class=Serializer,
        filter_backends=[filters.OrderingFilter, filters.SearchFilter],
    )
    found = view(rf.get("/", {"ordering": "summary"})).data
    assert [row["summary"] for row in found] == ["O'Reilly", "Tom & co"]
    assert found[0]["tags"] == ["O'Reilly"]


def test_drf_spectacular_with_the_recipe(settings):
    settings.REST_FRAMEWORK = {"DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema"}

    class ArticleSerializer(serializers.ModelSerializer):
        tags = serializers.ListField(child=serializers.CharField(), read_only=True)

        class Meta:
            model = Article
            fields = ["summary", "tags"]

    view = generics.ListAPIView.as_view(queryset=rows.all(), serializer_class=ArticleSerializer)
    schema = SchemaGenerator(patterns=[path("articles/", view)]).get_schema(public=True)
    found = schema["components"]["schemas"]["Article"]["properties"]
    assert (found["summary"]["type"], found["tags"]["type"]) == ("string", "array")
    assert ArticleSerializer(rows.get(summary="O'Reilly")).data["tags"] == ["O'Reilly"]


def test_django_ninja():
    class Schema(ModelSchema):
        class Meta:
            model = Article
            fields = ["summary", "tags"]

    found = Schema.from_orm(rows.defer("body").get(summary="O'Reilly")).model_dump_json()
    assert json.loads(found) == {"summary": "O'Reilly", "tags": ["O'Reilly"]}
    tags = Schema.model_json_schema()["properties"]["tags"]
    assert (tags["type"], tags["items"]) == ("array", {"type": "string"})


def test_django_filter():
    filter_set = filterset_factory(Article, fields="__all__")
    assert filter_set({"summary": "Tom & co"}, rows.all()).qs.count() == 1


def test_django_tables2(rf):
    table = table_factory(Article, fields=["summary", "tags"])(rows.all())
    RequestConfig(request := rf.get("/", {"sort": "summary"})).configure(table)
    html = table.as_html(request)
    assert html.index("O&#x27;Reilly") < html.index("Tom &amp; co")


def test_django_simple_history():
    row = Tracked.objects.create(content="<p>One two three.</p>")
    row.content = "<p>Four.</p>"
    row.save()
    assert [old.summary for old in row.history.defer("content")] == ["Four.", "One two…"]
    assert row.history.filter(summary="Four.").get().instance.summary == "Four."
    assert Tracked.history.model.check() == []


@isolate_apps("tests.testapp")
def test_django_modeltranslation():
    from modeltranslation.translator import translator

    class Tale(models.Model):
        body = models.TextField()
        summary_en = SummaryField("body_en")
        summary_de = SummaryField("body_de")

        class Meta:
            app_label = "testapp"

    translator.register(Tale, fields=["body"])
    with translation.override("de"):
        tale = Tale(body="<p>Eule</p>", body_en="<p>Owl</p>")
    assert (tale.summary_en, tale.summary_de, Tale.check()) == ("Owl", "Eule", [])


def test_a_celery_worker_finds_nothing_to_import():
    assert autodiscover_tasks(["html_summary"]) == [None]


def test_csv_and_mail():
    summary = rows.get(summary__contains="Tom").summary
    csv.writer(file := io.StringIO()).writerow([summary])
    assert file.getvalue().strip() == EmailMessage(summary).message()["Subject"] == "Tom & co"


def test_the_admin_is_not_patched():
    assert ModelAdmin.get_sortable_by.__module__.startswith("django.")
