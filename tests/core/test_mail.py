import re

import pytest
from hypothesis import given

from html_summary import email_text, strip_html
from tests.strategies import documents


@pytest.mark.parametrize(
    ("html", "text"),
    [
        (None, ""),
        (
            "<h1>Hi</h1><p>a<br>b</p><div>c</div><div>d<br><br><br>e</div>",
            "Hi\n\na\nb\n\nc\nd\n\ne",
        ),
        ('<a href="/seat">Confirm</a>.', "Confirm (https://example.org/seat)."),
        ('<a href="https://a.org/x/">https://a.org/x</a>', "https://a.org/x"),
        ('<a href="https://a.org">a.org</a>', "https://a.org"),
        ('<a href="mailto:a@b.org">a@b.org</a> <a href="#top">Top</a>', "a@b.org Top"),
        ('<a href="javascript:x()">a</a><a href="/x" hidden>b</a>', "a"),
        ('<a href="https://a.org/{{ token }}">Go</a>', "Go (https://a.org/{{ token }})"),
        ('<a href="/"><img alt="Shop"></a> <img alt="x">', "Shop (https://example.org/)"),
        ('<a href="/a"><img></a> <a href="/a">Owls</a>', "Owls (https://example.org/a)"),
        ('<p><a href="/a">Buy</a><p hidden><a href="/a">Buy</a>', "Buy (https://example.org/a)"),
        ('See <a href="webcal://a.org">this </a>now', "See this (webcal://a.org) now"),
        ('<a href="{{ url }}">&zwnj;<img alt="Go"></a>', "Go ({{ url }})"),
        (
            "<table><tr><th>A<th>B<th>C<tr><td>a<br>b<td>1<td>2<tr><td colspan=2>Sum<td>3</table>",
            "A    B  C\na b  1  2\nSum     3",
        ),
        ('<ol><li data-list="bullet">a<li data-list="ordered">b</ol>', "* a\n1. b"),
        ("<ol start=9><li>a<ul><li>b</ul><li><p>c<p>d</ol>", "9. a\n   * b\n10. c\n\n    d"),
        ('<ol><li data-list="bullet">a</ol>', "* a"),
        ("a<blockquote>b<blockquote>c<br>d</blockquote></blockquote>", "a\n\n> b\n>\n> > c\n> > d"),
        ("<p>a</p><pre>if x:\n  y</pre>", "a\n\nif x:\n  y"),
        (
            "<table><tr><th>Town<th>N<tr><td>東京都<td><p>12<tr><td><td>3</table>",
            "Town    N\n東京都  12\n        3",
        ),
        ("<table><tr><td><td><table><tr><td>a<tr><td>b</table><td>&nbsp;</table>", "a\n\nb"),
        ("<table><tr><td><p>a<p>b<td>c</table>", "a\n\nb\n\nc"),
    ],
)
def test_text(html, text):
    assert email_text(html, "https://example.org") == text


def test_a_wide_cell_pads_no_other_row():
    assert email_text(f"<table><tr><td>{'wide ' * 50}<td>a<tr><td>b<td>c</table>").endswith(
        "\nb  c"
    )


def test_the_indent_is_bounded():
    assert email_text("<blockquote>" * 400 + "a") == "> " * 10 + "a"


@given(documents)
def test_it_has_all_the_visible_words(html):
    # These would add an address, a box or a numeral, or are no text.
    html = re.sub("href|checkbox|ql-indent|sr-only", "title", html)
    letters = re.compile(r"[^\W\d]").findall
    assert letters(email_text(html)) == letters(strip_html(html))


@pytest.mark.parametrize("display", ["block", "inline"])
@pytest.mark.parametrize("styled", range(3))
def test_a_cell_with_another_display_keeps_its_place(styled, display):
    cells = ["<td>one", "<td>two", "<td>three"]
    cells[styled] = cells[styled].replace(">", f' style="display:{display}">')
    assert email_text(f"<table><tr>{''.join(cells)}</table>").split() == ["one", "two", "three"]


WORD_ITEM = '<p style="mso-list:l0 level{} lfo1"><![if !supportLists]><span style="font-family:{}">{}<span>&nbsp; </span></span><![endif]>{}</p>'


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("Dogs are <s>not </s>allowed", "Dogs are ~~not~~ allowed"),
        ("<del><b>4</b>0</del>25 ~~~~", "~~40~~ 25 ~~~~"),
        (
            '<div style="text-decoration:line-through"><p>a</p><p>b</p></div>c',
            "~~a~~\n\n~~b~~\n\nc",
        ),
        (
            "<table><tr><th>Day<th>At<th>Room<tr><td rowspan=2>Mon<td>9<td rowspan=3>A<tr><td>14<tr><td colspan=2>Rest</table>",
            "Day   At  Room\nMon   9   A\n      14\nRest",
        ),
        ("<ol type=a start=26><li>a<li>b</ol>", "z. a\naa. b"),
        (
            '<ol style="list-style: upper-roman inside" start=1994><li>a<li value=4>b</ol>',
            "MCMXCIV. a\nIV. b",
        ),
        ("<ol reversed><li>a<li hidden>x<li><li>c</ol>", "3. a\n1. c"),
        ('<ul style="list-style:none"><li>a</ul>', "a"),
        ("<ol><li>a</li><ol><li>b</ol><li>c</ol>", "1. a\n   1. b\n2. c"),
        (
            "<ol><li>a<li class=ql-indent-1>b<li class=ql-indent-1>c<li>d</ol>",
            "1. a\n   a. b\n   b. c\n2. d",
        ),
        (
            "<ul><li><input type=checkbox checked>a<li><input type=checkbox> b</ul>",
            "* [x] a\n* [ ] b",
        ),
        ("<ol><li data-list=checked>a<li data-list=unchecked>b</ol>", "* [x] a\n* [ ] b"),
        ("<p><i class=material-icons>check_circle</i>Placed", "Placed"),
        ("<p><b aria-hidden=true>£24</b><i class=screen-reader-text>Price: £24</i>", "£24"),
        (
            WORD_ITEM.format(1, "Wingdings", "ü", "Tea")
            + WORD_ITEM.format(2, "Arial", "b)", "Jam"),
            "✓ Tea\n  b) Jam",
        ),
        ("<div>Thanks</div><div>-- <br>Ann</div><div>--</div>", "Thanks\n-- \nAnn\n--"),
        (
            "<p class=byline>By us</p><p>A<sup><a href=#n>1</a></sup></p><aside>B</aside>",
            "By us\n\nA¹\n\nB",
        ),
        (
            WORD_ITEM.format(1, "Symbol", "·", "Tea")
            + WORD_ITEM.format(1, "Arial", "Step 1:", "Jam"),
            "* Tea\nStep 1: Jam",
        ),
        ("<font face=Wingdings>ü</font> Tea <font face=Wingdings>û</font> Jam", "✓ Tea ✗ Jam"),
        (
            "<table><tr><th>Wifi<th>Pool<tr><td><span class=sr-only>Yes</span><td><img alt=No></table>",
            "Wifi  Pool\nYes   No",
        ),
        ("<table><thead><tr><th rowspan=3>A<th>B<tbody><tr><td>a<td>b</table>", "A  B\na  b"),
        ("<ul data-checked=true><li>a</ul>", "* [x] a"),
        ("<ul><li><label><input type=checkbox></label><div><p>a</p></div></ul>", "* [ ] a"),
        ("<ol><li>a<li style=list-style:none><ol><li>b</ol><li>c</ol>", "1. a\n   1. b\n3. c"),
        (
            "<style>.old{text-decoration:line-through}ol.a{list-style:lower-alpha}</style><ol class=a><li><i class=old>40</i>25",
            "a. ~~40~~ 25",
        ),
        ("a<b\nc", "a<b\nc"),
    ],
)
def test_it_tells_what_the_html_would(html, text):
    assert email_text(html) == text


def test_an_empty_cell_keeps_its_column_in_a_table_too_wide_to_line_up():
    html = f"<table><tr><th>{'wide ' * 20}<th>Price<th>Postage<tr><td>Tea<td><td>2</table>"
    assert email_text(html).endswith("Price  Postage\nTea  -  2")


@pytest.mark.parametrize(
    ("html", "is_hidden"),
    [
        (
            "<style>/* a */ b, .pre { color: red; display: none !important }</style><i class='a pre'>x</i>",
            True,
        ),
        ("<style>@import 'a';#pre{visibility:hidden}</style><i id=pre>x</i>", True),
        (
            "<style>@media print{b{}}div.pre{max-height:0;overflow:hidden}</style><div class=pre>x</div>",
            True,
        ),
        ('<div style="max-height:0px; overflow:hidden">x</div>', True),
        ('<div style="font-size:0">x</div>', True),
        ('<div style="opacity:0">x</div>', True),
        ("<style>@media (max-width:9px){.pre{display:none}}</style><i class=pre>x</i>", False),
        ("<style media=print>.pre{display:none}</style><i class=pre>x</i>", False),
        ("<style>.pre{display:none}.pre{display:inline}</style><i class=pre>x</i>", False),
        ('<style>.pre{display:none}</style><i class=pre style="display:inline">x</i>', False),
        ('<div style="font-size:0"><div style="font-size:14px">x</div></div>', False),
        ('<div style="font-size:0"><p>x</p></div>', False),
        (
            "<style>.a{display:none}.open .a{display:block}</style><b class=open><i class=a>x</i></b>",
            False,
        ),
        ('<div style="height:0;opacity:0.5;mso-hide:all">x</div>', False),
    ],
)
def test_a_hidden_preheader_is_left_out(html, is_hidden):
    assert email_text(f"{html}<p>Hi</p>") == ("Hi" if is_hidden else "x\n\nHi")


@pytest.mark.parametrize(
    ("href", "address"),
    [
        ("https://a.org/Spring Menu.pdf", "https://a.org/Spring%20Menu.pdf"),
        ("Spring Menu.pdf", "https://example.org/Spring%20Menu.pdf"),
        ("%unsubscribe_url%", "%unsubscribe_url%"),
        *(
            (token, token)
            for token in ("%ACCOUNT_URL%", "%%=Go(@a)=%%", "$UNSUB$", "##UNSUB##", "-unsub-")
        ),
        ("*|UNSUB|*", "*|UNSUB|*"),
        ("[unsubscribe]", "[unsubscribe]"),
        ("${url}/a b", "${url}/a%20b"),
        ("/order/{{ id }}?é={% t %}", "https://example.org/order/{{ id }}?%C3%A9={% t %}"),
        ("%C3%A9t%C3%A9", "https://example.org/%C3%A9t%C3%A9"),
    ],
)
def test_an_address_can_be_followed_and_keeps_its_tokens(href, address):
    assert email_text(f'<a href="{href}">Go</a>', "https://example.org") == f"Go ({address})"


@pytest.mark.parametrize(
    ("around", "text"),
    [
        ("詳しくは{}を見て", "詳しくは {} を見て"),
        ("({}), {}.", "({}), {}."),
        ("{}.Next", "{} .Next"),
    ],
)
def test_an_address_touches_no_text(around, text):
    url = "https://a.org/x"
    assert email_text(around.replace("{}", f'<a href="{url}">{url}</a>')) == text.replace("{}", url)
