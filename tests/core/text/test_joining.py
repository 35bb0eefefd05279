import pytest
from hypothesis import given
from hypothesis import strategies as st

from html_summary import summarize


@pytest.mark.parametrize(
    "end",
    [
        "a.",
        "a?",
        "a:",
        "a,",
        "a —",
        "a…",
        "雨。",
        "है।",
        "هل؟",
        'a."',
        "a. »",
        "a.)",
        "a.[6]",
        "a.[note 1]",
        "a.⁶",
    ],
)
def test_a_stop_needs_only_a_space(end):
    assert summarize(f"<h2>{end}</h2><p>Next</p>") == f"{end} Next"


@pytest.mark.parametrize("end", ["a", "12", "a)", 'a"', "a[6]", "m²", "💚"])
def test_any_other_end_gets_the_separator(end):
    assert summarize(f"<p>{end}</p><p>Next</p>") == f"{end} · Next"


@pytest.mark.parametrize(
    ("html", "summary"),
    [
        ("One<br>Two", "One Two"),
        ("one<br>&nbsp;<br>two", "one · two"),
        ("<table><tr><td>A<td>B<tr><td>c</table>", "A B · c"),
        ("<div>left at the</div><p>back door</p>", "left at the back door"),
        ("<p>We sell<p>iPhones", "We sell · iPhones"),
        ("<p>სახლი<p>ბაღი", "სახლი · ბაღი"),
        ("<h2>Bring</h2><p>rope</p>", "Bring · rope"),
        ("<ul><li><p>rope<li><p>chalk</ul>", "rope · chalk"),
        ('<p style="mso-list:l0">rope<p style="mso-list:l0">chalk', "rope · chalk"),
        ('<i style="display:block">one</i><i style="display:block">two</i>', "one · two"),
        ('<p style="white-space:pre-wrap">One\nTwo\n\nThree</p>', "One Two · Three"),
        ("<p>· Rope<p>· Chalk", "· Rope · Chalk"),
    ],
)
def test_joins(html, summary):
    assert summarize(html) == summary


@pytest.mark.parametrize("separator", [" · ", "/", " and then "])
def test_the_separator_is_no_word(separator):
    html = "<li>a<li>b<li>c"
    assert summarize(html, separator=separator, words=2) == f"a{separator}b…"


@given(st.sampled_from([" · ", "/", " X Y ", "|| "]), st.integers(1, 40))
def test_the_separator_counts_and_never_ends_a_summary(separator, length):
    summary = summarize("<li>rope<li>dry chalk<li>水と茶<li>figs", length, separator=separator)
    assert len(summary) <= length
    assert summary.removesuffix("…")[-1:] not in set(separator)
