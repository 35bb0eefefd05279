"""Text with no markup is read as it was typed."""

import pytest
from django.utils.html import linebreaks
from hypothesis import given
from hypothesis import strategies as st

from html_summary import email_text, read_page, select, strip_html, summarize, truncate_html
from html_summary.core.summary import is_settled_by


@pytest.mark.parametrize(
    "text",
    [
        "Great if price<budget, otherwise skip it.",
        "Write to <ann@example.org> or <a@example.org>.",
        "Return Vec<T> -> Option<String>",
        "See /find?a=1&region=2&copy=3&notit; now",
        "If a<b then stop <!-- or not",
        "if a<b and c>d then",
        "Use List<Data> and Option<Time>",
        "x<a lot, and 3 > 2",
    ],
)
def test_it_stays_as_typed(text):
    assert summarize(text) == strip_html(text) == email_text(text) == text
    assert strip_html(truncate_html(text)) == text


@pytest.mark.parametrize(
    "markup", ["<br>", "<BR/>", "</x>", "<!-- c -->", "<!DOCTYPE html>", "<img ismap src=a>"]
)
def test_any_markup_makes_it_html(markup):
    assert strip_html(f"Vec<T>{markup}") == "Vec"


def test_entities_are_decoded_once():
    assert strip_html('Tea &amp; "cake" &copy 2020 &amp;lt; &#146;') == 'Tea & "cake" © 2020 &lt; ’'


def test_lines_and_blank_lines_count():
    text = "Shut\r\ntoday\r\n\r\nOpen in May"
    assert strip_html(text) == "Shut\ntoday\n\nOpen in May"
    assert summarize(text) == "Shut today · Open in May"
    assert truncate_html(text) == "<p>Shut<br>today</p><p>Open in May</p>"


@given(
    st.lists(st.sampled_from(["a", "B.", " ", "\n", "\r\n", "<T>", "&", "x" * 1990]), max_size=30)
)
def test_it_reads_as_after_djangos_linebreaks(pieces):
    text = "".join(pieces)
    assert strip_html(text) == strip_html(linebreaks(text, autoescape=True))


def test_a_start_without_markup_settles_nothing():
    start = "Vec<T> and more words. " * 100
    assert summarize(start, 9) != summarize(f"{start}<br>", 9)
    assert not is_settled_by(start, length=9)


def test_select_and_read_page_take_it_as_html():
    assert select("a<T>b", "t") == ["<t>b</t>"]
    assert read_page("a<T>\n\nb").html == "a<T>\n\nb"
