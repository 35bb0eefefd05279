from django.db import models
from django.urls import reverse

from html_summary.fields import KeywordsField
from html_summary.models import SummaryMixin


class Post(SummaryMixin, models.Model):
    title = models.CharField(max_length=200)
    slug = models.SlugField(unique=True)
    language = models.CharField(max_length=10, default="en")
    published = models.DateField()
    body = models.TextField()
    tags = KeywordsField("body", count=4)

    class Meta:
        ordering = ["-published"]

    def __str__(self):
        return self.title

    def get_absolute_url(self):
        return reverse("post", args=[self.slug])
