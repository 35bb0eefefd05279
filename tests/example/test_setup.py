"""What ``make demo`` does before it starts the server."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from blog.models import Post
from django.conf import settings
from django.contrib.auth.models import User


@pytest.fixture
def manage(tmp_path):
    """Runs manage.py in a copy of the project, which has a database of its own."""
    local = shutil.ignore_patterns("*.sqlite3", ".secret-key")
    shutil.copytree(settings.BASE_DIR, tmp_path, ignore=local, dirs_exist_ok=True)
    environment = {**os.environ, "DJANGO_SETTINGS_MODULE": "config.settings"}

    def run(*arguments):
        command = [sys.executable, tmp_path / "manage.py", *arguments]
        return subprocess.check_output(command, env=environment, text=True)

    return run


def test_the_migrations_are_complete(manage):
    assert manage("makemigrations", "--check") == "No changes detected\n"


def test_a_database_with_only_the_first_migration(manage, tmp_path):
    manage("migrate", "blog", "0001")
    with closing(sqlite3.connect(tmp_path / "db.sqlite3")) as database, database:
        database.execute(
            "INSERT INTO blog_post (title, slug, language, published, body)"
            " VALUES ('Mine', 'fog', 'en', '2026-01-01', '<p>Cr&egrave;me</p>')"
        )
    manage("migrate")
    manage("load_demo")
    code = "print(*Post.objects.filter(text='Crème').values_list('title', 'body'))"
    assert manage("shell", "-v0", "-c", code) == "('Mine', '<p>Cr&egrave;me</p>')\n"


def test_stored_posts_follow_the_demos_pictures_to_png(manage, tmp_path):
    manage("migrate", "blog", "0002")
    with closing(sqlite3.connect(tmp_path / "db.sqlite3")) as database, database:
        for name in ("jam", "mine"):
            database.execute(
                "INSERT INTO blog_post (title, slug, language, published, body)"
                " VALUES ('Mine', ?, 'en', '2026-01-01', ?)",
                [name, f"![](/static/blog/pictures/{name}.svg)"],
            )
    manage("migrate")
    code = "print(*[post.image for post in Post.objects.order_by('slug')])"
    images = manage("shell", "-v0", "-c", code).split()
    assert images == ["/static/blog/pictures/jam.png", "/static/blog/pictures/mine.svg"]


def test_loading_again_changes_no_post(load_demo):
    load_demo()
    Post.objects.filter(slug="fog").update(body="My own words.")
    Post.objects.filter(slug="jam").update(slug="renamed")
    Post.objects.filter(slug="tides").delete()
    before = list(Post.objects.values("title", "body"))
    load_demo()
    assert list(Post.objects.values("title", "body")) == before


def test_loading_again_brings_nothing_back(load_demo):
    load_demo()
    Post.objects.all().delete()
    User.objects.update(username="editor")
    load_demo()
    assert not Post.objects.exists()
    assert User.objects.get().username == "editor"


def test_the_password_is_printed_only_while_it_works(load_demo, password):
    admin = User.objects.get()
    assert admin.check_password(password)
    admin.set_password("my own")
    admin.save()
    assert password not in load_demo()
    assert User.objects.get().check_password("my own")
