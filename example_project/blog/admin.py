from django.contrib import admin

from html_summary.admin import summary_column

from .models import Post

admin.site.site_header = admin.site.site_title = "Odds & Ends"
admin.site.login_template = "blog/login.html"


@admin.register(Post)
class PostAdmin(admin.ModelAdmin):
    list_display = ["title", "summary", "keywords", "body_summary"]
    # The text, since the body has markup, and may spell "Frühstück" as "Fr&uuml;hst&uuml;ck".
    search_fields = ["title__words", "text__words"]
    prepopulated_fields = {"slug": ["title"]}
    readonly_fields = ["summary", "keywords"]

    # A column like this needs no cached field.
    body_summary = summary_column("html", length=80, whole_sentences=True, description="Opening")
