import pytest
from blog.models import Post
from blog.search import search
from hypothesis import given, settings
from hypothesis import strategies as st

from html_summary import select

pytestmark = pytest.mark.usefixtures("password")


def found(query):
    return [post.slug for post in search(query)]


@pytest.mark.parametrize(
    ("query", "slugs"),
    [
        ("fruhstuck", ["nachtzug"]),
        ("ГРИБЫ", ["griby"]),
        ("緑茶", ["ocha"]),
        ("มะละกอ", ["somtam"]),
        ("तुलसी", ["monsoon"]),
        ("slow rye", ["sourdough"]),
        ("slow AND rye", ["sourdough"]),
        ('"rye flour"', ["sourdough"]),
        ('"flour rye"', []),
        ("jam OR puncture -thorn", ["jam"]),
        ("dough", []),  # The middle of a word, which a snippet would not mark.
        ("MsoNormal", []),
        ("pictures", []),  # In the address of a picture, in HTML and in Markdown.
        ("-jam", []),
        ('% _x_ ""', []),
        ("", []),
    ],
)
def test_what_is_found(query, slugs):
    assert found(query) == slugs


def test_a_title_beats_many_mentions_and_those_beat_one(add_post):
    add_post("<p>Hard and yellow.</p>", "Quinces", slug="title", published="2020-01-01")
    add_post("<p>Quince, quince, quince.</p>", slug="many", published="2021-01-01")
    add_post("<p>One quince.</p>", slug="one")
    assert found("quince") == ["title", "many", "one"]


def test_an_update_is_found_at_once():
    Post.objects.filter(slug="fog").update(body="A *clear* morning.")
    assert (found("breakwater"), found("clear morning")) == ([], ["fog"])


def test_each_tag_leads_to_its_post_with_a_mark(client):
    for post in Post.objects.all():
        for tag in post.tags:
            page = client.get("/search/", {"q": tag}).content
            assert select(page, f".result:has([href='{post.get_absolute_url()}']) mark"), tag


@settings(max_examples=40)
@given(st.lists(st.sampled_from([*'"-%\\\0 \u0301緑', "OR", "jam"]) | st.text()).map(" ".join))
def test_any_query_gets_a_page(client, query):
    assert client.get("/search/", {"q": query}).status_code == 200


def test_a_very_long_query():
    assert found("jam " * 5000) == ["jam"]
