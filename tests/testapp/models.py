import uuid

from django.db import models
from wagtail.fields import RichTextField
from wagtail.models import Page

from html_summary.fields import KeywordsField, SummaryField
from html_summary.models import SummaryMixin


class Article(models.Model):
    title = models.CharField(max_length=50, default="", blank=True)
    body = models.TextField(null=True)
    summary = SummaryField("body", length=20)
    tags = KeywordsField("body", count=2)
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
