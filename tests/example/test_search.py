import pytest
from blog.models import Post
from hypothesis import given, settings
from hypothesis import strategies as st

from html_summary import links, select

pytestmark = pytest.mark.usefixtures("password")


@pytest.fixture
def found(client):
    """The slugs on the results page, where each result must show a mark."""

    def search(query):
        results = select(client.get("/search/", {"q": query}).content, ".result")
        assert all("<mark>" in result for result in results)
        return [links(result)[0].url.split("/")[2] for result in results]

    return search


@pytest.mark.parametrize(
    ("query", "slugs"),
    [
        ("punctures", ["puncture"]),
        ("baking", ["sourdough"]),
        ("грибов", ["griby"]),
        ("قهوة", ["qahwa"]),
        ("Nachtzüge", ["nachtzug"]),
        ("緑茶の温度", ["ocha"]),
        ("how to fix a puncture", ["puncture"]),
        ("how to fix a zebra", []),
        ("the gazpacho", ["mercado"]),
        ("“flour rye”", []),
        ('"the water tank"', ["allotment-minutes"]),
        ('water -"water tank" -plums -tide', ["sourdough"]),
        ("jam " * 50 + "zebra", ["jam"]),  # The end of a long query is not read.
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
def test_what_is_found(found, query, slugs):
    assert found(query) == slugs


def test_a_title_beats_many_mentions_and_those_beat_one(found, add_post):
    add_post("<p>Hard and yellow.</p>", "Quinces", slug="title", published="2020-01-01")
    add_post("<p>Quince, quince, quince.</p>", slug="many", published="2021-01-01")
    add_post("<p>One quince.</p>", slug="one")
    assert found("quince") == ["title", "many", "one"]


def test_an_update_is_found_at_once(found):
    Post.objects.filter(slug="fog").update(body="A *clear* morning.")
    assert (found("breakwater"), found("clear morning")) == ([], ["fog"])


def test_a_language_that_the_library_does_not_know(found, add_post):
    add_post("<p>Quinces.</p>", language="elvish")
    assert found("quince") == ["new"]


@settings(max_examples=40)
@given(st.lists(st.sampled_from([*'"-%\\\0 \u0301緑', "OR", "jam"]) | st.text()).map(" ".join))
def test_any_query_gets_a_page(client, query):
    assert client.get("/search/", {"q": query}).status_code == 200


@pytest.mark.parametrize("path", ["/search/", "/admin/blog/post/"])
@pytest.mark.parametrize(
    "query",
    ["jam " * 5000, "x" * 60_000, '"' + "緑" * 60_000, " ".join(map(str, range(5000))), "a\0b"],
    ids=["repeated", "one word", "one phrase", "many words", "null"],
)
def test_an_outlandish_query_gets_a_page(admin_client, path, query):
    assert admin_client.get(path, {"q": query}, follow=True).status_code == 200
