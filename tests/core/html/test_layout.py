from xml.etree import ElementTree

import pytest
from hypothesis import given
from markupsafe import escape

from html_summary import strip_html, summarize
from html_summary.core.html.parsing import parse
from html_summary.core.story.blocks import all_text
from tests.strategies import documents


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<h2>Title</h2><p>One.</p>Two", "Title\n\nOne.\n\nTwo"),
        ("<div>a</div><div><div>b</div></div>c", "a\nb\nc"),
        ("<div>a<p>b</p>c</div><div>d</div>", "a\n\nb\n\nc\nd"),
        ("a <br> b<br><br>c<br><br><br><br>d", "a\nb\n\nc\n\nd"),
        ("<div>a</div><div><br></div><div>b</div>", "a\n\nb"),
        ("<div>a</div><p> <img src=x> </p><div>b</div><h2></h2>c", "a\n\nb\n\nc"),
        ("<div>a</div><h1>b<p>c</p>d</h1>e", "a\n\nb\n\nc\n\nd\n\ne"),
        ("Bring:<ol start=4><li>rope<ul><li>long</ul><li>chalk</ol>", "Bring:\nrope\nlong\nchalk"),
        ("<table><caption>Fares<tr><th>A<th>Long<tr><td>1<td>2</table>", "Fares\nA Long\n1 2"),
        ("<tr><td>Yes</td><td>12</td></tr><tr><td>No", "Yes 12\nNo"),
        ("<td>a</td>b<td>c</td>d<td hidden>x</td>e", "a b c de"),
        ("<td>a<pre><table><td>b", "a\n\nb"),
        ("<blockquote>a<br>b</blockquote><center>c</center>d", "a\nb\nc\nd"),
        ("<a><div>a</div>b</a>c<div><span><img></span></div>d", "a\nbc\nd"),
        ("<p>a</p><pre>if x:\n    y\n\n\n<b>z</b></pre>b", "a\n\nif x:\n    y\n\n\nz\n\nb"),
        ("<pre>a<br> b<div>c</div>d<pre>e</pre></pre>", "a\n b\nc\nd\ne"),
        ("<pre>a <!-- -->b</pre>", "a b"),
        ("a<pre>\u200d</pre>", "a"),
        ("<PRE>a\r\n b\x07</PRE>", "a\n b"),
        ("<p><b>W</b>inter,<i> mild </i>\n too</p>", "Winter, mild too"),
        ("10&nbsp;km a&nbsp; b &nbsp;c&nbsp;&nbsp;d&nbsp;", "10\xa0km a b c d"),
        ("<p>a</p><p>&nbsp;</p><p>&#8203;</p><div>&nbsp;</div><p>b</p>", "a\n\nb"),
        ("<div>a&nbsp;</div><div>&nbsp; b</div><p>&nbsp;c &nbsp;</p>d", "a\nb\n\nc\n\nd"),
        ("<p>a</p><p>&shy;</p><p>\u3000</p><p>b\u3000&nbsp;c</p>", "a\n\nb c"),
        ("a&nbsp;&shy;b c&nbsp;&shy; d", "a\xa0b c d"),
        ("a &#847; b", "a b"),
        ("a\u200c b \u200cc&nbsp;\u200c d", "a\u200c b \u200cc d"),
        pytest.param("a\u200c" * 600 + " \u200c b", "a\u200c" * 600 + " b", id="many joiners"),
        ("a\u3000b\u2003c\vd", "a b c d"),
        ("\ufeffStra&shy;ße\x08\x9f\ud800\uffff خانه\u200cها", "Straße خانه\u200cها"),
        ("&lt;b&gt; &amp;amp; &#146; a < b &widget;", "<b> &amp; ’ a < b &widget;"),
        ("2<sup>8</sup> H<sub>2</sub>O 10<sup>-3</sup> Ca<sup>2+</sup>", "2⁸ H₂O 10⁻³ Ca²⁺"),
        ("10<sup>–3</sup> 2<sup>1/2</sup>", "10⁻³ 2¹/²"),
        ("\ufeff<!--StartFragment--><tr><td>12<td>7", "12 7"),
        ("O(2<sup>n</sup>) e<sup>−<i>x</i></sup> 3<sup>2k+1</sup>", "O(2ⁿ) e⁻ˣ 3²ᵏ⁺¹"),
        ("2<sup>e</sup> M<sup>me</sup> a<sup>min</sup> NO<sub>x</sub>", "2e Mme amin NOx"),
        ("1<sup>st</sup> x<sup>[1]</sup>", "1st x[1]"),
        ("I <img alt='💚'> it<img alt='A dog'><img alt='é'> <img alt='1️⃣'>", "I 💚 it 1️⃣"),
        ("<del>20</del><ins>30</ins> <s>$9</s><b><i>$</i>8</b> 7<s>6</s>", "20 30 $9 $8 7 6"),
        (
            '<p><i style="text-decoration:line-through">20€</i>30€ <s>5</s>, 6 un<s>real</s>ly',
            "20€ 30€ 5, 6 unreally",
        ),
        (
            "<s><b>The regular price was once: </b>$1,299</s>999 <s>二十</s>三十",
            "The regular price was once: $1,299 999 二十 三十",
        ),
        ("<details><summary>Q</summary>A</details>", "Q\nA"),
        ('a<b style="display:block">b</b>c<i style="display:list-item">d</i>', "a\nb\nc\nd"),
        ('a<i style="display:table-cell">b</i><i style="display:table-cell">c</i>d', "a b c d"),
        ('<div style="display:flex">a<b>b</b> <i>c<u>d</u></i></div>', "a\nb\ncd"),
        ('<div style="display:inline">a</div><div style="display:inline">b</div>', "a\nb"),
        (
            '<p style="white-space:pre-line">a\n<b>b\n\n\nc</b><i style="white-space:normal">\nd',
            "a\nb\n\nc d",
        ),
        (
            "a&nbsp;b&nbsp;c&nbsp;d e&nbsp;f&nbsp;<b>g</b>&nbsp;h&nbsp;i",
            "a\xa0b\xa0c\xa0d e f g h i",
        ),
        ("\ufffca \u200e\u200f b\u200f \u061c", "a b\u200f"),
        ('<p style="/* display:none */">a</p>', "a"),
        ("a<dialog open>b</dialog>c", "a\nb\nc"),
        ("<html><head><title>T</title></head><frameset></frameset><body>a</body>b", "ab"),
        ('<p style="display:none;display:block">a</p>', "a"),
        ('<p style="display:block!important;display:none">a</p>', "a"),
        ('<p style="border:none;overflow:hidden;display:block;--display:none">a</p>', "a"),
    ],
)
def test_text(html, text):
    assert strip_html(html) == text


INVISIBLE = [
    *(
        f"<{tag}>x</{tag}>"
        for tag in "title script style template noscript noframes noembed iframe object applet"
        " video audio canvas select datalist textarea svg dialog rt rp".split()
    ),
    "<!-- x -->",
    "<div popover>x</div>",
    "<![CDATA[x]]>",
    "<math><annotation>x</annotation></math>",
    "<div hidden><p>x</p></div>",
    "<object><h1>x</h1></object><script>x</script>",
    '<p STYLE="Display : NONE">x</p>',
    '<p style="display:none!important;display:block">x</p>',
    '<b style="visibility: hidden">x</b>',
]


@pytest.mark.parametrize("padding", [0, 4000])
@pytest.mark.parametrize("invisible", INVISIBLE)
def test_invisible(invisible, padding):
    html = f"a{invisible}b{' ' * padding}"
    assert strip_html(html) == summarize(html) == "ab"


@given(documents)
def test_is_valid_in_xml(html):
    text = strip_html(html)
    assert (ElementTree.fromstring(f"<a>{escape(text)}</a>".encode()).text or "") == text


@given(documents)
def test_a_list_at_the_top_leaves_the_rest_as_it_was(html):
    assert strip_html(f"<ul><li></ul>{html}") == strip_html(f"<wbr>{html}")


def test_every_character_is_tidied_alike_in_text_and_in_summaries():
    for plane in (0, 0x10000, 0xE0000):
        for start in range(plane, plane + 0x10000, 0x1000):
            lines = [f"a {chr(code)} b" for code in range(start, start + 0x1000)]
            html = "<br>".join(line for line in lines if line != "a < b")
            assert strip_html(html).replace("\n", " ") == summarize(html, 10**6)


@given(documents)
def test_the_layout_and_the_walk_see_the_same_words(html):
    assert all_text(parse(f"<wbr>{html}")).split() == strip_html(f"<wbr>{html}").split()
