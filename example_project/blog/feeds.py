from datetime import UTC, datetime, time

from django.contrib.syndication.views import Feed
from django.utils.html import escape

from html_summary import strip_html

from .models import Post


class LatestPosts(Feed):
    title = "Odds & Ends"
    link = "/"
    description = "Short notes on growing, making and going places."

    def items(self):
        return Post.objects.public().defer("body", "text")[:30]

    def item_title(self, post):
        # Feed readers take a title for plain text, but Django would escape it as HTML.
        # The way through strip_html drops control characters, which XML cannot hold.
        return strip_html(escape(post.title))

    def item_description(self, post):
        # They take a description for HTML, so the plain text is escaped.
        return escape(post.summary)

    def item_pubdate(self, post):
        return datetime.combine(post.published, time(12), UTC)

    def item_categories(self, post):
        return post.tags
