import uuid

import markdown
from django.db import models
from django_ckeditor_5.fields import CKEditor5Field
from markupfield.fields import MarkupField
from simple_history.models import HistoricalRecords
from wagtail.api import APIField
from wagtail.fields import RichTextField, StreamField
from wagtail.models import Page
from wagtail.search import index

from html_summary.admin import summary_column
from html_summary.fields import FirstImageField, KeywordsField, PlainTextField, SummaryField
from html_summary.models import SummaryMixin

from .blocks import BLOCKS


class Article(models.Model):
    title = models.CharField(max_length=50, default="", blank=True)
    body = models.TextField(null=True)
    summary = SummaryField("body", length=20)
    tags = KeywordsField("body", count=2)
    text = PlainTextField("body")
    parent = models.ForeignKey(
        "self", models.CASCADE, null=True, blank=True, related_name="replies"
    )


class ProxyArticle(Article):
    class Meta:
        proxy = True


class Review(Article):
    stars = models.IntegerField(default=3)


class WithText(SummaryMixin, models.Model):
    summary_source = "text"
    summary_length = 10
    text = models.CharField(max_length=200, db_column="html")

    class Meta:
        abstract = True


class Note(WithText):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)


class Version(SummaryMixin, models.Model):
    pk = models.CompositePrimaryKey("name", "number")
    name = models.CharField(max_length=10)
    number = models.IntegerField()
    body = models.TextField()


class BlogPage(SummaryMixin, Page):
    body = RichTextField()


class StreamPage(Page):
    body = StreamField(BLOCKS, blank=True)
    summary = SummaryField("body", 60)
    tags = KeywordsField("body", 2)
    text = PlainTextField("body")

    opening = summary_column("body", 9, description="Opening", ordering="summary")
    api_fields = [APIField("summary"), APIField("tags")]
    search_fields = [*Page.search_fields, index.SearchField("text"), index.FilterField("summary")]


def paragraphs(data):
    return [block["html"] for block in data["blocks"]]


class Written(models.Model):
    body = models.TextField(default="")
    summary = SummaryField("body", 20, render="markdown.markdown")
    data = models.JSONField(null=True)
    text = PlainTextField("data", render=paragraphs)


class Card(models.Model):
    title = models.CharField(max_length=50, default="")
    body = models.TextField()
    summary = SummaryField("body", 20, render="markdown.markdown")
    tags = KeywordsField("body", 1, render="markdown.markdown")
    text = PlainTextField("body", render="markdown.markdown")
    image = FirstImageField("body", render="markdown.markdown")


class ReversedField(models.TextField):
    """It stores something other than its value, as an encrypted field does."""

    def get_prep_value(self, value):
        return value[::-1]

    def from_db_value(self, value, expression, connection):
        return value[::-1]


class Secret(SummaryMixin, models.Model):
    body = ReversedField()


class Marked(SummaryMixin, models.Model):
    body = MarkupField(markup_type="markdown", markup_choices=[("markdown", markdown.markdown)])


class Tracked(SummaryMixin, models.Model):
    summary_source = "content"
    summary_length = 10
    content = CKEditor5Field()
    history = HistoricalRecords()
