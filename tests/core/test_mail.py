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
    html = html.replace("href", "title")
    letters = re.compile(r"[^\W\d]").findall
    assert letters(email_text(html)) == letters(strip_html(html))


@pytest.mark.parametrize("display", ["block", "inline"])
@pytest.mark.parametrize("styled", range(3))
def test_a_cell_with_another_display_keeps_its_place(styled, display):
    cells = ["<td>one", "<td>two", "<td>three"]
    cells[styled] = cells[styled].replace(">", f' style="display:{display}">')
    assert email_text(f"<table><tr>{''.join(cells)}</table>").split() == ["one", "two", "three"]
