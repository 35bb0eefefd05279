"""A whole card from the cache: a picture, a summary, tags and a reading time."""

from unittest import mock

import markdown
import pytest
from django.core.management import call_command
from django.db import models
from django.test.utils import isolate_apps

from html_summary.fields import FirstImageField, PlainTextField, SummaryField
from tests.test_filters import django
from tests.testapp.models import Card

pytestmark = pytest.mark.django_db
rows = Card.objects
OWL = "![An owl](/owl.jpg?a&b)\n\nIt is the barn owl."
VOLE = "![A vole](/vole.jpg)\n\nIt is the field vole."


@pytest.fixture
def render():
    with mock.patch("markdown.markdown", side_effect=markdown.markdown) as render:
        yield render


def values(card):
    return [card.image, card.summary, card.tags, card.text]


def test_a_list_makes_one_query_and_neither_loads_nor_renders(render, django_assert_num_queries):
    rows.bulk_create([Card(body=OWL), Card(body="It is the field vole.")])
    render.reset_mock()
    template = "{% for c in cards %}[{{ c.image }}|{{ c.summary }}|{{ c.tags }}|{{ c.text|reading_time }}]{% endfor %}"
    cards = rows.defer("body").order_by("pk")
    with django_assert_num_queries(1):
        page = django(template, cards=cards)
    assert (
        page == "[/owl.jpg?a&amp;b|It is the barn owl.|barn owl|1][|It is the field…|field vole|1]"
    )
    assert [card.get_deferred_fields() for card in cards] == [{"body"}] * 2
    assert not render.called


def with_vole(card):
    card.body = VOLE
    return card


@pytest.mark.parametrize(
    "write",
    [
        lambda card: with_vole(card).save(),
        lambda card: with_vole(card).save(update_fields=["body"]),
        lambda card: with_vole(card).save(update_fields=["body", "image"]),
        lambda card: with_vole(rows.only("title").get()).save(),
        lambda card: with_vole(rows.defer("text").get()).save(),
        lambda card: rows.bulk_update(
            [with_vole(card)], ["body", "summary", "tags", "text", "image"]
        ),
        lambda card: (card.delete(), rows.bulk_create([Card(body=VOLE)])),
        lambda card: (rows.update(body=VOLE), call_command("refresh_summaries", verbosity=0)),
    ],
)
def test_a_write_renders_once_for_all_the_fields(write, render):
    card = rows.create(body=OWL)
    write(card)
    assert rows.filter(image="/vole.jpg", tags="field vole", text="It is the field vole.").exists()
    assert rows.filter(summary="It is the field…").exists()
    assert [call.args for call in render.call_args_list] == [(OWL,), (VOLE,)]


@pytest.mark.parametrize("deferred", [[], ["body"]])
def test_so_does_a_read_of_a_stale_row(deferred, render, django_assert_num_queries):
    rows.create(body=OWL)
    rows.update(body=VOLE)
    render.reset_mock()
    with django_assert_num_queries(1):
        found = values(rows.defer(*deferred).get())
    assert found == ["/vole.jpg", "It is the field…", ["field vole"], "It is the field vole."]
    assert render.call_count == 1
    assert rows.values_list("image", flat=True).get() == "/vole.jpg"


def one_by_one(text):
    return (f"<p>{line}</p>" for line in text.split("|"))


@isolate_apps("tests.testapp")
def test_fields_share_only_the_same_rendering_of_the_same_source():
    class Story(models.Model):
        body = models.TextField()
        intro = models.TextField()
        summary = SummaryField("body", render=one_by_one)
        text = PlainTextField("body", render=one_by_one)
        loud = SummaryField("body", render=str.upper)
        opening = SummaryField("intro", render=one_by_one)

        class Meta:
            app_label = "testapp"

    story = Story(body="One.|Two.", intro="Three.")
    found = [story.summary, story.text, story.loud, story.opening]
    assert found == ["One. Two.", "One.\n\nTwo.", "ONE.|TWO.", "Three."]


@isolate_apps("tests.testapp")
def test_an_address_from_a_base():
    class Story(models.Model):
        body = models.TextField()
        image = FirstImageField("body", base_url="https://example.org/a/")

        class Meta:
            app_label = "testapp"

    assert Story(body="<img src=owl.jpg>").image == "https://example.org/a/owl.jpg"
    assert Story(body="<img src='javascript:alert(1)'>").image == ""
