import os
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from django.conf import settings

from html_summary import read_page, select, strip_html

pytestmark = pytest.mark.usefixtures("password")


def test_both_engines_give_the_same_list(client):
    django, jinja = (select(client.get(path).content, "article") for path in ("/", "/jinja/"))
    assert len(django) == 20
    assert list(map(strip_html, django)) == list(map(strip_html, jinja))


def test_the_meta_description(client):
    page = read_page(client.get("/posts/sourdough/").content)
    assert page.description.startswith("Sourdough asks for flour, water & patience")


def test_the_feed(client):
    item = ElementTree.fromstring(client.get("/feed/").content).find("channel/item")
    assert "flour, water &amp; patience" in item.findtext("description")
    assert item.findtext("category") == "sourdough"


def test_the_playground_names_a_bad_selector(client):
    response = client.post("/playground/", {"html": "a", "length": 9, "css": "p >"})
    assert "must be a CSS selector" in response.content.decode()


def test_the_migrations_are_complete():
    command = [sys.executable, settings.BASE_DIR / "manage.py", "makemigrations", "--check"]
    environment = {**os.environ, "DJANGO_SETTINGS_MODULE": "config.settings"}
    assert subprocess.check_output(command, env=environment, text=True) == "No changes detected\n"
