from django.contrib.syndication.views import Feed
from django.utils.html import escape

from .models import Post


class LatestPosts(Feed):
    title = "Odds & Ends"
    link = "/"
    description = "Short notes on growing, making and going places."

    def items(self):
        return Post.objects.defer("body")

    def item_description(self, post):
        # Feed readers take a description for HTML, so the plain text is escaped.
        return escape(post.summary)

    def item_categories(self, post):
        return [tag.text for tag in post.tags]
