from django.conf import settings
from django.db import models
from django.urls import reverse

import html_summary
from html_summary.fields import KeywordsField, PlainTextField, SummaryField

from .markup import to_html
from .tags import TAGS


class Post(models.Model):
    title = models.CharField(max_length=200)
    slug = models.SlugField(unique=True)
    language = models.CharField(max_length=10, default="en")
    published = models.DateField()
    body = models.TextField(help_text="HTML if it starts with a tag, and Markdown otherwise.")

    # These follow the body by themselves. A site with only HTML leaves out `render`.
    summary = SummaryField("body", render=to_html)
    keywords = KeywordsField("body", count=4, render=to_html)
    text = PlainTextField("body", render=to_html)

    class Meta:
        ordering = ["-published"]

    def __str__(self):
        return self.title

    def get_absolute_url(self):
        return reverse("post", args=[self.slug])

    @property
    def html(self):
        return to_html(self.body)

    @property
    def tags(self):
        """Not a KeywordsField, since they depend on the title and the list as well as the body."""
        try:
            return html_summary.keywords(self.html, 3, title=self.title, choices=TAGS)
        except html_summary.LimitExceeded:  # Functions raise, where filters and fields are empty.
            return []

    @property
    def direction(self):
        return "rtl" if self.language.split("-")[0] in settings.LANGUAGES_BIDI else "ltr"
