import os
import subprocess
import sys
from datetime import date
from types import SimpleNamespace

import pytest
from blog.models import Post
from django.contrib.admin import ModelAdmin, site
from django.contrib.admin.utils import label_for_field, lookup_field
from django.db import connection
from django.test.utils import CaptureQueriesContext

from html_summary.admin import summary_column
from tests.testapp.models import Article

from .helpers import NEW, SHOWN


def test_the_change_list(admin_client):
    counts = []
    for number, body in enumerate([NEW, "<div>" * 600, NEW]):
        Post.objects.create(slug=number, published=date(2026, 1, 1), body=body)
        with CaptureQueriesContext(connection) as queries:
            page = admin_client.get("/admin/blog/post/").content.decode()
        counts.append(len(queries))
    assert len(set(counts)) == 1
    assert page.count(f'<td class="field-summary">{SHOWN}</td>') == 2
    assert page.count(f'<td class="field-body_summary">{SHOWN}</td>') == 2
    assert "sortable column-title" in page
    assert "sortable column-summary" in page


def test_sorting_and_searching_by_a_cached_field(admin_client, monkeypatch):
    monkeypatch.setattr(site.get_model_admin(Post), "search_fields", ["summary"])
    monkeypatch.delattr("blog.admin.PostAdmin.get_search_results")
    for slug, body in [("z", "<a>z Fr&uuml;h</a>"), ("a", "<b>a Früh</b>"), ("m", "<i>m</i>")]:
        Post.objects.create(slug=slug, published=date(2026, 1, 1), body=body)
    position = site.get_model_admin(Post).list_display.index("summary") + 1
    found = admin_client.get("/admin/blog/post/", {"o": position, "q": "Früh"}).context["cl"]
    assert [post.slug for post in found.result_list] == ["a", "z"]


def test_a_column_across_relations():
    column = summary_column("parent__body", ordering="parent__summary")
    assert (column.short_description, column.admin_order_field) == (
        "Parent body",
        "parent__summary",
    )
    assert column(Article(parent=Article(body=NEW))) == SHOWN
    assert column(Article()) == summary_column("review__body")(Article()) == ""


def test_a_bad_setting_is_left_to_the_system_check(settings):
    settings.HTML_SUMMARY = {"length": 5}
    assert summary_column("body").short_description == "Body"


def test_a_column_as_an_attribute_of_the_admin():
    class Admin(ModelAdmin):
        teaser = summary_column("body", 8)

    admin = Admin(Post, site)
    assert label_for_field("teaser", Post, admin) == "Body"
    assert lookup_field("teaser", Post(body="<p>one two three</p>"), admin)[2] == "one two…"


def test_a_column_of_a_method():
    column = summary_column("rendered_text", words=1)
    assert column.short_description == "Rendered text"
    assert column(SimpleNamespace(rendered_text=lambda: "<p>one two</p>")) == "one…"


def test_a_bad_option_raises_where_the_column_is_declared():
    with pytest.raises(ValueError, match="'wide'"):
        summary_column("body", "wide")


def test_a_project_without_wagtail_loads_none_of_it():
    code = """
import sys, django
django.setup()
from blog.models import Post
from html_summary.admin import summary_column
post = Post(body="<p>One.</p>")
print(post.summary, summary_column("body")(post), [name for name in sys.modules if "wagtail" in name])
"""
    environment = {
        **os.environ,
        "DJANGO_SETTINGS_MODULE": "config.settings",
        "PYTHONPATH": os.pathsep.join(sys.path),
    }
    output = subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)
    assert output == "One. One. []\n"
