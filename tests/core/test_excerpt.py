import pytest
import turbohtml
from hypothesis import given
from hypothesis import strategies as st
from markupsafe import Markup

from html_summary import strip_html, summarize, truncate_html
from html_summary.core.excerpt.tags import DEFAULT_TAGS
from tests.strategies import TAGS, assert_inert, documents, lengths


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
        ("<p>&zwj;<b>a</b></p>", 99, "<p><b>\u200da</b></p>"),
        ("<p>a</p><p>&shy;</p>", 99, "<p>a</p>"),
        ("<p>Anything</p>", 0, ""),
        (None, 99, ""),
    ],
)
def test_excerpt(html, length, excerpt):
    result = truncate_html(html, length)
    assert (result, result.truncated) == (excerpt, summarize(html, length, separator=" ").truncated)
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
    if "<pre" not in html and "<xmp" not in html:
        assert strip_html(excerpt).split() == strip_html(summary).split()
