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
        ("Story <del>owl</del>", "owl", "Story <mark>owl</mark>"),
        ("Story<sup class=fn>[owl]</sup>", "owl", "Story[<mark>owl</mark>]"),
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


@pytest.mark.parametrize(
    ("html", "query", "marked"),
    [
        ("Each family has a bed.", "families", "Each <mark>family</mark> has a bed."),
        ("It is compiled, not compact.", "compilers", "It is <mark>compiled</mark>, not compact."),
        ("Das sind die alten Häuser.", "Haus", "Das sind die alten <mark>Häuser</mark>."),
        ("Это наша новая книга.", "книги", "Это наша новая <mark>книга</mark>."),
        ("Elle a mangé la tarte.", "manger", "Elle a <mark>mangé</mark> la tarte."),
        ("A ferry and a barge.", "a ferry", "A <mark>ferry</mark> and a barge."),
        ("To be, it is.", "to be", "<mark>To</mark> <mark>be</mark>, it is."),
        (
            "The cat or the dog and the mat.",
            "cat OR dog AND -mat",
            "The <mark>cat</mark> or the <mark>dog</mark> and the mat.",
        ),
        ("We run while running.", "run -running", "We <mark>run</mark> while running."),
        ("The red mat is a bed.", 'bed -"red mat"', "The red mat is a <mark>bed</mark>."),
        ("The red car.", 'red -"red bus"', "The <mark>red</mark> car."),
        ("The IT jobs are here.", "IT jobs", "The <mark>IT</mark> <mark>jobs</mark> are here."),
        (
            "The Who play a gig.",
            '"the who" gig',
            "<mark>The</mark> <mark>Who</mark> play a <mark>gig</mark>.",
        ),
        (
            "Das ist das Jahr der Eule.",
            "Jahr der Eule",
            "Das ist das <mark>Jahr</mark> der <mark>Eule</mark>.",
        ),
        ("It is open source.", "open-source", "It is <mark>open</mark> <mark>source</mark>."),
        ("<p>Run it.</p><pre>make tea</pre>", "tea", "Run it. make <mark>tea</mark>"),
    ],
)
def test_it_marks_what_a_search_engine_finds(html, query, marked):
    assert snippet(html, query) == marked


def test_the_language_may_be_given():
    assert snippet("Häuser", "Haus", language="de-AT") == "<mark>Häuser</mark>"
    with pytest.raises(ValueError, match="'xx'"):
        snippet("", "", language="xx")


def test_stop_words_do_not_choose_the_passage():
    html = f"Here is how to find the hall. {FILLER} Prune roses in May."
    assert "<mark>roses</mark>" in snippet(html, "how to prune the roses", 45)


@pytest.mark.parametrize("query", ["annual leave", '"annual leave" early', "days of leave"])
def test_words_in_their_order_win(query):
    html = f"Leave early on annual days. {FILLER} Staff get days of leave: annual leave. {FILLER}"
    assert "Leave" not in snippet(html, query, 45)


def test_two_passages_may_share_the_length():
    html = f"{FILLER} Otters swim. {FILLER} Herons nest. {FILLER}"
    expected = (
        "…here. <mark>Otters</mark> swim. Some filler… here. <mark>Herons</mark> nest. Some filler…"
    )
    assert snippet(html, "herons otters", 70) == expected


def test_a_passage_neither_starts_nor_ends_with_the_separator():
    html = "<li>rope" * 50 + "<li>owl" + "<li>rope" * 50
    for length in range(8, 60):
        text = snippet(html, "owl", length, separator=" X ").strip("…")
        assert "<mark>owl</mark>" in text
        assert "X" not in (text[0], text[-1])
