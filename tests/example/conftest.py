import io
import shutil
from datetime import date

import pytest
from blog.models import Post
from django.core.management import call_command


@pytest.fixture
def load_demo(db):
    def load():
        call_command("load_demo", stdout=(output := io.StringIO()))
        return output.getvalue()

    return load


@pytest.fixture
def password(load_demo):
    """Loads the demo twice, as a second ``make demo`` does, and gives the printed password."""
    load_demo()
    return load_demo().split()[-1]


@pytest.fixture
def add_post(password):
    """Adds a post that is newer than the demo's, at /posts/new/."""

    def add(body, title="New", **others):
        values = {"slug": "new", "published": date(2026, 12, 31), **others}
        return Post.objects.create(title=title, body=body, **values)

    return add


@pytest.fixture
def page(live_server, password, monkeypatch):
    from playwright.sync_api import sync_playwright

    # Playwright runs an event loop in this thread, and Django would then refuse a test's queries.
    monkeypatch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        phone = {"width": 360, "height": 700}
        yield browser.new_context(base_url=live_server.url, viewport=phone).new_page()
        browser.close()
