from django.contrib import admin

from html_summary.admin import summary_column

from .models import Post


@admin.register(Post)
class PostAdmin(admin.ModelAdmin):
    list_display = [
        "title",
        "summary",
        "tags",
        summary_column("body", length=80, whole_sentences=True, description="Opening"),
    ]
    search_fields = ["title", "body"]
