import re
from html import unescape

import pytest
import turbohtml
from hypothesis import example, given
from hypothesis import strategies as st

from html_summary import snippet, summarize
from html_summary.core.snippet.folding import fold_text
from html_summary.core.snippet.matching import find
from html_summary.core.snippet.query import parse_query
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
        ("این کتاب است", "كتاب", "این <mark>کتاب</mark> است"),
        ("علي في مدرسة", "علی مدرسه", "<mark>علي</mark> في <mark>مدرسة</mark>"),
        (
            "٢٠٢٤ ۱۴۰۳ ๒๕๖๗",
            "2024 1403 2567",
            "<mark>٢٠٢٤</mark> <mark>۱۴۰۳</mark> <mark>๒๕๖๗</mark>",
        ),
        ("In 2024", "२०२४", "In <mark>2024</mark>"),
        ("ज\u093cरूरी काम", "जरूरी", "<mark>ज\u093cरूरी</mark> काम"),
        ("जरूरी काम", "\u095bरूरी", "<mark>जरूरी</mark> काम"),
        ("അവൻ വന്നു", "അവന്\u200d", "<mark>അവൻ</mark> വന്നു"),
        ("അവന്\u200d വന്നു", "അവൻ", "<mark>അവന്\u200d</mark> വന്നു"),
        ("উৎসব", "উত্\u200dসব", "<mark>উৎসব</mark>"),
        ("部署一个博客", "部署博客", "<mark>部署</mark>一个<mark>博客</mark>"),
        ("部署博士和博客", "部署博客", "<mark>部署</mark>博士和<mark>博客</mark>"),
        ("博客：部署博客", "部署博客", "博客：<mark>部署博客</mark>"),
        ("北京的天气", "北京天气预报", "<mark>北京</mark>的<mark>天气</mark>"),
        ("猫が好きで写真を撮る", "猫の写真", "<mark>猫</mark>が好きで<mark>写真</mark>を撮る"),
        ("ブログをデプロイ", "ブログデプロイ", "<mark>ブログ</mark>を<mark>デプロイ</mark>"),
        ("インドに行く", "インドネシア", "インドに行く"),
        ("a &lt;b&gt; c", "<b>", "a &lt;<mark>b</mark>&gt; c"),
        ("abc (x)", "a.c .* (zebra[ \\", "abc (x)"),
        ("Story<figcaption>An owl</figcaption>", "owl", "Story · An <mark>owl</mark>"),
        ("Story <figcaption>owl</figcaption>", "owl", "Story · <mark>owl</mark>"),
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


@pytest.mark.parametrize("quotes", ['""', "“”", "„“", "””", "«»", "‘’", "「」"])
def test_a_quoted_phrase_includes_its_stop_words(quotes):
    html = f"High water comes first. {FILLER} Later the waters fall over the weir."
    found = snippet(html, f"{quotes[0]}the water{quotes[1]}", 60)
    assert "Later <mark>the</mark> <mark>waters</mark> fall over the weir" in found


@pytest.mark.parametrize(
    ("html", "query", "marked"),
    [
        ("Bathe water in the tub.", '"the water"', "Bathe [water] in the tub."),
        ("To be or not to be. To go.", '"to be or not to be"', "[To] [be] [or] [not] [to] [be]. To go."),
        ("It is in, so log in.", '"log in"', "It is in, so [log] [in]."),
        ("The owl’s nest, the end.", "‘the owl’s nest’", "[The] [owl’s] [nest], the end."),
    ],
)  # fmt: skip
def test_a_stop_word_is_marked_only_in_its_phrase(html, query, marked):
    assert snippet(html, query) == marked.replace("[", "<mark>").replace("]", "</mark>")


def test_a_phrase_is_found_after_thousands_of_its_words():
    html = FILLER * 10 + "the hill, high water. " * 3000 + "Later the water falls."
    assert "Later <mark>the</mark> <mark>water</mark>" in snippet(html, '"the water"', 40)


@pytest.mark.parametrize(("unit", "word"), [("€", "€"), ("а", "ааа"), ("किताबें ", "किताब")])
def test_a_long_phrase_that_nearly_matches_does_not_run_away(unit, word):
    html = f"ааа аааа किताब {unit * 5000}"
    assert "<mark>" in snippet(html, '"' + f"{word} " * 30 + 'zebra"')


ODD_PIECES = st.sampled_from(
    [*'a-/" ß´ﷺ部のイ한\u0301\u3099\u093c\u0640\u200d', "'s", "\u0301" * 3]
)
ODD_TEXT = st.lists(ODD_PIECES, max_size=12).map("".join)


@given(ODD_TEXT, ODD_TEXT)
@example("\u3099a", "a-\u0301\u0301\u0301")
def test_what_folds_to_nothing_or_to_more_is_searched_for_safely(text, query):
    found = str(snippet(text, query))
    assert "<mark></mark>" not in found
    assert unescape(found.replace("<mark>", "").replace("</mark>", "")) == summarize(text)


def test_a_folded_text_serves_any_query():
    text = fold_text("Große Füße, " * 9 + "cafe\u0301")
    for query, written in (("fusse", ["Füße"] * 9), ("café", ["cafe\u0301"])) * 2:
        matches = find(text, parse_query(query, "de"), "de")
        assert [text.written[match.start : match.end] for match in matches] == written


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


@pytest.mark.parametrize("query", ["euros", "200"])
def test_a_passage_neither_starts_nor_ends_inside_a_number(query):
    html = f"<p>{'Some words first. ' * 9}The price is 1 200 000 000 000 euros {'and more ' * 9}"
    for length in range(25, 80):
        text = re.sub("</?mark>", "", snippet(html, query, length))
        assert "0" not in text.replace("1 200 000 000 000", ""), length
