"""A summary reads only the start of a document, and equals what a full parse gives."""

from unittest import mock

import pytest
import turbohtml
from hypothesis import given
from hypothesis import strategies as st

from html_summary import first_image, summarize, truncate_html
from html_summary.core.story.blocks import blocks
from html_summary.core.story.prefixes import Prefix
from html_summary.core.story.readers import tree_of
from html_summary.core.story.rules import VISIBLE
from html_summary.core.story.walk import walk
from html_summary.core.summary import is_settled_by
from html_summary.core.text.cutting import Size
from tests.strategies import READS_ALL, documents, full_parse, lengths, options

OWLS = "<p>Owls hunt at night near barns</p>"


@pytest.mark.parametrize(
    "start",
    [
        "<div>",
        f"<style>{'p > a {}' * 2000}</style>",
        f"<!--[if gte mso 9]><xml>{'<w:View>Normal for printing</w:View>' * 500}<![endif]-->",
        "<figure><img src=a.jpg><figcaption>Fog over the harbour</figcaption></figure>\n" * 99,
        f"<table>{'<tr><td>One row of a long table' * 300}</table>",
        "<ul><li>",
        "[et_pb_section][et_pb_text]",
    ],
    ids=["prose", "email", "Word", "gallery", "table", "list", "page builder"],
)
def test_only_the_beginning_is_parsed(start):
    with mock.patch("turbohtml.parse_fragment", wraps=turbohtml.parse_fragment) as parse:
        summarize(start + OWLS * 100_000)
    assert sum(len(call.args[0]) for call in parse.call_args_list) < 10 * len(start) + 2000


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


@given(documents, documents, st.integers(0, 250), lengths, options)
def test_stopping_early_gives_what_a_full_parse_gives(start, rest, padding, length, options):
    # The padding passes for text, and so moves the end of the first prefix through the document.
    html = f"<i hidden>{'.' * padding}</i>{start}{rest * 3}{' ' * 2500}"
    early, full = summarize(html, length, **options), full_parse(html, length, **options)
    assert (early, early.truncated) == (full, full.truncated)


@given(documents, documents, st.integers(0, 30), options)
def test_a_start_that_settles_a_summary_settles_it_whatever_follows(start, rest, length, options):
    html = f"{start} and some more words to fill the room up {rest}"
    full = full_parse(html, length, **options)
    for end in range(0, len(html), 7):
        if is_settled_by(html[:end], length=length, **options):
            early = full_parse(html[:end], length, **options)
            assert (early, early.truncated) == (full, full.truncated)


def test_the_items_of_a_list_are_rendered_only_as_far_as_needed():
    class Item:
        rendered = 0

        def __html__(self):
            Item.rendered += 1
            return OWLS

    assert summarize([Item()] * 1000, 60).startswith("Owls hunt at night near barns · Owls")
    assert Item.rendered < 10


@pytest.mark.parametrize("start", ["<p>", ""], ids=["HTML", "plain text"])
@pytest.mark.parametrize("options", [{}, {"words": 50}])
def test_only_the_beginning_of_one_endless_paragraph_is_parsed(start, options):
    with mock.patch("turbohtml.parse_fragment", wraps=turbohtml.parse_fragment) as parse:
        assert summarize(start + "Owls hunt at night " * 99_000, **options).startswith("Owls hunt")
    assert sum(len(call.args[0]) for call in parse.call_args_list) < 5000


@given(documents, lengths)
def test_each_block_comes_once(html, length):
    tree = tree_of(Prefix(html), VISIBLE, None)
    found = [
        each for each in blocks(walk(tree, VISIBLE), Size(length)) if not isinstance(each, str)
    ]
    nodes = [node for block in found for node in block.nodes]
    assert len(nodes) == len(set(nodes))


@given(documents, documents, st.integers(0, 400), lengths)
def test_an_excerpt_and_a_picture_are_those_of_a_full_parse(start, rest, padding, length):
    html = f"<i hidden>{'.' * padding}</i>{start}{rest * 3}{' ' * 5000}"
    early, full = (
        truncate_html(html, length, tags="+img", skip=skip) for skip in (None, READS_ALL)
    )
    assert (early, early.truncated) == (full, full.truncated)
    html = f"<i hidden>{'.' * 1100}</i>{html}"
    assert first_image(html) == first_image(html, skip=READS_ALL)


def test_a_late_picture_or_item_that_changes_the_beginning():
    filler = "word " * 9000
    assert first_image(f"<table><tr><td><img src=b.jpg>{filler}</tr><img src=a.jpg>").url == "a.jpg"
    html = f"<ol>{filler}<li data-list=bullet>a"
    assert truncate_html(html, 9) == truncate_html(html, 9, skip=READS_ALL)
    assert 'start="3"' in truncate_html(f"<ol reversed><li>{filler}<li>b<li>c", 9)
