"""What mypy makes of a user's model and admin."""

import os
import re
import subprocess
import sys
from pathlib import Path

import html_summary

CONFIGURATION = """
[mypy]
strict = True
follow_imports = silent
plugins = mypy_django_plugin.main
[mypy.plugins.django-stubs]
django_settings_module = shop.settings
"""
MODELS = """
from typing import assert_type

from django.contrib import admin
from django.db import models

from html_summary.admin import summary_column
from html_summary.fields import FirstImageField, KeywordsField, PlainTextField, SummaryField
from html_summary.models import SummaryMixin


class Post(SummaryMixin, models.Model):
    body = models.TextField()
    teaser = SummaryField("body", length=30, verbose_name="Teaser", db_column="t")
    tags = KeywordsField(source="body", count=2)
    text = PlainTextField("body", render=str.upper)
    image = FirstImageField("body")


def use(post: Post) -> None:
    class PostAdmin(admin.ModelAdmin[Post]):
        list_display = ["id", "summary", summary_column("body", length=80)]

    assert_type(post.summary.truncated, bool)
    assert_type(post.teaser.upper(), str)
    assert_type(post.image.text, str)
    assert_type(post.tags[0].upper(), str)
    assert_type([tag.text for tag in post.tags[:2]], list[str])
    Post.objects.filter(tags__icontains="owl", text="Owls", image="").order_by("teaser")
    post.text + 1  # operator
    post.tags.upper()  # attr-defined
    SummaryField("body", lenght=30)  # call-arg
    SummaryField(["intro", "body"])  # arg-type
"""


def test_mypy_finds_the_mistakes_and_nothing_else(tmp_path):
    files = {
        "mypy.ini": CONFIGURATION,
        "shop/__init__.py": "",
        "shop/settings.py": "INSTALLED_APPS = ['html_summary', 'shop']",
        "shop/models.py": MODELS,
    }
    (tmp_path / "shop").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    checkout = str(Path(html_summary.__file__).parents[1])
    result = subprocess.run(
        [sys.executable, "-m", "mypy", "shop/models.py"],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": checkout, "DJANGO_SETTINGS_MODULE": "shop.settings"},
        capture_output=True,
        text=True,
    )
    found = re.findall(r"^shop/models.py:(\d+): error: .*\[([\w-]+)\]$", result.stdout, re.M)
    lines = enumerate(MODELS.splitlines(), 1)
    expected = [(str(number), line.partition("# ")[2]) for number, line in lines if "# " in line]
    assert found == expected, result.stdout + result.stderr
