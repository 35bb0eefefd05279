from xml.etree import ElementTree

import pytest
from blog.models import Post
from blog.tags import TAGS

from html_summary import read_page, select, strip_html

pytestmark = pytest.mark.usefixtures("password")


def test_both_engines_give_the_same_list(client, django_assert_num_queries):
    with django_assert_num_queries(2):
        django, jinja = (select(client.get(path).content, "article") for path in ("/", "/jinja/"))
    assert len(django) == 21
    assert [card.split() for card in django] == [card.split() for card in jinja]


def test_each_post_has_tags_from_the_list():
    for post in Post.objects.all():
        assert post.tags, post
        assert set(post.tags) <= set(TAGS)


def test_a_post_in_markdown(client):
    page = client.get("/posts/jam/").content
    assert select(page, ".body strong") == ["<strong>their own pectin</strong>"]
    assert len(select(page, ".body pre, .body table")) == 2


def test_a_link_preview(client):
    response = client.get("/posts/jam/?from=feed")
    page = read_page(response.content)
    assert 'property="og:title" content="Plum jam &amp; the wrinkle test"' in response.text
    assert "only fruit, sugar & a cold saucer" in page.description
    assert page.image == "http://testserver/static/blog/pictures/jam.svg"
    assert '<meta property="og:url" content="http://testserver/posts/jam/">' in response.text
    assert f'property="og:description" content="{page.description[:20]}' in response.text
    assert "og:image" not in client.get("/posts/closed-monday/").text


def test_the_feed_has_dates_and_is_escaped_once(client, add_post):
    add_post("<p>Use a Vec&lt;T&gt; &amp; save compost.</p>", "Tom's Q&A on <T>")
    items = ElementTree.fromstring(client.get("/feed/").content).findall("channel/item")
    assert items[0].findtext("title") == "Tom's Q&A on <T>"
    assert items[0].findtext("description") == "Use a Vec&lt;T&gt; &amp; save compost."
    assert items[0].findtext("category") == "compost"
    assert items[0].findtext("pubDate") == "Fri, 01 Jan 2027 12:00:00 +0000"
    assert len({item.findtext("pubDate") for item in items}) == 22


def test_a_title_stays_text(client, add_post):
    title = "On the <b> of Q&amp;A"
    add_post("<p>Quinces.</p>", title)
    for path in ("/", "/jinja/", "/posts/new/", "/search/?q=quinces", "/search/?q=Q"):
        assert title in map(strip_html, select(client.get(path).content, "h1, h2")), path


@pytest.mark.parametrize(
    "body", ["<div>" * 600, "<br>" * 500_001, ""], ids=["deep", "long", "empty"]
)
def test_one_unreadable_post_breaks_no_page(admin_client, add_post, body):
    add_post(body)
    paths = "/ /jinja/ /search/?q=new /feed/ /posts/new/ /posts/jam/ /admin/blog/post/?q=new"
    for path in paths.split():
        assert b"New" in admin_client.get(path).content, path
