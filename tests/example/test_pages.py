from collections import defaultdict
from datetime import timedelta
from pathlib import Path
from unittest.mock import Mock

import feedparser
import pytest
from blog import views
from blog.models import Post
from blog.tags import TAGS
from django.contrib.staticfiles import finders
from django.shortcuts import render
from django.utils import timezone

from html_summary import links, read_page, select, strip_html

pytestmark = pytest.mark.usefixtures("password")


def test_both_engines_give_the_same_list(client, django_assert_num_queries):
    with django_assert_num_queries(2):
        django, jinja = (select(client.get(path).content, "article") for path in ("/", "/jinja/"))
    assert len(django) == 21
    assert [card.split() for card in django] == [card.split() for card in jinja]


@pytest.mark.parametrize("path", ["/", "/jinja/", "/?tag=jam"])
def test_cards_neither_load_nor_render_a_body(client, monkeypatch, django_assert_num_queries, path):
    monkeypatch.setattr("blog.markup.markdown", lambda *args, **kwargs: pytest.fail("Rendered."))
    monkeypatch.setattr("blog.views.render", Mock(wraps=render))
    with django_assert_num_queries(1):
        jam = select(client.get(path).content, ".card")[0]
    posts = views.render.call_args.args[2]["posts"]
    assert all("body" in post.get_deferred_fields() for post in posts)
    for part in ("pictures/jam.png", "their own pectin", "?tag=plum", "2 min read"):
        assert part in jam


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
    assert page.image == "http://testserver/static/blog/pictures/jam.png"
    assert '<meta property="og:url" content="http://testserver/posts/jam/">' in response.text
    assert f'property="og:description" content="{page.description[:20]}' in response.text
    assert "og:image" not in client.get("/posts/closed-monday/").text


def test_each_preview_has_a_png(client, add_post):
    posts = Post.objects.exclude(slug="closed-monday")
    assert len(posts) == 20
    for post in posts:
        address = read_page(client.get(post.get_absolute_url()).content).image
        file = finders.find(address.removeprefix("http://testserver/static/"))
        assert Path(file).read_bytes().startswith(b"\x89PNG"), post
    add_post("![A drawing](/drawing.SVG?v=2)")
    assert "og:image" not in client.get("/posts/new/").text


def feed_entries(client):
    feed = feedparser.parse(client.get("/feed/").content)
    assert not feed.bozo  # Its word for a feed that is not well formed.
    return feed.entries


def test_the_feed_has_dates_and_is_escaped_once(client, add_post):
    add_post("<p>Use a Vec&lt;T&gt; &amp; save compost.</p>", "Tom's Q&A on 1 < 2")
    entries = feed_entries(client)
    assert entries[0].title == "Tom's Q&A on 1 < 2"
    assert entries[0].link == "http://testserver/posts/new/"
    assert entries[0].summary == "Use a Vec&lt;T&gt; &amp; save compost."
    assert [tag.term for tag in entries[0].tags] == ["compost"]
    assert entries[0].published_parsed[:4] == (2026, 12, 31, 12)
    assert len({entry.published for entry in entries}) == 22


def test_no_character_takes_the_feed_down(client, add_post):
    unprintable = "".join(map(chr, [*range(1, 32), *range(127, 160), 0xFFFE, 0xFFFF]))
    add_post(f"<p>Quince {unprintable} jelly &#11;&#xffff;</p>", f"Quince {unprintable} <jelly>")
    entries = feed_entries(client)
    assert entries[0].title.split() == ["Quince", "<jelly>"]
    assert len(entries) == 22


def test_a_post_is_public_from_its_date(client, admin_client, add_post):
    today = timezone.localdate()
    add_post("<p>Plum jam.</p>", "Embargo", published=today + timedelta(days=1))
    paths = ["/", "/jinja/", "/?tag=jam", "/search/?q=jam", "/feed/", "/posts/jam/"]
    assert [path for path in paths if "Embargo" in client.get(path).text] == []
    assert client.get("/posts/new/").status_code == 404
    assert "Embargo" in admin_client.get("/posts/new/").text
    Post.objects.filter(slug="new").update(published=today)
    assert [path for path in paths if "Embargo" in client.get(path).text] == paths
    assert client.get("/posts/new/").status_code == 200


def addresses(client, path, css):
    return [link.url for link in links(select(client.get(path).content, css))]


def test_each_tag_leads_to_just_the_posts_that_bear_it(client, add_post):
    add_post("<p>R&amp;D on C++ is slow. We do R&amp;D on C++ daily.</p>")
    bearers = defaultdict(list)
    for card in select(client.get("/").content, ".card"):
        for tag in links(select(card, ".tags")):
            bearers[tag.url].append(links(card)[0].url)
    assert len(bearers["/?tag=kitchen"]) == 5
    assert ["/posts/new/"] in bearers.values()
    for address, posts in bearers.items():
        assert addresses(client, address, ".card h2") == posts


def test_free_keywords_stand_in_where_no_tag_fits(client, admin_client, add_post):
    post = add_post("<p>The quince is hard. We stew the quince.</p>")
    assert "/?tag=quince" in addresses(client, "/posts/new/", ".tags")
    for path in ("/admin/blog/post/?q=quince", f"/admin/blog/post/{post.pk}/change/"):
        assert "quince" in strip_html(select(admin_client.get(path).content, ".field-tag_list"))


def test_a_spoiler_gives_no_tag(add_post):
    post = add_post("<p>Compost is the clue.</p><p class=spoiler>It was the plum jam.</p>")
    assert post.tags == ["compost"]


def test_more_posts_share_tags(client, add_post):
    add_post("<p>Plum jam needs sugar.</p>", published="2020-01-01")
    assert addresses(client, "/posts/jam/", "aside h2") == ["/posts/new/", "/posts/sourdough/"]
    assert addresses(client, "/posts/fog/", "aside h2") == ["/posts/tides/"]
    assert "More posts" not in client.get("/posts/backup/").text


def test_a_title_stays_text(client, add_post):
    title = "On the <b> of Q&amp;A"
    add_post("<p>Quinces.</p>", title)
    for path in ("/", "/jinja/", "/posts/new/", "/search/?q=quinces", "/search/?q=Q"):
        assert title in map(strip_html, select(client.get(path).content, "h1, h2")), path


@pytest.mark.parametrize(
    "body", ["<div>" * 600, "<br>" * 500_001, ""], ids=["deep", "long", "empty"]
)
def test_one_unreadable_post_breaks_no_page(admin_client, add_post, body):
    add_post(body, "New plum jam")  # The title gives it the tags of another post.
    paths = "/ /jinja/ /search/?q=new /feed/ /posts/new/ /posts/jam/ /admin/blog/post/?q=new"
    for path in paths.split():
        assert b"New" in admin_client.get(path).content, path
