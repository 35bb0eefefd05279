"""Each feature, through each interface, beside what users would pick instead.

A contestant takes the documents, does its untimed set-up, and returns the job to time.
"""

import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import html2text
import inscriptis
import jinja2
import tantivy
import trafilatura
import yake_rust
from bs4 import BeautifulSoup
from django.contrib import admin
from django.contrib.auth.models import User
from django.template import Context, Template
from django.test import RequestFactory
from django.utils.html import strip_tags
from django.utils.text import Truncator
from resiliparse.extract.html2text import extract_plain_text

import html_summary as ours
from html_summary.admin import summary_column

from .models import Plain, Summarised, Tagged

Contestant = Callable[[list[str]], Callable[[], object]]
_YAKE = yake_rust.Yake(language="en", ngrams=3)
_FILES = TemporaryDirectory()


def python(function: Callable[[str], object]) -> Contestant:
    return lambda documents: lambda: list(map(function, documents))


def given(convert, contestant: Contestant) -> Contestant:
    return lambda documents: contestant(list(map(convert, documents)))


def _loop(expression: str) -> str:
    return "{% for v in documents %}{{ " + expression + " }}{% endfor %}"


def django(expression: str, rows=lambda documents: lambda: documents) -> Contestant:
    template = Template("{% load html_summary %}" + _loop(expression))

    def contestant(documents):
        load = rows(documents)
        return lambda: template.render(Context({"documents": load()}))

    return contestant


def jinja(expression: str) -> Contestant:
    environment = jinja2.Environment(
        extensions=["html_summary.jinja.HtmlSummaryExtension"], autoescape=True
    )
    template = environment.from_string(_loop(expression))
    return lambda documents: lambda: template.render(documents=documents)


def _fill(model, documents: list[str]) -> None:
    model.objects.all().delete()
    model.objects.bulk_create(model(body=html) for html in documents)


def table(model, *deferred: str):
    def rows(documents):
        _fill(model, documents)
        return lambda: model.objects.defer(*deferred)

    return rows


def saving(model, prepare=lambda html: {}) -> Contestant:
    return python(lambda html: model.objects.create(body=html, **prepare(html)))


def change_list(column) -> Contestant:
    model_admin = admin.ModelAdmin(Plain, admin.site)
    model_admin.list_display = ["id", column]
    request = RequestFactory().get("/")
    request.user = User(is_superuser=True, is_staff=True)

    def contestant(documents):
        _fill(Plain, documents)
        return lambda: model_admin.changelist_view(request).render()

    return contestant


def command(*arguments: str) -> Contestant:
    """One process for one document, so that start-up counts."""

    def contestant(documents):
        path = Path(_FILES.name, "page.html")
        path.write_text(documents[0], "utf-8")

        def job():
            with path.open("rb") as file:
                subprocess.run(
                    [sys.executable, *arguments], stdin=file, capture_output=True, check=True
                )

        return job

    return contestant


def django_summary(html: str) -> str:
    return Truncator(strip_tags(html)).chars(200)


def resiliparse(html: str) -> str:
    return extract_plain_text(html, list_bullets=False, alt_texts=False)


def soup(html: str) -> BeautifulSoup:
    return BeautifulSoup(html, "lxml")


def highlighter(query: str) -> Callable[[str], str]:
    """Tantivy's, which stems as we do. It takes text, so resiliparse goes first."""
    schema = tantivy.SchemaBuilder().add_text_field("text", tokenizer_name="en_stem").build()
    index = tantivy.Index(schema)
    writer = index.writer(num_threads=1)
    writer.add_document(tantivy.Document(text=query))
    writer.commit()
    index.reload()
    parsed = index.parse_query(query, ["text"])
    generator = tantivy.SnippetGenerator.create(index.searcher(), parsed, schema, "text")
    generator.set_max_num_chars(200)
    return lambda html: generator.snippet_from_doc(
        tantivy.Document(text=resiliparse(html))
    ).to_html()


# The feature and its interface, the peer, our contestant and theirs.
RACES: list[tuple[str, str, Contestant, Contestant]] = [
    (
        "summary, Python",
        "resiliparse, sliced",
        python(ours.summarize),
        python(lambda html: " ".join(resiliparse(html)[:400].split())[:200]),
    ),
    (
        "summary, Django",
        "striptags, truncatechars",
        django("v|html_summary"),
        django("v|striptags|truncatechars:200"),
    ),
    (
        "summary, Jinja2",
        "striptags, truncate",
        jinja("v|html_summary"),
        jinja("v|striptags|truncate(200)"),
    ),
    (
        "summary, admin list",
        "strip_tags, Truncator",
        change_list(summary_column("body")),
        change_list(lambda row: django_summary(row.body)),
    ),
    (
        "summary, command line",
        "trafilatura's command",
        command("-m", "html_summary", "summary", "-"),
        command("-c", "from trafilatura.cli import main; main()"),
    ),
    ("text, Python", "resiliparse", python(ours.strip_html), python(resiliparse)),
    ("text, Django", "striptags", django("v|strip_html"), django("v|striptags")),
    ("text, Jinja2", "striptags", jinja("v|strip_html"), jinja("v|striptags")),
    (
        "word count, Django",
        "striptags, wordcount",
        django("v|word_count"),
        django("v|striptags|wordcount"),
    ),
    (
        "SummaryField, list",
        "striptags, truncatechars",
        django("v.summary", table(Summarised, "body")),
        django("v.body|striptags|truncatechars:200", table(Plain)),
    ),
    (
        "SummaryField, list",
        "our own filter",
        django("v.summary", table(Summarised, "body")),
        django("v.body|html_summary", table(Plain)),
    ),
    (
        "SummaryField, save",
        "strip_tags, Truncator",
        saving(Summarised),
        saving(Plain, lambda html: {"note": django_summary(html)}),
    ),
    (
        "KeywordsField, list",
        "our own filter",
        django("v.tags", table(Tagged, "body")),
        django("v.body|keywords", table(Plain)),
    ),
]
_QUERY, _SITE = "lighthouse keepers", "https://example.org/"
# The feature, our function, its filter and their argument; then the peer and its function.
_OTHER_FEATURES = [
    (
        ("keywords", ours.keywords, "keywords", 10),
        ("resiliparse, yake-rust", lambda html: _YAKE.get_n_best(resiliparse(html), n=10)),
    ),
    (
        ("excerpt", ours.truncate_html, "truncate_html", 200),
        ("truncatechars_html", lambda html: Truncator(html).chars(200, html=True)),
    ),
    (
        ("snippet", ours.snippet, "html_snippet", _QUERY),
        ("resiliparse, Tantivy", highlighter(_QUERY)),
    ),
    (("mail", ours.email_text, "email_text", _SITE), ("html2text", html2text.html2text)),
    (("mail", ours.email_text, "email_text", _SITE), ("inscriptis", inscriptis.get_text)),
    (
        ("reading time", ours.reading_time, "reading_time", 230),
        ("strip_tags, split", lambda html: len(strip_tags(html).split()) / 230),
    ),
    (
        ("first image", ours.first_image, "first_image", _SITE),
        ("BeautifulSoup, lxml", lambda html: soup(html).find("img")),
    ),
    (
        ("links", ours.links, "html_links", _SITE),
        (
            "BeautifulSoup, lxml",
            lambda html: [(a["href"], a.text) for a in soup(html)("a", href=True)],
        ),
    ),
    (
        ("select", ours.select, "html_select", "p em"),
        ("BeautifulSoup, lxml", lambda html: list(map(str, soup(html).select("p em")))),
    ),
]
for (feature, function, name, argument), (peer, by_peer) in _OTHER_FEATURES:
    theirs = python(by_peer)
    RACES += [
        (
            f"{feature}, Python",
            peer,
            python(lambda html, f=function, a=argument: f(html, a)),
            theirs,
        ),
        (f"{feature}, Django", peer, django(f"v|{name}:{argument!r}"), theirs),
        (f"{feature}, Jinja2", peer, jinja(f"v|{name}({argument!r})"), theirs),
    ]
RACES.append(
    (
        "read_page and summary, Python",
        "trafilatura",
        python(lambda html: ours.summarize(ours.read_page(html.encode()).article)),
        python(lambda html: trafilatura.extract(html.encode())),
    )
)


def with_a_match(html: str) -> str:
    return f"{html}<p>The last keeper left the lighthouse in May.</p>"


def card_by_peers(html: str) -> object:
    picture, text = soup(html).find("img"), strip_tags(html)
    tags = _YAKE.get_n_best(resiliparse(html), n=5)
    return picture, Truncator(text).chars(200), len(text.split()) / 230, tags


RACES += [
    (
        "snippet that matches, Python",
        "resiliparse, Tantivy",
        given(with_a_match, python(lambda html: ours.snippet(html, _QUERY))),
        given(with_a_match, python(highlighter(_QUERY))),
    ),
    (
        "a page of cards, Django",
        "BeautifulSoup, Django, yake-rust",
        django("v|first_image }}{{ v|html_summary }}{{ v|reading_time }}{{ v|keywords:5"),
        python(card_by_peers),
    ),
]
