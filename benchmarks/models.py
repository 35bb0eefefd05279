from django.db import models

from html_summary.fields import KeywordsField, SummaryField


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
