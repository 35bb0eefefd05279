import pickle

import pytest
from hypothesis import given

from html_summary import summarize, truncate_html
from tests.strategies import clusters, documents, lengths, options

OWLS = "<p>Owls hunt at night near barns</p>"


@pytest.mark.parametrize(
    ("html", "options", "summary"),
    [
        (OWLS, {"length": 20, "ellipsis": "..."}, "Owls hunt at..."),
        (OWLS, {"length": 9, "ellipsis": ""}, "Owls hunt"),
        (OWLS, {"length": 2, "ellipsis": "..."}, "Ow"),
        ("It is over. Go home now.", {"length": 19, "ellipsis": " [more]"}, "It is over. [more]"),
        ("a wo\u0301rd b", {"length": 10**30, "words": 2}, "a wo\u0301rd…"),
        (OWLS, {"words": 3}, "Owls hunt at…"),
        (OWLS, {"words": 6}, "Owls hunt at night near barns"),
        (OWLS, {"words": 3, "length": 12}, "Owls hunt…"),
        ("图书馆周六开放", {"words": 3}, "图书馆…"),
        ("<h1>T</h1><p class=by>B</p><p>Snow.</p>", {"skip": "h1, .by"}, "Snow."),
        ("<p>a</p><div><p>b</p></div>", {"skip": "div p"}, "a"),
        ("<h1>Only this</h1>", {"skip": "h1"}, ""),
    ],
)
def test_options(html, options, summary):
    assert summarize(html, **options) == summary


@pytest.mark.parametrize(
    ("html", "summary", "truncated"),
    [
        ("Teaser. <!--more-->Story.", "Teaser.", True),
        ("<p>Teaser.</p><p><!-- MORE --></p>Story.", "Teaser.", True),
        ("Teaser.<!--more Read on-->" + "Story. " * 5000, "Teaser.", True),
        ("Teaser.<!--more-->" + "<br>" * 5000 + "x", "Teaser.", True),
        ("Teaser.<!--more--><p>&nbsp;</p><script>x</script>", "Teaser.", False),
        ("One <!-- more to come --><!--moreover-->two", "One two", False),
        ("A teaser that is too long<!--more-->x", "A teaser that is…", True),
        ("Teaser.<p><!-- pagebreak --></p>Story.", "Teaser.", True),
        ('Teaser.<p><span id="more-12"></span></p>Story.', "Teaser.", True),
        ('Teaser.<a name="more"></a>Story.', "Teaser.", True),
        (
            'Teaser.<div style="page-break-after: always"><i hidden>&nbsp;</i></div>Story.',
            "Teaser.",
            True,
        ),
        ('Teaser.<img class="mce-pagebreak">Story.', "Teaser.", True),
        ("Teaser.<!--more--><pre>code</pre>", "Teaser.", True),
        ('One.<h2 id="more">More</h2>', "One. More", False),
        ("Short", "Short", False),
        ("", "", False),
    ],
    ids=lambda value: str(value)[:40],
)
def test_more_marker_and_truncated(html, summary, truncated):
    result = pickle.loads(pickle.dumps(summarize(html, 20)))
    assert (result, result.truncated) == (summary, truncated)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"length": "many"}, "length must be a whole number.*'many'"),
        ({"length": 1.5}, "length.*1.5"),
        ({"length": True}, "length.*True"),
        ({"paragraphs": 0}, "paragraphs must be 1 or more.*0"),
        ({"separator": None}, "separator must be text.*None"),
        ({"words": "x"}, "words.*'x'"),
        ({"ellipsis": 3}, "ellipsis must be text.*3"),
        ({"whole_sentences": "no"}, "True or False.*'no'"),
        ({"skip": "p >"}, "skip must be a CSS selector.*'p >'"),
        ({"skip": ["p"]}, "skip must be a CSS selector"),
    ],
)
def test_bad_options_raise_even_with_no_input(options, message):
    with pytest.raises(ValueError, match=message):
        summarize(None, **options)


@given(documents, lengths, options)
def test_never_exceeds_its_length(html, length, options):
    summary = summarize(html, length, **options)
    assert clusters(summary) <= length
    assert "\n" not in summary


@given(documents, lengths)
def test_is_the_start_of_the_uncut_summary(html, length):
    short, whole = summarize(html, length), summarize(html, 10**6)
    if clusters(whole) <= length:
        assert short == whole
    else:
        assert short.truncated
        assert whole.startswith(short.removesuffix("…").rstrip("\u2069"))


@pytest.mark.parametrize(
    ("count", "summary", "truncated"),
    [
        (1, "News · One.", True),
        ("2", "News · One. More · Two.", True),
        (3, "News · One. More · Two. Three.", False),
    ],
)
def test_paragraphs(count, summary, truncated):
    html = "<h2>News</h2><p>One.<p>&nbsp;<h2>More</h2><p>Two.<p>Three.<figcaption>x</figcaption>"
    result = summarize(html, paragraphs=count)
    assert (result, result.truncated) == (summary, truncated)


@pytest.mark.parametrize(
    "rest", ["<h2>Method</h2><p>Unbelievably easy", "<ul><li>2 unbelievably big eggs"]
)
def test_a_long_summary_does_not_end_on_a_heading_or_a_stub(rest):
    start = "word " * 17 + "end"
    assert summarize(f"<p>{start}</p>{rest}", 100) == f"{start}…"


def test_a_list_gives_each_item_as_a_block():
    assert summarize(["<b>One", None, ("Two", b"Three")]) == "One · Two · Three"


def test_a_summary_is_plain_text_that_a_template_escapes():
    summary = summarize("Vec&lt;T&gt; &amp; more")
    assert (summary, summary.__html__()) == ("Vec<T> & more", "Vec&lt;T&gt; &amp; more")
    assert summarize(summary) == summary


@pytest.mark.parametrize("word", ["a", "nightingale", "x" * 300])
def test_words_alone_are_the_only_limit(word):
    html = f"<p>{f'{word} ' * 5000}</p>"
    wanted = " ".join([word] * 100) + "…"
    assert summarize(html, words=100) == wanted
    assert truncate_html(html, words=100) == f"<p>{wanted}</p>"


FIRST = "This tool counts the owls in a recording of one night."
MORE = "Fetch the package and unpack it somewhere else or other " * 9


@pytest.mark.parametrize(
    ("html", "length", "summary"),
    [
        (f"<p>{FIRST}</p><h2>Install</h2>Go.<h2>Use</h2>{MORE}", 120, f"{FIRST[:-1]}…"),
        (f"<p>{FIRST} {FIRST} {MORE}", 120, f"{FIRST} {FIRST[:-1]}…"),
        # Too early in the summary, after no finished sentence, and in too short a summary.
        (
            f"<p>Owls.</p><h2>Install</h2>{MORE}",
            100,
            f"Owls. Install · {MORE[:56]}Fetch the package and…",
        ),
        (
            f"<p>{FIRST[:-1]}</p><h2>Use</h2>{MORE}",
            100,
            f"{FIRST[:-1]} · Use · Fetch the package and unpack it…",
        ),
        (f"<p>{FIRST} {MORE}", 64, f"{FIRST} Fetch…"),
        (f"<p>{FIRST} {FIRST[:-7]} Dr. {MORE}", 120, f"{FIRST} {FIRST[:-7]} Dr. Fetch the…"),
    ],
    ids=range(6),
)
def test_a_long_summary_moves_back_to_end_well(html, length, summary):
    assert summarize(html, length) == summary


def test_skip_may_match_what_is_inside_another_match():
    assert (
        summarize("<p>A<aside class=x><b class=x>x</b></aside><p class=x \ud800>x<p>B", skip=".x")
        == "A · B"
    )
