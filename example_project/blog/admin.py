from django.contrib import admin

from html_summary.admin import summary_column

from .models import Post
from .search import search

admin.site.site_header = admin.site.site_title = "Odds & Ends"
admin.site.login_template = "blog/login.html"


@admin.register(Post)
class PostAdmin(admin.ModelAdmin):
    list_display = ["title", "published", "summary", "tag_list", "body_summary"]
    search_fields = ["title", "text"]  # This shows the box. get_search_results() does the work.
    prepopulated_fields = {"slug": ["title"]}
    readonly_fields = ["summary", "tag_list", "keywords"]

    # A column like this needs no cached field.
    body_summary = summary_column("html", length=80, whole_sentences=True, description="Opening")

    @admin.display(description="Tags")
    def tag_list(self, post):
        return ", ".join(post.tags)

    def get_search_results(self, request, queryset, search_term):
        if search_term.strip():
            queryset = queryset.filter(pk__in=[post.pk for post in search(queryset, search_term)])
        return queryset, False  # No post is there twice.
