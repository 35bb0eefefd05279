"""A snippet marks something in each row that PostgreSQL's own search finds."""

import tomllib
from pathlib import Path

import blog
import pytest
from django.db import connection

from html_summary import snippet, strip_html

POSTS = tomllib.loads(Path(blog.__file__).with_name("posts.toml").read_text("utf-8")).values()
SEARCHES = {
    (
        "en",
        "english",
    ): 'baking|starters|"dutch ovens"|leaked tanks|how to test backups|nesting swift'
    "|tides -sourdough|punctures OR sensors|sowing beans|rock-pool|closing|restored files|voting",
    ("de", "german"): "Nachtzüge|Fahrkarte|Lagunen|schlafen OR Hotels",
    ("es", "spanish"): "tomate|mercados|frutas de temporada|comprar",
    ("fr", "french"): "cafés|pomme|gares|comptoirs|horloges|coûter",
    ("ru", "russian"): "гриб|корзины|лисичка|дождь",
    ("pt", "portuguese"): "azulejo|janela|elétricos",
}


@pytest.mark.skipif(connection.vendor != "postgresql", reason="needs PostgreSQL")
@pytest.mark.django_db
@pytest.mark.parametrize(("language", "configuration"), SEARCHES)
def test_what_postgresql_finds_gets_a_mark(language, configuration):
    bodies = [post["body"] for post in POSTS if post.get("language", "en") == language]
    found = []
    with connection.cursor() as cursor:
        for query in SEARCHES[language, configuration].split("|"):
            for body in bodies:
                cursor.execute(
                    "SELECT to_tsvector(%s::regconfig, %s) @@ websearch_to_tsquery(%s::regconfig, %s)",
                    [configuration, strip_html(body), configuration, query],
                )
                found += [(query, body)] * cursor.fetchone()[0]
    assert len(found) >= 3
    assert [query for query, body in found if "<mark>" not in snippet(body, query)] == []
