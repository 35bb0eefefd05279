from wagtail import hooks
from wagtail.admin.ui.tables import Column
from wagtail.admin.viewsets.model import ModelViewSet
from wagtail.admin.viewsets.pages import PageListingViewSet
from wagtail.snippets.models import register_snippet
from wagtail.snippets.views.snippets import SnippetViewSet

from html_summary.admin import summary_column

from .models import Article, Card, StreamPage


class Articles(ModelViewSet):
    model = Article
    form_fields = ["body"]
    list_display = ["title", "summary", "tags", summary_column("body", 6, ordering="text")]
    list_export = ["summary"]


@register_snippet
class Cards(SnippetViewSet):
    model = Card
    list_display = ["title", "image", summary_column("text", 6, description="Opening")]


class StreamPages(PageListingViewSet):
    model = StreamPage
    columns = [Column("summary", sort_key="summary"), summary_column("body", 6), Column("opening")]


hooks.register("register_admin_viewset", lambda: [Articles("articles"), StreamPages("streams")])
