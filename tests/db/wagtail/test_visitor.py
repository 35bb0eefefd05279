"""A block never gives text that an anonymous visitor would not see."""

import jinja2
import pytest
from django.core.cache import cache
from django.core.cache.utils import make_template_fragment_key
from django.template import TemplateDoesNotExist
from django.template.loader import render_to_string
from wagtail import blocks
from wagtail.models import Page

import html_summary as api
from tests.testapp.models import StreamPage

from .helpers import items, stream

SECRET = "The code is FERN."


@pytest.fixture
def templates(settings):
    """A dict of templates. Those whose names end in ".jinja" are Jinja2's."""
    found = {}

    def for_jinja(name):
        return found.get(name) if name.endswith(".jinja") else None

    loaders = [
        ("django.template.loaders.locmem.Loader", found),
        "django.template.loaders.app_directories.Loader",
    ]
    settings.TEMPLATES = [
        {
            "BACKEND": "django.template.backends.jinja2.Jinja2",
            "OPTIONS": {"loader": jinja2.FunctionLoader(for_jinja)},
        },
        {
            "BACKEND": "django.template.backends.django.DjangoTemplates",
            "OPTIONS": {"loaders": loaders, "builtins": ["wagtail.templatetags.wagtailcore_tags"]},
        },
    ]
    return found


def story(block, raw=SECRET):
    definition = blocks.StreamBlock([("tested", block), ("line", blocks.CharBlock())])
    return definition.to_python(items(("tested", raw), ("line", "Open.")))


def shown(value):
    """The text, which every way of reading it must agree on."""
    texts = [
        api.strip_html(value),
        api.summarize(value, separator=" "),
        api.strip_html(api.truncate_html(value)),
        api.strip_html(api.select(value, "div")),
    ]
    [text] = {" ".join(each.split()) for each in texts}
    return text


def locked_if(condition):
    return f"{{% if {condition} %}}Log in.{{% else %}}{{{{ value }}}}{{% endif %}}"


@pytest.mark.parametrize("name", ["a.html", "a.jinja"])
@pytest.mark.parametrize(
    "condition",
    [
        "request.user.is_anonymous",
        "user.is_anonymous",
        "request and not request.user.is_authenticated",
        "not perms.shop.view_code",
    ],
)
def test_a_choice_by_the_reader_gives_the_public_branch(templates, name, condition):
    templates[name] = locked_if(condition)
    assert shown(story(blocks.CharBlock(template=name))) == "Log in. Open."


@pytest.mark.parametrize("name", ["a.html", "a.jinja"])
@pytest.mark.parametrize(
    "condition",
    [
        "page.is_paid",
        "not page.is_free",
        "page.is_paid and not user.is_authenticated",
        "page.is_paid and not page.is_old",
        "page.tier == 'gold'",
        "page.tier != 'free'",
        "page.price > 0",
        "page.price >= 1",
        "page.tier|lower == 'gold'",
        "page.tier in 'gold silver'",
        "page.is_paid == True",
        "'/members/' in request.path",
        "request.is_paywalled",
        "from_a_context_processor",
        "settings.shop.is_locked",
    ],
)
def test_a_choice_by_anything_else_gives_nothing(templates, name, condition, caplog):
    templates[name] = locked_if(condition)
    value = story(blocks.CharBlock(template=name))
    assert api.summarize(value) == "Open."
    [record] = caplog.records
    assert "'tested' is left out" in record.message
    assert shown(value) == "Open."


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.html", locked_if("page.is_paid is True")),
        ("a.html", locked_if("locked is True")),
        ("a.html", "{% with locked=paywalled %}" + locked_if("locked") + "{% endwith %}"),
        ("a.html", "{% for rule in page.rules.all %}Log in.{% empty %}{{ value }}{% endfor %}"),
        ("a.html", "{% firstof page.teaser value %}"),
        ("a.html", "{% include 'b/inner.html' %}"),
        ("b/a.html", "{% include './inner.html' %}"),
        ("a.html", "{% extends 'b/inner.html' %}"),
        (
            "a.html",
            "{% with tier=page.tier|lower %}" + locked_if("tier == 'paid'") + "{% endwith %}",
        ),
        (
            "a.html",
            "{% with p=page.specific %}{% with t=p.tier %}"
            + locked_if("t in 'a b'")
            + "{% endwith %}{% endwith %}",
        ),
        ("a.html", "{{ teaser|default:value }}"),
        ("a.html", "{% include page.slug|add:'.html' %}{{ value }}"),
        ("a.html", "{% if paywall %}{% include 'missing.html' %}{% else %}{{ value }}{% endif %}"),
        ("a.jinja", "{{ 'Log in.' if paywalled else value }}"),
        ("a.jinja", "{{ 'Log in.' if page.tier|lower == 'paid' else value }}"),
        ("a.jinja", "{% set tier = page.tier|lower %}" + locked_if("tier == 'paid'")),
        ("a.jinja", locked_if("locked is defined")),
        ("a.jinja", locked_if("member is not defined")),
        ("a.jinja", locked_if("page.has('a') and not page.has('b')")),
        ("a.jinja", "{{ 'Log in.' if page.is_paid else value }}"),
    ],
)
def test_other_ways_to_choose(templates, name, source):
    templates.update({name: source, "b/inner.html": locked_if("paywalled")})
    assert shown(story(blocks.CharBlock(template=name))) == "Open."


def test_a_choice_in_a_child_of_a_block_with_a_template(templates):
    templates["frame.html"] = "{% for child in value %}{% include_block child %}{% endfor %}"
    templates["a.html"] = locked_if("paywalled")
    frame = blocks.StreamBlock([("a", blocks.CharBlock(template="a.html"))], template="frame.html")
    assert shown(story(frame, items(("a", SECRET)))) == "Open."


def test_a_choice_in_the_blocks_code():
    class Paid(blocks.CharBlock):
        def render_basic(self, value, context=None):
            page = (context or {}).get("page")
            return "Log in." if page and page.is_paid else value

    assert shown(story(Paid())) == "Open."


def root_of(page):
    while not page.is_root():
        page = page.get_parent()
    return page


@pytest.mark.parametrize(
    "use",
    [
        root_of,
        lambda page: Page.objects.child_of(page).count(),
        lambda page: Page.objects.filter(pk=page.pk).count(),
        lambda page: page.tags[0],
    ],
)
def test_code_that_needs_a_real_page(use):
    class Related(blocks.CharBlock):
        def render_basic(self, value, context=None):
            return f"{value} {use(context['page'])}"

    assert shown(story(Related())) == "Open."


def test_a_picture_for_some_readers(templates):
    templates["a.html"] = "{% if paywalled %}<img src=/lock.jpg>{% else %}{{ value }}{% endif %}"
    assert (
        api.first_image(story(blocks.RawHTMLBlock(template="a.html"), "<img src=/a.jpg>")) is None
    )


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.html", "<p class='{% if page.is_wide %}wide{% endif %} {{ theme }}'>{{ value }}</p>"),
        (
            "a.html",
            "{% if is_first %}<h2>{{ value }}</h2>{% else %}<h3>{{ value }}</h3>{% endif %}",
        ),
        ("a.html", "{% if heading %}<h2>{{ heading }}</h2>{% endif %}{{ value }}"),
        ("a.html", "<a href='{{ page.url }}?from={{ request.path|urlencode }}'>{{ value }}</a>"),
        ("a.html", "{% if value|length > 3 and value is not None %}{{ value }}{% endif %}"),
        (
            "a.html",
            "{% with c=page.colour|lower %}<p class='{{ c }} {{ size|default:'wide' }}'>{{ value }}</p>{% endwith %}",
        ),
        ("a.jinja", "{% for _ in range(1) %}{{ value }}{% endfor %}"),
    ],
)
def test_text_that_every_visitor_sees_stays(templates, name, source, caplog):
    templates[name] = source
    assert shown(story(blocks.CharBlock(template=name), "Rye.")) == "Rye. Open."
    assert caplog.records == []


def test_a_link_to_a_chosen_page_keeps_its_address(templates, shop):
    templates["a.html"] = "<a href='{% pageurl value.to %}'>{{ value.text }}</a>"
    templates["a.html"] += "<a href='{% slugurl 'shop' %}'>Shop</a>"
    children = [("to", blocks.PageChooserBlock()), ("text", blocks.CharBlock())]
    value = story(blocks.StructBlock(children, template="a.html"), {"to": shop.pk, "text": "Buy"})
    assert [found.url for found in api.links(value)] == ["/shop/", "/shop/"]


@pytest.mark.parametrize(
    "tag", ["pageurl page", "fullpageurl page", "url 'nowhere' page.pk", "include page.template"]
)
def test_a_template_that_needs_its_page_stops_no_save(templates, home, tag):
    templates["blocks/framed.html"] = f"<a href='{{% {tag} %}}'>{{{{ value }}}}</a>"
    body = stream(("framed_text", "<p>Back.</p>"), ("line", "Open."))
    home.add_child(instance=StreamPage(title="A", body=body))
    assert StreamPage.objects.filter(summary="Open.", text="Open.").exists()


def test_what_is_not_known_shows_as_a_gap(templates):
    templates["a.html"] = "<p title='{{ page.title }}'>It costs {{ page.price }} euros.</p>"
    assert shown(story(blocks.CharBlock(template="a.html"))) == "It costs … euros. Open."


def test_a_block_that_is_left_out_makes_the_summary_truncated(templates):
    templates["a.html"] = locked_if("page.is_paid")
    assert api.summarize(story(blocks.CharBlock(template="a.html"))).truncated


def test_a_template_may_build_the_name_of_another(settings, tmp_path):
    (tmp_path / "icons").mkdir()
    (tmp_path / "icons/rye.svg").write_text("<svg></svg>")
    (tmp_path / "a.html").write_text('{% include "icons/"|add:value|add:".svg" %}{{ value }}.')
    engine = {"BACKEND": "django.template.backends.django.DjangoTemplates", "DIRS": [tmp_path]}
    settings.TEMPLATES = [engine]
    assert api.summarize(story(blocks.CharBlock(template="a.html"), "rye")) == "rye. Open."


def test_a_missing_template_is_the_programmers_error():
    with pytest.raises(TemplateDoesNotExist):
        api.summarize(story(blocks.CharBlock(template="missing.html")))


@pytest.mark.parametrize(
    ("library", "tag"), [("cache", "cache"), ("wagtail_cache", "wagtailcache")]
)
def test_the_sites_fragment_cache_is_left_alone(templates, library, tag):
    fragment = f"{{% {tag} 60 part %}}{{{{ value }}}}{{% end{tag} %}}"
    templates["a.html"] = f"{{% load {library} %}}{fragment}"
    assert render_to_string("a.html", {"value": "It works."}) == "It works."
    cache.clear()
    assert shown(story(blocks.CharBlock(template="a.html"))) == "Open."
    assert cache.get(make_template_fragment_key("part")) is None
