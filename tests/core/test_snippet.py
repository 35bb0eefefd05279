from html import unescape

import pytest
import turbohtml
from hypothesis import given
from hypothesis import strategies as st

from html_summary import snippet, summarize
from tests.strategies import TEXTS, assert_inert, clusters, documents, lengths

FILLER = "<p>" + "Some filler here. " * 30 + "</p>"


@pytest.mark.parametrize(
    ("html", "query", "marked"),
    [
        ("Our <b>Ca</b>fé", "CAFE", "Our <mark>Café</mark>"),
        ("Our cafe\u0301 shut", "café", "Our <mark>cafe\u0301</mark> shut"),
        ("Die Straße in Łódź", "strasse lodz", "Die <mark>Straße</mark> in <mark>Łódź</mark>"),
        (
            "İstanbul… ΟΔΟΣ ﬁn",
            "οδος fin istanbul",
            "<mark>İstanbul</mark>… <mark>ΟΔΟΣ</mark> <mark>ﬁn</mark>",
        ),
        ("Tea &amp; amp repair", "amp", "Tea &amp; <mark>amp</mark> repair"),
        ("steam, tea, team", "tea", "steam, <mark>tea</mark>, team"),
        ("steamed gardens", "garden tea", "steamed <mark>gardens</mark>"),
        ("steamed gardens", "gard", "steamed <mark>gard</mark>ens"),
        ("C, C++ and C#", '"c++", c#?', "C, <mark>C++</mark> and <mark>C#</mark>"),
        ("今日は東京で雨", "東京", "今日は<mark>東京</mark>で雨"),
        ("用Python写程序", "python程序", "用<mark>Python</mark>写<mark>程序</mark>"),
        ("東京の天気", "「東京」、天気", "<mark>東京</mark>の<mark>天気</mark>"),
        ("がか", "か", "が<mark>か</mark>"),
        ("한국 하늘", "하", "한국 <mark>하</mark>늘"),
        ("किताबें", "किताब", "<mark>किताबें</mark>"),
        ("a &lt;b&gt; c", "<b>", "a &lt;<mark>b</mark>&gt; c"),
        ("abc (x)", "a.c .* (zebra[ \\", "abc (x)"),
        ("Story<figcaption>An owl</figcaption>", "owl", "Story · An <mark>owl</mark>"),
        ("Owl<figcaption>An owl</figcaption>", "owl", "<mark>Owl</mark>"),
        ("Teaser <!--more-->owl <script>owl</script>", "owl", "Teaser <mark>owl</mark>"),
    ],
)
def test_matching(html, query, marked):
    assert snippet(html, query) == marked


def test_the_passage_with_the_most_words_wins():
    html = f"tea tea tea {FILLER} We sell tea and cake daily. {FILLER} cake"
    expected = "…We sell <mark>tea</mark> and <mark>cake</mark> daily. Some filler…"
    assert snippet(html, "cake tea", 45) == expected


def test_a_match_at_either_end_needs_one_ellipsis():
    assert snippet(f"Owls. {FILLER}", "owls", 25) == "<mark>Owls</mark>. Some filler here…"
    assert snippet(f"{FILLER} owls", "owls", 25) == "…Some filler here. <mark>owls</mark>"


def test_a_text_that_fits_is_whole():
    assert (
        snippet("short text with the word", "word", 24) == "short text with the <mark>word</mark>"
    )


def test_a_passage_of_chinese():
    assert snippet("雨" * 50 + "东京" + "晴" * 50, "东京", 10) == "…雨雨雨<mark>东京</mark>晴晴晴…"


@pytest.mark.parametrize("query", [None, "", "  ", "zebra", "?!"])
def test_no_match_gives_the_summary(query):
    assert snippet(FILLER, query, 40) == summarize(FILLER, 40)


@given(documents, st.lists(st.sampled_from(TEXTS), max_size=3).map(" ".join), lengths)
def test_is_inert_within_its_length_and_parses_back(html, query, length):
    result = str(snippet(html, query, length))
    assert_inert(result, {"mark"})
    text = turbohtml.parse_fragment(result).text
    assert text == unescape(result.replace("<mark>", "").replace("</mark>", ""))
    assert clusters(text) <= length


@given(
    st.sampled_from(["some words ", "große ", "한국어 ", "e\u0301\u0301 ", "क़लम "]),
    st.integers(0, 160),
    st.integers(0, 60),
    st.integers(12, 90),
)
def test_the_match_is_always_shown(words, before, after, length):
    html = words * before + "omega" + " other words" * after
    assert "<mark>omega</mark>" in snippet(html, "omega", length)
