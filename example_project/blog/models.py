from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

import html_summary
from html_summary.fields import FirstImageField, KeywordsField, PlainTextField, SummaryField

from .markup import sanitized, to_html
from .tags import ALIASES, TAGS


class PostQuerySet(models.QuerySet):
    def public(self):
        return self.filter(published__lte=timezone.localdate())


class Post(models.Model):
    title = models.CharField(max_length=200)
    slug = models.SlugField(unique=True)
    language = models.CharField(max_length=10, default="en")
    published = models.DateField()
    body = models.TextField(help_text="HTML if it starts with a tag, and Markdown otherwise.")

    # These follow the body by themselves. A site with only HTML leaves out `render`.
    image = FirstImageField("body", render=to_html)
    summary = SummaryField("body", render=to_html)
    keywords = KeywordsField("body", render=to_html)
    text = PlainTextField("body", render=to_html)

    objects = PostQuerySet.as_manager()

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
    def safe_html(self):
        return sanitized(self.html)

    @property
    def tags(self):
        """Not a KeywordsField, since they depend on the title and the list as well as the body.

        They are chosen by the cached fields, so that a card needs no body.
        """
        gist = [self.summary, *self.keywords]
        listed = html_summary.keywords(gist, 3, title=self.title, choices=TAGS, aliases=ALIASES)
        return listed or self.keywords[:3]

    @property
    def search_language(self):
        """The post's language, or English if the library has no rules for that."""
        try:
            html_summary.snippet("", "", language=self.language)
        except ValueError:
            return "en"
        return self.language

    @property
    def direction(self):
        return "rtl" if self.language.split("-")[0] in settings.LANGUAGES_BIDI else "ltr"
