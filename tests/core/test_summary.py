import pickle
from unittest import mock

import pytest
import turbohtml
from hypothesis import given
from hypothesis import strategies as st
from unicode_segmentation_rs import graphemes

from html_summary import summarize
from tests.strategies import clusters, documents, lengths

OWLS = "<p>Owls hunt at night near barns</p>"


@pytest.mark.parametrize(
    ("html", "length", "summary"),
    [
        (OWLS, 29, "Owls hunt at night near barns"),
        (OWLS, 28, "Owls hunt at night near…"),
        (OWLS, 19, "Owls hunt at night…"),
        (OWLS, "18", "Owls hunt at…"),
        (OWLS, 3, "Ow…"),
        (OWLS, 1, "…"),
        (OWLS, 0, ""),
        (OWLS, -5, ""),
        ("Tea &amp; cake &amp; jam", 16, "Tea & cake & jam"),
        ("An extraordinarily cold day", 14, "An…"),
        (f"See {'x' * 30} now", 20, "See…"),
        (f"See {'x' * 31} now", 20, f"See {'x' * 15}…"),
        (f"Please see {'x' * 31}", 20, "Please see…"),
        ("It is 10&nbsp;km away", 10, "It is…"),
        ("Every&nbsp;space&nbsp;is&nbsp;unbreakable", 18, "Every\xa0space\xa0is…"),
        ("figs, quinces, gooseberries", 20, "figs, quinces…"),
        ("one — two three", 8, "one…"),
        ("Il dit : « bonjour »", 13, "Il dit…"),
        ('He said "no" loudly', 15, 'He said "no"…'),
        ("It is over. Go home.", 14, "It is over…"),
        ("Is it over? Go home.", 14, "Is it over?…"),
        ("他说，「你好吗」再见", 5, "他说…"),
        ("今天下雨。明天晴", 6, "今天下雨…"),
        ("Linux の設定を初めから説明", 11, "Linux の設定を…"),
        ("한국어는 띄어쓰기를 합니다", 9, "한국어는…"),
        ("か\u3099き\u3099く\u3099け\u3099", 3, "か\u3099き\u3099…"),
        ("วันนี้อากาศดีมากเราจึงไป", 14, "วันนี้อากาศดีมาก…"),
        ("🇳🇴🇧🇷🇯🇵🇰🇪", 3, "🇳🇴🇧🇷…"),
        ("👩‍👩‍👧" * 5, 5, "👩‍👩‍👧" * 5),
        ("cafe\u0301 cafe\u0301 cafe\u0301", 10, "cafe\u0301 cafe\u0301…"),
        ("a \u2067bb cc dd ee\u2069", 10, "a \u2067bb cc\u2069…"),
        ("a \u2067bb cc dd ee\u2069", 9, "a \u2067bb\u2069…"),
    ],
)
def test_cut(html, length, summary):
    assert summarize(html, length) == summary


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
    ("text", "summary"),
    [
        ("Shut. Use the side door! It is on Mill Lane.", "Shut. Use the side door!"),
        ("We saw Dr. Watson and J. K. Smith at noon.", "We saw Dr. Watson and J. K…"),
        ('He said "Go." Then he went off to the pier.', 'He said "Go."'),
        ("今天下雨。明天晴。" + "后" * 30, "今天下雨。明天晴。"),
        ("1. Introduction to all of the things", "1. Introduction to all of the…"),
        ("Am 3. Oktober feiern wir den Tag.", "Am 3. Oktober feiern wir den…"),
        ("See x.org/?Q=1 for a long time to come.", "See x.org/?Q=1 for a long…"),
        ("It rained all day. 20 people came anyway.", "It rained all day."),
        ("It fits. Whole", "It fits. Whole"),
    ],
)
def test_whole_sentences(text, summary):
    assert summarize(text, 30, whole_sentences=True) == summary


@pytest.mark.parametrize(
    "clutter",
    [
        "<figcaption>x</figcaption>",
        '<p class="wp-caption-text">x</p>',
        '<p class="caption">x</p>',
        '<div class="thumbcaption">x</div>',
        "<nav>x</nav>",
        '<div class="toc">x</div>',
        '<div id="TOC">x</div>',
        '<div class="contents local topic">x</div>',
        '<sup class="fn"><a href="#f">1</a></sup>',
        '<a class="footnote-ref" href="#fn1" role="doc-noteref"><sup>1</sup></a>',
        '<a class="footnote-reference brackets" href="#f1">[1]</a>',
        '<sup class="reference"><a href="./Page#cite_note-1">[a]</a></sup>',
        '<sup><a href="#note">12</a></sup>',
        '<a href="#note"><sup>12</sup></a>',
        '<a href="#_ftn1"><span>[1]</span></a>',
        '<a class="headerlink" href="#h">link</a>',
        '<a class="anchor" href="#h">#</a>',
        '<span class="mw-editsection">[edit]</span>',
        '<span class="linenos">1</span>',
        '<pre><span style="color: inherit; padding-left: 5px; padding-right: 5px;">1</span></pre>',
        "<del>x</del><s>x</s>",
        '<span style="text-decoration: line-through">x</span>',
        '<i aria-hidden="true">x</i>',
        '<span class="big sr-only">x</span>',
    ],
)
def test_clutter_is_left_out(clutter):
    assert summarize(f"<h2>a{clutter}</h2> b") == "a · b"


@pytest.mark.parametrize(
    "kept",
    [
        '<a href="#step">12</a>',
        '<a class="reference" href="x">12</a>',
        '<i aria-hidden="false">12</i>',
        '<i style="text-decoration:none; text-line-through:none">12</i>',
        '<i class="stock caption">12</i>',
    ],
)
def test_what_only_looks_like_clutter_stays(kept):
    assert summarize(f"See {kept}") == "See 12"


@pytest.mark.parametrize("block", ["<nav>x</nav>", "<div id=toc>x</div>", "<p class=ad>x</p>"])
def test_a_block_that_is_left_out_still_parts_words(block):
    assert summarize(f"one{block}two", skip=".ad") == "one two"


@pytest.mark.parametrize("padding", [0, 50_000])
def test_clutter_is_used_if_it_is_all_there_is(padding):
    assert summarize(f"<figcaption>Fog</figcaption>{' ' * padding}") == "Fog"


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
        ("Short", "Short", False),
        ("", "", False),
    ],
    ids=range(9),
)
def test_more_marker_and_truncated(html, summary, truncated):
    result = pickle.loads(pickle.dumps(summarize(html, 20)))
    assert (result, result.truncated) == (summary, truncated)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"length": "many"}, "length must be a whole number.*'many'"),
        ({"length": None}, "length.*None"),
        ({"length": 1.5}, "length.*1.5"),
        ({"length": True}, "length.*True"),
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


def test_a_huge_cluster_is_bounded():
    assert summarize("ok a" + "\u0301" * 100_000 + " b") == "ok…"


@pytest.mark.parametrize(
    "start",
    [
        "<div>",
        f"<style>{'p > a {}' * 2000}</style>",
        f"<!--[if gte mso 9]><xml>{'<w:View>Normal for printing</w:View>' * 500}<![endif]-->",
        "<figure><img src=a.jpg><figcaption>Fog over the harbour</figcaption></figure>\n" * 99,
        f"<table>{'<tr><td>One row of a long table' * 300}</table>",
    ],
    ids=["prose", "email", "Word", "gallery", "table"],
)
def test_only_the_beginning_is_parsed(start):
    with mock.patch("turbohtml.parse_fragment", wraps=turbohtml.parse_fragment) as parse:
        summarize(start + OWLS * 100_000)
    assert sum(len(call.args[0]) for call in parse.call_args_list) < 6 * len(start) + 1500


@given(
    st.lists(st.sampled_from([*"ab☀#가", *"\u200d\ufe0f\u20e3\u0301\u0600\u11a8🇳👩"]), min_size=1)
)
def test_a_word_is_split_between_clusters_wherever_they_are(characters):
    word = f"{'x' * 40}{''.join(characters)}{'x' * 40}"
    parts = graphemes(word, True)
    for length in range(39, len(parts) - 37):
        assert summarize(word, length, ellipsis="") == "".join(parts[:length])


@pytest.mark.parametrize(
    ("html", "skip", "summary"),
    [
        (f"<table><tr><td>{'cell ' * 9000}</td></tr>First</table>", None, "First…"),
        (f"<div>{'one ' * 9000}<i></i></div>two", "div:has(i)", "two"),
        (f"<p>{'one ' * 9000}</p><p>two", "p:not(:last-child)", "two"),
        (f"<b><div>{'one ' * 9000}</b>", "div > b", ""),
        (f"<style>{'p{}' * 30_000}</style>Late text", None, "Late text"),
        (f"<tr>{'stray ' * 9000}<td>First", None, "First…"),
    ],
    ids=range(6),
)
def test_later_input_that_changes_the_beginning(html, skip, summary):
    assert summarize(html, 12, skip=skip) == summary


@pytest.mark.parametrize(
    ("end", "truncated"),
    [
        ("&ZeroWidthSpace;", False),
        ("</b>", False),
        ("<sup hidden>x</sup>", False),
        ("more", True),
    ],
)
def test_wherever_the_first_prefix_ends(end, truncated):
    for padding in range(250):
        html = f"<i hidden>{'.' * padding}</i>Teaser.<!--more-->{end}{' ' * 2500}"
        summary = summarize(html, 60)
        assert (summary, summary.truncated) == ("Teaser.", truncated)


def full_parse(html, *args, **options):
    # A selector that looks ahead, and matches nothing, makes the summary parse everything.
    skip = ",".join(filter(None, [options.pop("skip"), "nothing:last-child"]))
    return summarize(html, *args, skip=skip, **options)


options = st.fixed_dictionaries(
    {
        "words": st.none() | st.integers(0, 9),
        "whole_sentences": st.booleans(),
        "ellipsis": st.sampled_from(["…", "...", "", " [more]"]),
        "skip": st.sampled_from([None, None, ".x", "b > p", "h1 + p"]),
    }
)


@given(documents, lengths, options)
def test_never_exceeds_its_length(html, length, options):
    summary = summarize(html, length, **options)
    assert clusters(summary) <= length
    assert "\n" not in summary


@given(documents, documents, st.integers(0, 250), lengths, options)
def test_stopping_early_gives_what_a_full_parse_gives(start, rest, padding, length, options):
    # The padding passes for text, and so moves the end of the first prefix through the document.
    html = f"<i hidden>{'.' * padding}</i>{start}{rest * 3}{' ' * 2500}"
    early, full = summarize(html, length, **options), full_parse(html, length, **options)
    assert (early, early.truncated) == (full, full.truncated)


@given(documents, lengths)
def test_is_the_start_of_the_uncut_summary(html, length):
    short, whole = summarize(html, length), summarize(html, 10**6)
    if clusters(whole) <= length:
        assert short == whole
    else:
        assert short.truncated
        assert whole.startswith(short.removesuffix("…").rstrip("\u2069"))
