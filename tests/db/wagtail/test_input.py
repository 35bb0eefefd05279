"""Wagtail's values as input to the functions and filters."""

from unittest import mock

import pytest
from django.utils import translation
from wagtail import blocks
from wagtail.images.blocks import ImageChooserBlock
from wagtail.images.models import Rendition
from wagtail.models import Collection, CollectionViewRestriction, Locale, Page, PageViewRestriction
from wagtail.rich_text import RichText

import html_summary as api
from html_summary.core.html.source import Need, as_html
from tests.test_filters import django, jinja
from tests.testapp import embeds
from tests.testapp.blocks import Notice

from .helpers import VIDEO, embed, items, link, stream

# Wagtail leaves a temporary file open when it makes a rendition.
pytestmark = pytest.mark.filterwarnings("ignore:Unclosed file <tempfile:ResourceWarning")

RICH = f'<p>Bake {link(1)}.</p>{embed(1)}<embed embedtype="media" url="{VIDEO}"/>'
FIGURE = {"image": 1, "title": "A loaf", "caption": "<p>By the bakery</p>"}
CARD = {"image": 1, "size": "wide", "columns": 3, "anchor": "top", "heading": "Rye", "text": RICH}
COLUMN = items(("image", 1), ("video", VIDEO), ("gone", "x"), ("text", RICH))
TYPED_TABLE = {
    "columns": [{"type": "image", "heading": "Photo"}, {"type": "text", "heading": "Task"}],
    "rows": [{"values": [{"image": 1}, RICH]}],
}
NOTICE = {"colour": "dark", "text": "Shut <today>."}


def words(value):
    return " ".join(api.strip_html(value).split())


@pytest.mark.parametrize(
    ("kind", "raw", "expected"),
    [
        ("line", "Vec<T> & co", "Vec<T> & co"),
        ("text", RICH, "Bake here."),
        ("framed_text", RICH, "Bake here."),
        ("html", "<b>Raw</b><script>x</script>", "Raw"),
        ("quote", "A <quote>", "A <quote>"),
        ("markdown", "**Bold**", "Bold"),
        ("notice", NOTICE, "Shut <today>."),
        ("card", CARD, "Rye Bake here."),
        ("card", {"image": 1, "heading": "Rye"}, "Rye"),
        ("cards", [{"type": "item", "id": "1", "value": CARD}], "Rye Bake here."),
        ("items", ["<one>", "", "two"], "<one> two"),
        ("column", COLUMN, "Bake here."),
        ("framed_column", COLUMN, "Yes: Bake here."),
        ("table", {"data": [["Rye", "<1>"]]}, "Rye <1>"),
        ("typed_table", TYPED_TABLE, "Task Bake here."),
        ("image", 1, ""),
        ("picture", {"image": 1, "alt_text": "A loaf", "decorative": False}, ""),
        ("picture", 1, ""),
        ("figure", FIGURE, ""),
        ("gallery", [FIGURE], ""),
        ("framed_column", items(("image", 1)), ""),
        ("video", VIDEO, ""),
        ("document", 1, ""),
        ("page", 1, ""),
        ("table", None, ""),
        ("gone", "Its type no longer exists.", ""),
    ],
)
def test_text_costs_no_query_and_no_request(kind, raw, expected, django_assert_num_queries):
    value = stream((kind, raw))
    with django_assert_num_queries(0):
        assert words(value) == expected
        assert bool(api.summarize(value)) == bool(api.snippet(value, "bake")) == bool(expected)
        api.keywords(value), api.word_count(value), api.reading_time(value)
    assert embeds.fetched == []


@pytest.mark.parametrize("function", [api.summarize, api.truncate_html])
def test_blocks_are_rendered_only_until_there_is_enough(function):
    value = stream(*[("notice", {**NOTICE, "text": "We are shut on Monday. " * 9})] * 100)
    with mock.patch.object(Notice, "render", autospec=True, side_effect=Notice.render) as render:
        assert function(value, 50).truncated
    assert render.call_count < 10


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("body", "A &lt;b&gt;. Shut &lt;today&gt;. Three. Four."),
        ("some", "A &lt;b&gt;. Shut &lt;today&gt;."),
        ("body.0", "A &lt;b&gt;."),
        ("body.1.value", "Shut &lt;today&gt;."),
        ("body.2.value", "Three."),
        ("body.3.value", "Four."),
    ],
)
def test_any_part_of_a_stream(expression, expected):
    body = stream(("line", "A <b>."), ("notice", NOTICE), ("text", "Three."), ("items", ["Four."]))
    for engine in (django, jinja):
        assert engine(f"{{{{ {expression}|html_summary }}}}", body=body, some=body[:2]) == expected


def test_plain_text_keeps_the_lines_that_were_typed():
    block = blocks.StreamBlock([("hours", blocks.TextBlock())])
    value = block.to_python(items(("hours", "Shut <Monday>\r\n\r\nOpen\r\non Tuesday")))
    assert api.strip_html(value) == "Shut <Monday>\n\nOpen\non Tuesday"
    assert api.summarize(value) == "Shut <Monday> · Open on Tuesday"


@pytest.mark.parametrize("name", ["css_class", "classname", "anchor_id", "slug", "icon"])
def test_a_line_is_a_setting_if_its_name_says_so(name):
    button = blocks.StructBlock([("anchor_text", blocks.CharBlock()), (name, blocks.CharBlock())])
    assert api.summarize(button.to_python({"anchor_text": "Order", name: "btn-1"})) == "Order"


def test_a_line_is_a_heading_if_its_name_says_so():
    card = {"heading": "Rye <1>", "text": "<p>Bake it.</p>"}
    assert api.truncate_html(stream(("card", card)), tags="h2 p") == (
        "<h2>Rye &lt;1&gt;</h2><p>Bake it.</p>"
    )
    assert "h2" not in api.truncate_html(stream(("line", "Rye")), tags="h2 p")


@pytest.mark.parametrize(("name", "expected"), [("description", "Dark rye."), ("credit", "")])
def test_the_name_of_text_beside_an_image(name, expected):
    block = blocks.StructBlock([("image", ImageChooserBlock()), (name, blocks.TextBlock())])
    value = blocks.StreamBlock([("teaser", block)]).to_python(
        items(("teaser", {"image": 1, name: "Dark rye."}))
    )
    assert api.summarize(value) == expected


def test_an_edit_that_is_not_saved():
    body = stream(("text", "<p>Old.</p>"), ("notice", NOTICE))
    body[0].value = RichText("<p>New.</p>")
    body[1].value["text"] = "Open."
    body.append(("line", "Added."))
    assert api.summarize(body) == "New. Open. Added."


def test_a_block_whose_code_asks_for_the_reader_gets_an_anonymous_one():
    assert api.summarize(stream(("for_members", "Secret."), ("line", "Open."))) == "Open."


def test_blocks_do_not_run_together():
    body = stream(("line", "Rye"), ("items", ["salt", "water"]), ("text", "<p>Bake.</p>"))
    assert api.summarize(body) == "Rye · salt · water · Bake."
    assert api.truncate_html(body).count("<ul>") == 1


def test_an_excerpt_that_keeps_images(new_image):
    body = stream(("image", new_image("loaf").pk), ("video", VIDEO), ("text", "<p>Rye.</p>"))
    assert 'src="/media/images/loaf.' in api.truncate_html(body, tags=["p", "img"])
    assert embeds.fetched == []


def test_skip_can_name_a_type_of_block():
    assert api.summarize(stream(("line", "A"), ("text", "<p>B</p>")), skip=".block-line") == "B"


def test_select_sees_all_that_wagtail_renders(new_image):
    body = stream(("line", "<i>"), ("video", VIDEO), ("image", new_image("loaf").pk))
    assert (
        len(api.select(body, "iframe, img, i")) == len(api.select(body[:], "iframe, img, i")) == 2
    )


FORMS = {
    "a RichTextField": str,
    "RichText": RichText,
    "a stream": lambda html: stream(("text", html)),
    "a template": lambda html: stream(("framed_text", html)),
    "a template of a stream": lambda html: stream(("framed_column", items(("text", html)))),
    "a slice": lambda html: stream(("cards", [{"text": html}]))[:1],
}


@pytest.mark.parametrize("form", FORMS)
def test_links_get_their_addresses_and_nothing_else_is_looked_up(form, shop, menu, new_image):
    image, video = embed(new_image("loaf").pk), f'<embed embedtype="media" url="{VIDEO}"/>'
    value = FORMS[form](
        f"<p>{link(shop.pk)} {link(menu.pk, 'document')} {link(0)}</p>{image}{video}"
    )
    assert [found.url for found in api.links(value)] == ["/shop/", menu.url]
    assert 'href="/shop/"' in api.truncate_html(value)
    assert "http://testserver/shop/" in api.email_text(value, "http://testserver/")
    assert (Rendition.objects.count(), embeds.fetched) == (0, [])


def test_links_alone_include_chosen_pages_and_documents(shop, menu):
    html = as_html(stream(("page", shop.pk), ("document", menu.pk), ("video", VIDEO)), Need.LINKS)
    assert [found.url for found in api.links(html)] == ["/shop/", menu.url]


@pytest.mark.parametrize(
    "holding",
    [
        *(lambda a, b, form=form: form(f"<p>A</p>{embed(a)}{embed(b)}") for form in FORMS.values()),
        lambda a, b: stream(("image", None), ("image", a), ("image", b)),
        lambda a, b: stream(("picture", {"image": a, "alt_text": "Loaf"}), ("image", b)),
        lambda a, b: stream(("video", VIDEO), ("gallery", [{"image": a}, {"image": b}])),
        lambda a, b: stream(("card", {"image": a, "text": embed(b)})),
    ],
)
def test_the_first_image(holding, new_image):
    value = holding(new_image("first").pk, new_image("second").pk)
    assert api.first_image(value).url.startswith("/media/images/first.")
    assert embeds.fetched == []


def test_no_later_image_is_rendered(new_image):
    first, second = new_image("first"), new_image("second")
    body = stream(("notice", NOTICE), ("text", embed(first.pk) + embed(second.pk)), ("image", 2))
    with mock.patch.object(Notice, "render") as render:
        api.first_image(body)
    assert not render.called
    assert [rendition.image for rendition in Rendition.objects.all()] == [first]


def test_a_plain_string_reveals_nothing_private(home, shop, menu, new_image):
    """It may be a visitor's comment."""
    draft = home.add_child(instance=Page(title="Draft", slug="draft", live=False))
    PageViewRestriction.objects.create(page=shop, restriction_type="login")
    private = Collection.get_first_root_node().add_child(name="Private")
    CollectionViewRestriction.objects.create(collection=private, restriction_type="login")
    image, inner = new_image("loaf"), private.add_child(name="Inner")
    for row in (image, menu):
        row.collection = inner
        row.save()
    html = f"{link(draft.pk)}{link(shop.pk)}{link(menu.pk, 'document')}{embed(image.pk)}"
    need = Need.ADDRESSES | Need.IMAGES
    assert as_html(html, need) == html
    assert len(api.select(as_html(RichText(html), need), "[href], [src]")) == 4


@pytest.mark.parametrize(("is_private", "expected"), [(False, ["/laden/"]), (True, [])])
def test_the_translation_that_wagtail_links_to_must_be_public(shop, settings, is_private, expected):
    settings.WAGTAIL_I18N_ENABLED, settings.WAGTAIL_CONTENT_LANGUAGES = True, settings.LANGUAGES
    german = shop.copy_for_translation(Locale.objects.create(language_code="de"), copy_parents=True)
    german.slug = "laden"
    german.save_revision().publish()
    if is_private:
        PageViewRestriction.objects.create(page=german, restriction_type="login")
    with translation.override("de"):
        assert [found.url for found in api.links(link(shop.pk))] == expected
    assert [found.url for found in api.links(link(shop.pk))] == ["/shop/"]


def test_a_broken_reference_in_a_plain_string_is_left_alone(new_image):
    no_format = embed(new_image("loaf").pk).replace("fullwidth", "none")
    html = f'{link("x")}{link("9" * 30)}{link(1, "other")}<a linktype="page">a</a>{no_format}'
    assert as_html(html, Need.ADDRESSES | Need.IMAGES) == html
