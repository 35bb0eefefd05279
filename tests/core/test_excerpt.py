import re

import pytest
import turbohtml
from hypothesis import given
from hypothesis import strategies as st
from markupsafe import Markup

from html_summary import strip_html, summarize, truncate_html
from html_summary.core.excerpt.tags import DEFAULT_TAGS
from tests.strategies import TAGS, assert_inert, documents, lengths


def letters(text):
    """A tag may part two words that the summary joins after a full-width stop."""
    return text.replace("。", "。 ").split()


@pytest.mark.parametrize(
    ("html", "length", "excerpt"),
    [
        ("<p>She wrote <em>bring warm boots</em>", 22, "<p>She wrote <em>bring warm…</em></p>"),
        (
            "<ul><li>Tea &amp; jam<li>Milk<li>Juice</ul>",
            17,
            "<ul><li>Tea &amp; jam</li><li>Milk…</li></ul>",
        ),
        ("<p>One.</p>\n<p><b>Twentytwo</b></p>", 9, "<p>One…</p>"),
        ("<div>a</div><div>b</div><table><td>c<td>d</table>", 99, "<p>a</p><p>b</p><p>c d</p>"),
        (
            "<p><img src=x></p><p>&nbsp;</p><p>a<br>b<br></p><p><b></b>c</p>",
            99,
            "<p>a<br>b</p><p>c</p>",
        ),
        ("<p>un<b>us</b>ual 10&nbsp;<i>km</i></p>", 99, "<p>un<b>us</b>ual 10&nbsp;<i>km</i></p>"),
        (
            "<pre><b>if</b> x:\n    y = 1\n</pre><p>z",
            99,
            "<pre><b>if</b> x:\n    y = 1</pre><p>z</p>",
        ),
        ("<pre><div>if x:</div><div>  y</div></pre>", 99, "<pre>if x:\n  y</pre>"),
        ("<pre>a\n  b\n  ccc</pre>", 5, "<pre>a\n  b…</pre>"),
        ("<p>2<sup>8</sup><sup><a href=#n>1</a></sup> <del>x</del>", 99, "<p>2⁸</p>"),
        ("<p>Teaser.</p><!--more--><p>Story.</p>", 99, "<p>Teaser.</p>"),
        ("<ol start=3 id=a style=b dir=rtl><li>a", 99, '<ol dir="rtl" start="3"><li>a</li></ol>'),
        (
            "<a href='#top'>a</a> <a href=mailto:a@b.c>b</a>",
            99,
            '<a href="#top">a</a> <a href="mailto:a@b.c">b</a>',
        ),
        ("<a href=' JaVa&#9;Script:x()' onclick=x()>a</a>", 99, "<a>a</a>"),
        ("<a href='java&shy;script:x()'>a</a><a href=data:,x>b</a>", 99, "<a>a</a><a>b</a>"),
        ("&lt;script&gt;<script>x()</script>", 99, "&lt;script&gt;"),
        ("<p>&zwj;<b>a</b></p>", 99, "<p>\u200d<b>a</b></p>"),
        ("<p>a</p><p>&shy;</p>", 99, "<p>a</p>"),
        ("<p>Anything</p>", 0, ""),
        (None, 99, ""),
    ],
)
def test_excerpt(html, length, excerpt):
    result = truncate_html(html, length)
    assert result == excerpt
    assert isinstance(result, Markup)


@pytest.mark.parametrize(
    ("html", "tags", "excerpt"),
    [
        ("<p>a <b>b</b></p><p>c</p>", ["b"], "a <b>b</b> c"),
        ("a<img src='data:image/png;base64,AAAA'>", ["img"], "a"),
        ("<xmp><b></xmp>", ["xmp"], "&lt;b&gt;"),
        ("<p>a <b>b</b></p><p>c</p>", [], "a b c"),
        (
            "<p>a<img src=/i.png alt=x onerror=x()></p>",
            "p, img",
            '<p>a<img alt="x" src="/i.png"></p>',
        ),
        (
            "<table><th><td>b</table>",
            ["table"],
            "<table><tbody><tr><th></th><td>b</td></tr></tbody></table>",
        ),
        ("<form action=/x>a<script>x()</script></form>", ["script", "form"], "a"),
    ],
)
def test_tags(html, tags, excerpt):
    assert truncate_html(html, tags=tags) == excerpt


def test_the_ellipsis_stays_text():
    assert truncate_html("<p>one two three</p>", 8, ellipsis=Markup("<b>")) == "<p>one&lt;b&gt;</p>"


def test_bad_tags():
    with pytest.raises(ValueError, match=r"tags must be element names.*<p>"):
        truncate_html("", tags=["<p>"])


@given(documents, lengths)
def test_is_inert_and_parses_back_unchanged(html, length):
    excerpt = truncate_html(html, length)
    assert_inert(excerpt, DEFAULT_TAGS)
    assert turbohtml.parse_fragment(excerpt).inner_html == excerpt


@given(documents, lengths, st.none() | st.sets(st.sampled_from([*TAGS, "br", "hr", "img"])))
def test_reads_as_the_summary(html, length, tags):
    excerpt = truncate_html(html, length, tags=tags)
    summary = summarize(html, length, separator=" ")
    if not re.search("<pre|<xmp|<th|https:", html):  # An excerpt keeps these.
        assert letters(strip_html(f"<wbr>{excerpt}")) == letters(summary)
        assert excerpt.truncated >= summary.truncated


@pytest.mark.parametrize(
    ("html", "excerpt"),
    [
        ("<li>a</li><li>b</li><dd>c</dd>", "<ul><li>a</li><li>b</li></ul><dl><dd>c</dd></dl>"),
        (
            "<a href=/a>a<table><td><a href=/b>b</a></table></a>",
            '<a href="/a">a</a><p><a href="/b">b</a></p>',
        ),
        ("<b><p>a</p><div>b</div></b>", "<p><b>a</b></p><p><b>b</b></p>"),
        ('<div style="direction:rtl">a</div>', '<p dir="rtl">a</p>'),
        (
            "<ol type=a><li value=3><a href=/ rel=ugc>a</a></ol>",
            '<ol type="a"><li value="3"><a href="/" rel="ugc">a</a></li></ol>',
        ),
        ("<div>a<p>b</p>c</div>", "<p>a</p><p>b</p><p>c</p>"),
        ("<h2><div>a</div><div>b</div></h2>", "<h2>a b</h2>"),
        ("<p>a<br><br><br>b</p>", "<p>a<br><br>b</p>"),
        ('<p style="white-space:pre-wrap">a\nb</p>', "<p>a<br>b</p>"),
        (
            "<div dir=rtl><p>a</p><ul><li>b</ul></div>",
            '<p dir="rtl">a</p><ul dir="rtl"><li>b</li></ul>',
        ),
        ("<span dir=rtl lang=fa>a</span> <span lang=en>b</span>", '<span dir="rtl">a</span> b'),
        (
            '<b style="font-weight:normal"><p>a <span style="font-weight:700;font-style:italic">b</span></p></b>',
            "<p>a <b><i>b</i></b></p>",
        ),
        (
            '<ol><li data-list="bullet">a</ol><ol><li data-list="ordered">b</ol>',
            "<ul><li>a</li></ul><ol><li>b</li></ol>",
        ),
        (
            "<ol><li data-list=ordered>a<li data-list=bullet>b<li data-list=bullet>c</ol>",
            "<ol><li>a</li></ol><ul><li>b</li><li>c</li></ul>",
        ),
        (
            "<ol><li data-list=ordered>a<li data-list=bullet class=ql-indent-1>b"
            "<li data-list=ordered class=ql-indent-2>c<li data-list=bullet class=ql-indent-1>d"
            "<li data-list=ordered>e</ol>",
            "<ol><li>a<ul><li>b<ol><li>c</li></ol></li><li>d</li></ul></li><li>e</li></ol>",
        ),
        (
            "<ul><li class=ql-indent-3>a<li>b<li class=ql-indent-3>c</ul>",
            "<ul><li>a</li><li>b<ul><li>c</li></ul></li></ul>",
        ),
        ("<p>a&nbsp;b&nbsp;<b>c</b>&nbsp;d&nbsp;e</p>", "<p>a b <b>c</b> d e</p>"),
        ("<table><tr><th>x<td>x</table><p>[gallery ids=1]<p>a", "<p>a</p>"),
    ],
)
def test_it_is_well_formed_and_looks_as_its_source_did(html, excerpt):
    assert truncate_html(html) == excerpt


@pytest.mark.parametrize(
    "html", ["<img src=i> a", "a <img src=i>b", "a<img src=i> b", "a <img src=i> b"]
)
def test_the_spaces_around_an_image_stay(html):
    assert truncate_html(html, tags="img") == html.replace("=i", '="i"')


def test_base_url_and_paragraphs():
    html = "<p><a href=b>a</a><img src=/i.png></p><p>More</p>"
    excerpt = truncate_html(html, paragraphs=1, tags="p a img", base_url="https://example.org/a/")
    assert (
        excerpt
        == '<p><a href="https://example.org/a/b">a</a><img src="https://example.org/i.png"></p>'
    )
    assert excerpt.truncated


def test_code_that_does_not_fit_leaves_room_for_prose():
    assert (
        truncate_html("<p>Run it.<pre>unbelievable</pre><p>Done", 15) == "<p>Run it.</p><p>Done</p>"
    )


@pytest.mark.parametrize(
    "html",
    [
        "<pre>a" + "\n" * 100_000 + " " * 100_000 + "b",
        f'<p><a href="/{"x" * 7000}">' + "<p>a" * 100,
        "<img src=a.png>" * 20_000 + "a",
        "<b><i>" * 200 + "<p>a" * 100,
        "<table>" + "<tr><td>" * 20_000 + "a",
    ],
    ids=["blank lines", "reopened address", "images", "nesting", "cells"],
)
def test_its_size_is_bounded_by_its_length(html):
    excerpt = truncate_html(html, tags=[*DEFAULT_TAGS, "img", "table"])
    assert len(excerpt) < 45_000
    assert strip_html(excerpt).split() == summarize(html, separator=" ").split()


@given(documents, st.none() | st.sets(st.sampled_from([*TAGS, "br", "hr", "img", "dd", "dl"])))
def test_it_stays_inside_whatever_it_is_put_in(html, tags):
    excerpt = truncate_html(html, 90, tags=tags)
    card = f"<ul><li><div>{excerpt}</div><i>end</i></li></ul>"
    assert turbohtml.parse_fragment(card).inner_html == card


@pytest.mark.parametrize(
    ("html", "tags", "truncated"),
    [
        ("<p>One two", None, False),
        (f"<p>{'word ' * 99}", None, True),
        ("<p>Teaser.</p><!--more--><p>Story.</p>", None, True),
        ("<p>Run:<pre>make</pre>", None, False),
        ("<p>Run:<pre>make</pre>", "p", True),
        ("<p>A.<img src=a.jpg>", None, True),
        ("<p>A.<img src=a.jpg>", "+img", False),
        ("<p>A.</p><!--more--><img src=a.jpg>", "+img", True),
        ("<p>A.<video poster=a.jpg></video>", "+img", True),
        ("<p>A.<img src=a.gif width=1>", None, False),
        ("<p>A.<table><tr><th>a<td>b</table>", "+img", True),
        ("<p>A.<table><tr><th>a<td>b</table>", "+img,+table", False),
    ],
    ids=range(12),
)
def test_truncated_is_true_if_any_of_the_story_is_missing(html, tags, truncated):
    assert truncate_html(html, tags=tags).truncated is truncated


@pytest.mark.parametrize(
    ("html", "length", "excerpt"),
    [
        ("<h1>Title</h1><p>https://a.org/?b=1&c=2</p>", 99, "<p>https://a.org/?b=1&amp;c=2</p>"),
        (
            '<a href="https://a.org/b.c?d=1&e.f=2#g">a</a>',
            99,
            '<a href="https://a.org/b.c?d=1&amp;e.f=2#g">a</a>',
        ),
        ("<p>Prices:<table><tr><th>a<td>b</table><p>Next", 99, "<p>Prices: …</p><p>Next</p>"),
        (
            "<ol start=5><div><li>a</div><div><li>b</div></ol>",
            99,
            '<ol start="5"><li>a</li><li>b</li></ol>',
        ),
        (
            "<ol><li>a<li style=list-style:none>b<li>c</ol>",
            99,
            '<ol><li>a</li></ol><ul><li>b</li></ul><ol><li value="3">c</li></ol>',
        ),
        ("<p>It was <i class=spoiler>x</i> after all", 99, "<p>It was … after all</p>"),
        ("<p><i class=spoiler>x</i> <b>dies</b>", 99, "<p>… <b>dies</b></p>"),
        (
            "<ol reversed><li>Elm<li>Oak<li>Ash</ol>",
            9,
            '<ol reversed="" start="3"><li>Elm</li><li>Oak…</li></ol>',
        ),
        (
            "<ol><li>a<li><img src=a.jpg><li>c<li>d</ol>",
            99,
            '<ol><li>a</li><li value="3">c</li><li>d</li></ol>',
        ),
        ('<ol style="list-style-type:upper-roman"><li>a</ol>', 99, '<ol type="I"><li>a</li></ol>'),
    ],
)
def test_it_says_only_what_its_source_does(html, length, excerpt):
    assert truncate_html(html, length) == excerpt


def test_a_picture_has_the_address_that_first_image_gives():
    html = '<p><em>A</em><img src="/loading.gif" data-src="/lake.jpg" alt=""></p>'
    assert truncate_html(html, tags="+img") == '<p><em>A</em><img alt="" src="/lake.jpg"></p>'
