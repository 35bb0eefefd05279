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
    code = "from blog.search import search; print(*[(p.title, p.body) for p in search('creme')])"
    assert manage("shell", "-v0", "-c", code) == "('Mine', '<p>Cr&egrave;me</p>')\n"


def test_loading_again_changes_no_post(load_demo):
    load_demo()
    Post.objects.filter(slug="fog").update(body="My own words.")
    before = list(Post.objects.values("title", "body"))
    load_demo()
    assert list(Post.objects.values("title", "body")) == before


def test_the_password_is_printed_only_while_it_works(load_demo, password):
    admin = User.objects.get()
    assert admin.check_password(password)
    admin.set_password("my own")
    admin.save()
    assert password not in load_demo()
    assert User.objects.get().check_password("my own")
