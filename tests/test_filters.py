import asyncio
import logging
import os
import pickle
import re
import subprocess
import sys
from html import unescape

import jinja2
import pytest
import turbohtml
from django.contrib.auth.models import Group
from django.core import checks
from django.template import Context, Template, TemplateSyntaxError, engines
from django.test import override_settings
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext_lazy
from hypothesis import given
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from html_summary.filters import FILTERS
from html_summary.templatetags.html_summary import register
from tests.strategies import documents

EXTENSION = "html_summary.jinja.HtmlSummaryExtension"
HTML = '<p>Tom &amp; Jo say &lt;i&gt;"hi"&lt;/i&gt;, it\'s &amp;copy;</p>'
TEXT = 'Tom & Jo say <i>"hi"</i>, it\'s &copy;'
OWLS = "<h2>Owls</h2><p>hunt at night near barns</p>"
TOPICS = "It is R&amp;D. It is R&amp;D. It is R&amp;D. It is the barn owl, the barn owl, and moss."


def django(source, **values):
    return Template("{% load html_summary %}" + source).render(Context(values))


def jinja(source, autoescape=True, **values):
    environment = jinja2.Environment(extensions=[EXTENSION], autoescape=autoescape)
    return environment.from_string(source).render(values)


def shown(output):
    assert not set(output) & set("<>\"'")
    return unescape(output)


class RichText:
    def __html__(self):
        return HTML


@pytest.mark.parametrize("name", ["html_summary", "strip_html"])
@pytest.mark.parametrize(
    "value", [HTML, mark_safe(HTML), Markup(HTML), gettext_lazy(HTML), HTML.encode(), RichText()]
)
def test_escaped_exactly_once(name, value):
    use = "{{ v|NAME }}"
    for source in [
        use,
        "{{ v|NAME|escape|linebreaksbr }}",
        "{{ v|NAME|NAME|as_text }}",
        "{% autoescape off %}" + use + "{% endautoescape %}",
    ]:
        assert shown(django(source.replace("NAME", name), v=value)) == TEXT
    for source in [
        use,
        "{{ v|NAME|e|trim }}",
        "{{ v|NAME|trim|as_text }}",
        "{{ [v]|map('NAME')|join }}",
    ]:
        assert shown(jinja(source.replace("NAME", name), v=value)) == TEXT
    assert shown(jinja(use.replace("NAME", name), False, v=value)) == TEXT


@pytest.mark.parametrize("letter", "eéя🦉")
@pytest.mark.parametrize("render", [django, jinja])
def test_the_entities_are_the_same_in_any_script(render, letter):
    output = render("{{ v|strip_html }}", v=f"{letter} &amp;lt; &lt;>\"'")
    assert output == f"{letter} &amp;lt; &lt;&gt;&quot;&#x27;"


@given(documents)
def test_no_text_filter_gives_live_markup(html):
    for name in ("html_summary", "strip_html"):
        block = f"{{% filter {name} %}}{{{{ v|safe }}}}{{% endfilter %}}"
        outputs = [django(block, v=html), jinja(block, v=html), jinja(block, False, v=html)]
        assert set(map(shown, outputs)) == {register.filters[name](html).text}


@pytest.mark.parametrize("name", ["html_summary", "strip_html", "keywords", "truncate_html"])
@pytest.mark.parametrize("render", [django, jinja])
def test_none_and_a_missing_name_are_empty(name, render):
    assert render(f"{{{{ v|{name} }}}}{{{{ missing|{name} }}}}", v=None) == ""


@pytest.mark.parametrize(
    ("source", "value", "output"),
    [
        ('{{ v|html_summary:"15" }}', OWLS, "Owls · hunt at…"),
        ("{{ v|html_summary }}", 12.5, "12.5"),
        (
            '{% html_summary v 12 ellipsis="<" skip="h2" as s %}{{ s }} {{ s.truncated }}',
            OWLS,
            "hunt at&lt; True",
        ),
        (
            '{% html_summary v separator="<" paragraphs=1 %}',
            OWLS + "x",
            "Owls&lt;hunt at night near barns",
        ),
        ("{{ v|word_count }} {{ v|reading_time }} {{ v|reading_time:2 }}", OWLS, "6 1 3"),
        (
            "{% first_image v 'https://a.org' as i %}{{ i.url }} {{ i.alt }} {{ i.width }}",
            "<img src=?a&b alt='<' width=99>",
            "https://a.org/?a&amp;b &lt; 99",
        ),
        (
            "{% autoescape off %}{{ v|email_text }}|{{ v|email_text|as_text }}{% endautoescape %}",
            "<blockquote>a",
            "&gt; a|> a",
        ),
        (
            "{{ v|keywords|pluralize }} {{ v|keywords:2|safeseq|join:'/' }}",
            TOPICS,
            "s R&amp;D/barn owl",
        ),
        (
            "{{ v|keywords:2|lower }}|{{ v|keywords:2|linebreaksbr }}",
            TOPICS,
            "r&amp;d, barn owl|R&amp;D, barn owl",
        ),
        ("{% filter as_text %}{{ v }}{% endfilter %}{{ v|as_text }}", "<b>", "&lt;b&gt;&lt;b&gt;"),
        (
            "{{ v|html_summary|as_text|safe }}{{ v|html_summary|as_text|escape }}",
            "&lt;b&gt;",
            "&lt;b&gt;&lt;b&gt;",
        ),
        ("{{ v|strip_html|html_summary }}", "<h2>A &amp; B</h2><li>C<li>D", "A &amp; B · C · D"),
        ("{{ v|strip_html|as_text|strip_html }}", "<h1>&lt;A</h1><li>C<li>D", "&lt;A\n\nC\nD"),
        ("{% html_summary v words=2 %}", OWLS, "Owls · hunt…"),
        (
            "{{ v|html_summary|as_text|upper }} {{ v|strip_html|as_text|length }}",
            "a&amp;b",
            "A&amp;B 3",
        ),
        ("{{ v|keywords }}", TOPICS, "R&amp;D, barn owl, moss"),
        ("{% for k in v|keywords:2 %}[{{ k }}]{% endfor %}", TOPICS, "[R&amp;D][barn owl]"),
        ('{{ v|keywords|join:"/" }} {{ v|keywords|length }}', TOPICS, "R&amp;D/barn owl/moss 3"),
        ('{{ v|keywords|slice:":2" }} {{ v|keywords|last }}', TOPICS, "R&amp;D, barn owl moss"),
        ("{{ v|keywords|as_text|truncatechars:5 }}", TOPICS, "R&amp;D,…"),
        ('{% if "R&D" in v|keywords and "owl" not in v|keywords %}y{% endif %}', TOPICS, "y"),
        ('{% keywords v 2 max_words=1 stop_words="R&D,barn,moss" as k %}{{ k.0 }}', TOPICS, "owl"),
        ("{% for k in v|keywords %}x{% empty %}none{% endfor %}", "", "none"),
        ("{{ v|truncate_html:12 }}", OWLS, "<h2>Owls</h2><p>hunt…</p>"),
        ('{% truncate_html v 12 tags="p" %}', OWLS, "<p>Owls</p><p>hunt…</p>"),
        ("{% with e=v|truncate_html:9 %}{{ e.truncated }}{% endwith %}", OWLS, "True"),
        ("{{ v|truncate_html|as_text }}", "<b>a</b> &amp; b", "a &amp; b"),
        ('{% html_snippet v "NIGHT" 12 %}', OWLS, "…<mark>night</mark> near…"),
        ('{{ v|html_select:"p" }}', "<p>a</p>", "&lt;p&gt;a&lt;/p&gt;"),
        (
            '{{ v|html_select:"b,td"|html_summary }}',
            "<table><td>1<td>2</table><b>a</b><b>b</b>",
            "1 · 2 · a b",
        ),
        (
            '{% html_links v "https://a.org" external=True as found %}{{ found.0.url }}',
            "<a href=/x>x</a><a href=//b.org>y</a>",
            "https://b.org/",
        ),
    ],
)
def test_django(source, value, output):
    assert django(source, v=value) == output


@pytest.mark.parametrize(
    ("source", "value", "output"),
    [
        ('{{ v|html_summary(length=15, ellipsis="...") }}', OWLS, "Owls · hunt..."),
        ("{{ (v|html_summary(9)).truncated }} {{ (v|html_summary).text|length }}", OWLS, "True 31"),
        (
            "{{ v|keywords }}|{{ v|keywords(2)|join('/') }}",
            TOPICS,
            "R&amp;D, barn owl, moss|R&amp;D/barn owl",
        ),
        (
            "{{ (v|keywords)[1:] }}|{{ v|keywords|first }}|{{ v|keywords|last }}",
            TOPICS,
            "barn owl, moss|R&amp;D|moss",
        ),
        (
            "{{ v|keywords|map('as_text')|list|tojson }}",
            TOPICS,
            '["R\\u0026D", "barn owl", "moss"]',
        ),
        ("{{ v|keywords(1)|lower }}|{{ v|keywords|length }}", TOPICS, "r&amp;d|3"),
        ("{{ v|truncate_html(12, tags=['p']) }}", OWLS, "<p>Owls</p><p>hunt…</p>"),
        (
            "{% set s|html_summary|as_text %}{{ v|safe }}{% endset %}{{ s }}",
            "&lt;b&gt;",
            "&lt;b&gt;",
        ),
        (
            "{{ v|word_count }} {{ (v|first_image).alt }} {{ v|email_text }}",
            "<img src=a alt='<'>&amp; b",
            "1 &lt; &amp; b",
        ),
        ("{{ v|html_snippet(missing, 12) }}", OWLS, "Owls · hunt…"),
        ("{{ v|html_select('p') }}", "<p>a</p>", "&lt;p&gt;a&lt;/p&gt;"),
    ],
)
def test_jinja(source, value, output):
    assert jinja(source, v=value) == output


def test_links_are_safe_with_autoescape_off():
    html = "<a href='/\"><script>' rel='\"'>&lt;b&gt;</a>"
    loop = "{% for l in v|html_links %}{{ l.url }} {{ l.text }} {{ l.rel }}{% endfor %}"
    off = "{% autoescape off %}" + loop + "{% endautoescape %}"
    assert shown(jinja(loop, False, v=html)) == shown(django(off, v=html)) == '/"><script> <b> "'


@pytest.mark.parametrize("name", ["html_summary", "strip_html", "truncate_html"])
def test_each_engine_gets_its_own_type(name):
    for_jinja = jinja2.Environment(extensions=[EXTENSION]).call_filter(name, TOPICS)
    for_django = register.filters[name](TOPICS)
    assert (isinstance(for_jinja, Markup), isinstance(for_jinja, SafeString)) == (True, False)
    assert (isinstance(for_django, Markup), isinstance(for_django, SafeString)) == (False, True)
    for result in (for_jinja, for_django):
        assert register.filters["as_text"](result).startswith("It is R&D.")
        assert list(pickle.loads(pickle.dumps(result))) == list(result)


def test_jinja_sandboxed_async_and_strict():
    environment = ImmutableSandboxedEnvironment(
        extensions=[EXTENSION], enable_async=True, undefined=jinja2.StrictUndefined
    )
    template = environment.from_string(
        "{{ (v|html_summary(9)).text }} {% for k in v|keywords(1) %}{{ k }}{% endfor %}"
    )
    assert asyncio.run(template.render_async(v="The owl is in it")) == "The owl… owl"
    with pytest.raises(jinja2.UndefinedError):
        asyncio.run(template.render_async())


def test_jinja_without_django():
    code = f"""
import sys, jinja2
environment = jinja2.Environment(extensions=[{EXTENSION!r}])
environment.policies["html_summary"] = {{"LENGTH": 8, "ELLIPSIS": "~"}}
print(environment.from_string("{{{{ v|html_summary }}}}").render(v={OWLS!r}), "django" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "Owls~ False\n"


def test_jinja_with_django_imported_but_not_set_up():
    code = f"""
import html_summary.fields, jinja2
print(jinja2.Environment(extensions=[{EXTENSION!r}]).from_string("{{{{ v|html_summary }}}}").render(v="a"))
"""
    environment = {k: v for k, v in os.environ.items() if k != "DJANGO_SETTINGS_MODULE"}
    assert (
        subprocess.check_output([sys.executable, "-c", code], text=True, env=environment) == "a\n"
    )


def test_an_overlay_has_its_own_policy_and_an_environment_can_be_pickled():
    environment = pickle.loads(pickle.dumps(jinja2.Environment(extensions=[EXTENSION])))
    overlay = environment.overlay()
    overlay.policies = {"html_summary": {"LENGTH": 10, "SEPARATOR": "/"}}
    rendered = [
        each.from_string("{{ v|html_summary }}").render(v=OWLS) for each in (overlay, environment)
    ]
    assert rendered == ["Owls/hunt…", "Owls · hunt at night near barns"]


def test_the_setting_is_read_when_used_and_governs_both_engines(settings):
    source = "{{ v|html_summary }} {{ v|truncate_html }}"
    templates = [
        engines["django"].from_string("{% load html_summary %}" + source),
        engines["jinja2"].from_string(source),
    ]
    settings.HTML_SUMMARY = {"LENGTH": "9", "ELLIPSIS": "~", "SKIP": "h2"}
    assert {template.render({"v": OWLS}) for template in templates} == {"hunt at~ <p>hunt at~</p>"}
    assert (
        django('{% html_summary v 4 ellipsis="" skip="" %}|{{ v|html_summary:0 }}', v=OWLS)
        == "Owls|"
    )


def test_an_overridden_setting_counts_at_once():
    assert django("{{ 'a b c'|html_summary }}") == "a b c"
    with override_settings(HTML_SUMMARY={"LENGTH": 2}):
        assert django("{{ 'a b c'|html_summary }}") == "a…"
    assert django("{{ 'a b c'|html_summary }}") == "a b c"


@pytest.mark.parametrize("name", ["html_summary", "truncate_html"])
def test_words_are_not_limited_by_the_sites_length(name, settings):
    settings.HTML_SUMMARY = {"LENGTH": 5}
    words = "one two three four"
    assert (
        django(f"{{% {name} v words=3 %}}|{{% {name} v 9 words=3 %}}", v=words)
        == "one two three…|one two…"
    )
    assert jinja(f"{{{{ v|{name}(words=3) }}}}", v=words) == "one two three…"


@pytest.mark.parametrize("function", FILTERS, ids=lambda function: function.__name__)
def test_the_example_in_each_filters_docstring(function):
    source, output = re.findall("``(.*?)``", function.__doc__)
    assert django(source) == output


def test_django_refuses_an_unknown_option_when_it_compiles():
    with pytest.raises(TemplateSyntaxError, match="lenght"):
        Template("{% load html_summary %}{% html_summary v lenght=3 %}")


@pytest.mark.parametrize("name", ["strip_html", "word_count", "keywords", "email_text"])
def test_each_reader_takes_skip(name):
    html, without = (
        "<p>Owls hunt.</p><pre>make owls clean</pre><p class=ad>Buy soap",
        "<p>Owls hunt.",
    )
    assert django(f'{{% {name} v skip="pre, .ad" %}}', v=html) == django(
        f"{{{{ v|{name} }}}}", v=without
    )
    assert jinja(f'{{{{ v|{name}(skip="pre, .ad") }}}}', v=html) == jinja(
        f"{{{{ v|{name} }}}}", v=without
    )


@pytest.mark.django_db
def test_a_queryset_and_a_generator_give_their_items():
    Group.objects.bulk_create([Group(name="<b>One</b>"), Group(name="Two")])
    assert django("{{ v|html_summary }}", v=Group.objects.order_by("name")) == "One · Two"
    assert jinja("{{ v|select|html_summary }}", v=["<p>One", "", "a<b"]) == "One a&lt;b"


@pytest.mark.parametrize(
    "attributes",
    [
        'href="https://e.org/onmouseover=alert(1)//"',
        'href="https://e.org/a%2Fonclick%3Dalert(1)//"',
        'href="https://e.org/#/style=color:red"',
        'href="/a" title="see www.e.org/onclick=alert(1)// now"',
        'title="onclick=alert(1).com"',
    ],
)
def test_urlize_after_an_excerpt_makes_no_live_attribute(attributes):
    html = f"<a {attributes}>hi</a>"
    for output in (
        django("{{ v|truncate_html|urlize }}", v=html),
        jinja("{{ v|truncate_html|urlize }}", v=html),
    ):
        [link] = turbohtml.parse_fragment(output).select("*")
        assert dict(link.attrs) == dict(turbohtml.parse_fragment(html)[0].attrs)


@pytest.mark.parametrize(
    ("setting", "code", "words"),
    [
        ([], "E001", "must be a dict"),
        ({"LENGHT": 1}, "E001", "'LENGHT'; its keys are LENGTH, ELLIPSIS, SEPARATOR, SKIP"),
        ({"LENGTH": "long"}, "E002", "'long'"),
        ({"ELLIPSIS": None}, "E002", "must be text"),
        ({"SKIP": "p >"}, "E002", "'p >'"),
    ],
)
def test_the_system_check(settings, setting, code, words):
    settings.HTML_SUMMARY = setting
    [error] = [
        each for each in checks.run_checks(databases=[]) if each.id.startswith("html_summary")
    ]
    assert (error.id, words in error.msg) == (f"html_summary.{code}", True)


def test_a_bad_option_raises_in_a_template():
    with pytest.raises(ValueError, match="'lots'"):
        django('{{ v|html_summary:"lots" }}', v=OWLS)
    with pytest.raises(ValueError, match="'lots'"):
        jinja('{{ v|html_summary("lots") }}', v=OWLS)


@pytest.mark.parametrize(
    "use",
    [
        "html_summary",
        "strip_html",
        "keywords",
        "truncate_html",
        'html_snippet:"x"',
        'html_select:"p"',
        "html_links|join:''",
        "email_text",
        "word_count|default:''",
    ],
)
def test_past_a_limit_a_filter_warns_once_and_is_empty(use, caplog):
    assert django(f"[{{{{ v|{use} }}}}]", v="<div>" * 600 + "x") == "[]"
    [(logger, level, message)] = caplog.record_tuples
    assert (logger, level, "500 levels" in message) == ("html_summary", logging.WARNING, True)
