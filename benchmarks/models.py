from django.db import models
from wagtail import blocks
from wagtail.fields import StreamField

from html_summary.fields import KeywordsField, PlainTextField, SummaryField


class Row(models.Model):
    body = models.TextField()
    note = models.TextField(default="")

    class Meta:
        abstract = True


class Plain(Row):
    pass


class Summarised(Row):
    summary = SummaryField("body")


class Tagged(Row):
    tags = KeywordsField("body")


class Searchable(Row):
    text = PlainTextField("body")


class Markdown(Row):
    summary = SummaryField("body", render="markdown.markdown")


class Stream(models.Model):
    body = StreamField([("text", blocks.RichTextBlock())])


class SummarisedStream(models.Model):
    body = StreamField([("text", blocks.RichTextBlock())])
    summary = SummaryField("body")
