import os
import subprocess
import sys

import pytest
from django.utils.translation import gettext_lazy
from hypothesis import given

from html_summary import keywords, strip_html
from html_summary.core.keywords.vocabulary import MOST_WORDS_KEPT, vocabulary
from html_summary.core.text.languages import LANGUAGES
from tests.strategies import documents

TERRARIUMS = (
    "<p>Glass cloche terrariums are small gardens. Closed terrariums are easy to keep, and open"
    " terrariums are good for cacti. A terrarium is mostly gravel. Put the terrarium in the shade,"
    " and water your terrarium once a month.</p>"
)


def test_the_topic_comes_first_and_stands_in_two_phrases_at_most():
    first, *others = keywords(TERRARIUMS)
    assert first in ("terrarium", "terrariums")
    assert len(others) >= 3
    assert sum("terrarium" in other.lower() for other in others) <= 2


def test_a_word_leaves_no_room_for_a_third_phrase_or_for_the_other_word():
    text = "It is the owl, the owl, the owl, the barn owl, the snowy owl, the eagle owl, or a barn."
    assert keywords(text) == ["owl", "barn", "snowy owl", "eagle owl"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The computer is for research, and the web is for AI.", "computer|research|web|AI"),
        ("It is Microsoft in the UK, and the WHO in the US.", "Microsoft|UK|WHO|US"),
        ("It is in C++, in C# and in Node.js, by e-mail.", "C++|C#|Node.js|e-mail"),
        ("It is the theory of mind, and it is O'Brien's.", "theory of mind|O'Brien"),
        ("And in Paris the vitamin A is on a credit card.", "Paris|vitamin|credit card"),
        (
            "It is New York, and New Zealand, not the U.S. or what is New.",
            "New York|New Zealand|U.S.",
        ),
        ("Le vaccin a été testé jeudi, et il a été approuvé.", "vaccin"),
        ("Die Kritiker forderten Neuwahlen am Montag.", "Kritiker|Neuwahlen"),
        ("日銀は利上げを決めた。", "日銀|利上げ"),
        ("Der Mensch ist nicht das, was die Maschine braucht.", "Mensch|Maschine"),
        ("C'est l'état qui est dans la salle d'attente.", "état|salle d'attente"),
        ("El trabajo es para los que tienen una base de datos.", "trabajo|base de datos"),
        ("Это вода, а это только город.", "вода|город"),
        ("यह हिन्दी है और वह किताब है।", "हिन्दी|किताब"),
        ("هذا هو الكِتَاب في المدرسة", "الكِتَاب|المدرسة"),
        ("도서관에서 컴퓨터를 사용합니다", "도서관|컴퓨터"),
        ("東京タワーの近くで緑茶を飲む。", "東京タワー|緑茶"),
        ("It is on .NET, or ASP.NET, in a .htaccess", ".NET|ASP.NET|.htaccess"),
        ("It is _Moonrise_, and it is in __snake_case__.", "Moonrise|snake_case"),
        ("ส้มตำและข้าวเหนียว ส้มตำกับข้าวเหนียว", "ส้มตำ|ข้าวเหนียว"),
    ],
)
def test_words_are_found_and_spelled_as_written(text, expected):
    assert set(keywords(text)) == set(expected.split("|"))


def test_chinese_gives_terms_not_clauses():
    found = keywords("图书馆本周六举办旧书交换活动。欢迎大家参加图书馆组织的旧书交换。")
    assert set(found[:2]) == {"图书馆", "旧书交换"}
    assert max(map(len, found)) <= 6


@pytest.mark.parametrize(
    "html",
    [
        None,
        "<p> </p>",
        "It is what it is, and they don't.",
        "2024, 3.14, 10% $5 21st 1990s 5km — © → 😀 ___",
        "https://example.org/owl?page=barn www.example.org owl@example.org example.com example.io",
        "<pre>import owls</pre><script>owl</script>",
        "<p>Photo: City Archive</p><p>Image credit: City Archive</p><p>© City Archive</p>",
    ],
)
def test_nothing_to_find(html):
    assert keywords(html) == []


def test_chinese_terms_stay_whole():
    found = keywords(
        "有机农业很好。农民喜欢有机农业。中国新能源汽车很多，中国新能源汽车便宜，新能源汽车。"
    )
    assert set(found[:2]) == {"有机农业", "新能源汽车"}


def test_a_run_that_is_too_long_gives_its_words():
    found = keywords("Solar panels and wind turbines", max_words=1)
    assert found == ["Solar", "panels", "wind", "turbines"]


def test_one_word_in_two_spellings():
    assert len(keywords("It is e-mail or email.")) == len(keywords("İSTANBUL ve istanbul")) == 1


def test_empty_blocks_do_not_use_up_the_vote():
    assert keywords("<div></div>" * 200 + "Die Maschine ist nicht auf dem Dach.") == [
        "Maschine",
        "Dach",
    ]


def test_phrases_stay_within_a_block():
    assert set(keywords("<table><td>barn<td>owl</table><h2>moss</h2>fern")) == {
        "barn",
        "owl",
        "moss",
        "fern",
    }


def test_options():
    html = "It is the barn owl, and the tawny owl, and the New York subway."
    assert len(keywords(html, "2")) == 2
    assert keywords(html, 0) == []
    assert keywords(html, 1, max_words=1) == ["owl"]
    assert set(keywords(html, stop_words=["Owls", "new york"])) == {"barn", "tawny", "subway"}
    assert keywords("The Beatles in Hamburg", stop_words=["The Beatles"]) == ["Hamburg"]
    assert keywords("インドとインドネシア", stop_words="インド") == ["インドネシア"]
    assert keywords("도서관에서 컴퓨터를", stop_words="도서관") == ["컴퓨터"]
    assert keywords("The baking and the animation", stop_words="bake, animal") == ["animation"]
    assert keywords("東京の緑茶", stop_words="緑茶, x") == ["東京"]


@pytest.mark.parametrize(
    ("html", "language", "has_die"),
    [
        ("It is the die, and it is a mould.", None, True),
        ("It is the die, and it is a mould.", "de-AT", False),
        ("<div lang=de>It is the die, and it is a mould.</div>", None, False),
        ("<html lang=DE><body>It is the die, and it is a mould.", None, False),
        ("<div lang=de>It is the die, and it is a mould.</div>", "en", True),
        ("<html lang=de><div lang=en>It is the die, and it is a mould.</div>", None, True),
        ("<i lang=de>Ja</i>. It is the die, and it is a mould.", None, True),
        ("<div lang=tlh>It is the die, and it is a mould.</div>", None, True),
    ],
)
def test_where_the_language_comes_from(html, language, has_die):
    assert ("die" in keywords(html, language=language)) is has_die


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_works(language):
    assert keywords("Zanzibar!", language=language) == ["Zanzibar"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"language": "klingon"}, "one of af, ar,.*'klingon'"),
        ({"count": "x"}, "count.*'x'"),
        ({"max_words": 0}, "max_words must be 1 or more"),
        ({"stop_words": 3}, "stop_words.*3"),
        ({"title": 3}, "title must be text, not 3"),
        ({"choices": 3}, "choices must be a list, a mapping, or text with commas, not 3"),
        ({"choices": b"owls"}, "choices.*b'owls'"),
        ({"choices": {"owls": "many"}}, "count in choices.*'many'"),
        ({"choices": [], "aliases": "JS"}, "aliases must be.*'JS'"),
        ({"choices": [], "aliases": ["JS"]}, "aliases must be.*'JS'"),
        ({"choices": [], "aliases": {"": "JS"}}, "aliases must be.*'JS'"),
        ({"aliases": "JS=JavaScript"}, "aliases lead to choices.*'JS'"),
    ],
)
def test_bad_options(options, message):
    with pytest.raises(ValueError, match=message):
        keywords("", **options)


def test_the_order_is_the_same_on_every_run():
    code = f"from html_summary import keywords; print(keywords({TERRARIUMS!r}))"
    for seed in "12":
        environment = {**os.environ, "PYTHONHASHSEED": seed}
        printed = subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)
        assert printed.strip() == str(keywords(TERRARIUMS))


def test_one_bound_holds_for_the_words_of_all_languages():
    languages = LANGUAGES[:12]
    loaded = list(map(vocabulary, languages))
    for language in languages:
        keywords(" ".join(f"w{n}y" for n in range(5000)), language=language)
    assert 0 < sum(map(len, loaded)) <= MOST_WORDS_KEPT
    assert all(vocabulary(each.language) is each for each in loaded)


@given(documents)
def test_each_is_in_the_text_and_is_said_once(html):
    found = keywords(html)
    letters = "".join(strip_html(html).split())
    for keyword in found:
        assert ", " not in keyword
        assert set(keyword) - {" "} <= set(letters) | {"\u200d"}
        holders = sum(f" {keyword.lower()} " in f" {other.lower()} " for other in found)
        assert holders <= (1 if " " in keyword else 3)
    assert len(set(map(str.lower, found))) == len(found)


def test_a_caption_counts_only_if_it_is_all_there_is():
    figure = "<figure><img src=a.jpg><figcaption>The breakwater</figcaption></figure>"
    assert keywords(figure) == ["breakwater"]
    assert keywords(f"{figure}<p>The harbour</p>") == ["harbour"]


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("R is a language for statistics. Plots in R are easy, and R has many packages.", "R"),
        ("The C compiler is small. Pointers in C are a trap, and C has no strings.", "C"),
        ("Go is a language. Go has goroutines. Our servers are in Go.", "Go"),
    ],
)
def test_a_short_name_can_be_the_topic(text, first):
    assert keywords(text, 1) == [first]


def test_commands_initials_and_units_are_no_names():
    text = "Go to the shop. Go to J. Smith, and to J. Smith again. It is at 350 F or 400 F."
    assert set(keywords(text)) == {"shop", "Smith"}


def test_a_word_that_is_always_in_one_phrase_is_only_a_part():
    assert keywords("It is machine learning. We like machine learning.") == ["machine learning"]


def test_the_commonest_spelling_wins():
    text = "Rust is here. It is in Rust, for Rust, and about Rust, and there is no rust on it."
    assert keywords(text) == ["Rust"]
    assert keywords("It is the CPU, or it is all the CPUs.") == ["CPU"]


@pytest.mark.parametrize("title", ["The ferns", gettext_lazy("The ferns"), "The\r\nferns\f"])
def test_the_title_counts_as_the_heading(title):
    body = "<p>It is the moss, and it is the ferns. It is the moss, and it is the ferns.</p>"
    assert keywords(body, 1) == ["moss"]
    assert keywords(body, title=title) == keywords(f"<h1>The ferns</h1>{body}") == ["ferns", "moss"]


def test_the_title_is_plain_text():
    assert set(keywords(None, title="R&amp and <iframe>")) == {"R&amp", "iframe"}


def test_huge_options_give_all_there_is():
    words = [f"Z{n}q" for n in range(5000)]
    assert sorted(keywords(", ".join(words), 10**9)) == sorted(words)
    assert keywords(", ".join(words), stop_words=words[1:]) == words[:1]
    found = keywords(" ".join(words * 2).lower(), 10**9, max_words=10**9)
    assert max(len(keyword.split()) for keyword in found) == 10
