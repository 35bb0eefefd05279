from unittest import mock

import pytest
import turbohtml

from html_summary import Image, first_image, read_page

PHOTO = '<img src="/lake.jpg?w=1&amp;h=2" alt=" A  lake" width="640px" height="100%">'


def test_address_alt_and_size():
    assert first_image(PHOTO) == Image("/lake.jpg?w=1&h=2", "A lake", 640, None)
    assert (
        first_image(f'<base href="/a/">{PHOTO.replace("/", "")}', "https://example.org").url
        == "https://example.org/a/lake.jpg?w=1&h=2"
    )
    assert first_image("<p>Words only.</p>") is first_image(None) is None


@pytest.mark.parametrize(
    "other",
    [
        "<img>",
        "<img src=a.gif width=1 height=1>",
        '<img src=a.gif style="height: 1px">',
        "<img src=a.png width=600 height=20>",
        "<img src=a.png class=wp-smiley>",
        "<img src=a.png alt=🙂>",
        "<img src=/static/icons/a.png>",
        "<img src=https://img.shields.io/a>",
        "<img src=https://example.org/tests/badge.svg>",
        "<img src=a.png hidden>",
        '<img src=a.png style="width:1em"><img src=a.png style="max-height:1px">',
        '<div style="display:none"><p><img src=a.png></div>',
        "<template><img src=a.png></template><noscript><img src=a.png></noscript>",
        "<img src=data:image/png;base64,AAAA>",
        "<img src=logo.png width=40 height=40>",
        "<img src=a.jpg class='avatar photo' width=400 height=400>",
        "<div class=author-box><a href=/ann><img src=a.jpg width=120></a><p>Ann writes.</div>",
        "<div class=author-bio><img src=a.jpg><h3>Ann</h3><p>She writes.<p>And rows.</div>",
        "<img src=//gravatar.com/a width=256 height=256><img src=/spacer.gif width=600 height=400>",
        "<a href=https://buymeacoffee.com/a><span><img src=a.png width=217></span></a>",
        '<img src=a.gif style="width:1pt">',
        "<img src=/img/avatars/12.png>",
        "<img src=https://ci.example.org/owl/badge?style=flat>",
        "<a href=https://ko-fi.com/club><img src=a.png></a>",
        "<a href='https://example.org/sharer.php?u=1'><img src=a.png></a>",
        "<img src=/i/btn_donate_LG.gif><button><img src=a.png></button>",
        "<aside><img src=a.jpg></aside><nav><img src=a.jpg></nav><div class=sharedaddy><img src=a.jpg></div>",
        "<video poster=a.jpg></video>",
        "<img src=cid:part1><img src=javascript:x()><img src=ftp://example.org/a.png>",
    ],
)
def test_what_is_no_picture_is_passed_over(other):
    assert first_image(other + PHOTO).alt == "A lake"


@pytest.mark.parametrize(
    "html",
    [
        "<img src=data:image/gif;base64,AAAA data-src=a.jpg>",
        "<img src=/blank.gif width=1 height=1 data-lazy-src=a.jpg>",
        "<img src=a.jpg data-lazy=true class=iconic style=line-height:20px>",
        '<img srcset="b,c.jpg 20w, a.jpg 900w">',
        "<img src=a.jpg class=has-badge alt=🌅 width=800 height=600>",
        '<img src=a.jpg width=0 height=0 style="width:100%;height:auto">',
        "<picture><source srcset=a.jpg><img></picture>",
        "<img src=a.jpg data-lazyload=1>",
        '<img src=/blank.gif srcset="a.jpg 800w">',
        "<button class=lightbox><img src=a.jpg width=800></button>",
        "<figure class='authored-image author-ann'><img src=a.jpg></figure>",
        "<img role=button src=a.jpg width=450>",
        "<IMG SRC=a.jpg>",
        '<img data-srcset="b.jpg 768w, a.jpg 1024w, c.jpg 50w">',
        '<img srcset="b.jpg, a.jpg 2x, c.jpg 1.5x">',
        "<img src=/grey.gif data-lazyload=a.jpg>",
        "<picture><source data-srcset=a.jpg><img src=/grey.gif></picture>",
        '<img src=a.jpg style="width:0;height:0;min-width:100%;min-height:100%">',
        "<noscript><img src=/count?id=1></noscript><noscript><img src=a.jpg></noscript>",
        "<figure class=kg-video-card><video poster=a.jpg></video></figure>",
        "<figure><div role=button><img src=a.jpg></div></figure>",
        "<a aria-hidden=true href=/post><img src=a.jpg></a>",
        "<div class='post author-12'><p>Short.<img src=a.jpg></div>",
        "<table><tr><th>Owl<td><img src=a.jpg></table>",
        "<p>Teaser.<!--more--><img src=a.jpg><base href=/late/>",
        f"<p>{'word ' * 5000}<img src=a.jpg>",
    ],
    ids=lambda html: html[:40],
)
def test_where_the_address_is(html):
    assert first_image(html).url == "a.jpg"


def test_it_stops_reading_when_it_has_one():
    with mock.patch("turbohtml.parse_fragment", wraps=turbohtml.parse_fragment) as parse:
        first_image(PHOTO + "<p>More" * 100_000)
    assert sum(len(call.args[0]) for call in parse.call_args_list) < 2000


def test_a_page_prefers_what_it_says_of_itself():
    og = '<meta property="og:image" content="https://example.org/og.jpg">'
    twitter = "".join(
        f'<meta name="twitter:{name}" content="{name}">'
        for name in ("image", "title", "description")
    )
    body = f"<img src=logo.png><article>{PHOTO}{'<p>The lake froze over last night, and the town came out.</p>' * 9}</article>"
    assert read_page(twitter + og + body).image == "https://example.org/og.jpg"
    page = read_page(twitter + body)
    assert (page.image, page.title, page.description) == ("image", "title", "description")
    assert (
        read_page('<meta property="og:image" content="javascript:x()">' + body).image
        == "/lake.jpg?w=1&h=2"
    )
    assert read_page("<p>Words only.</p>").image == ""


def test_skip():
    assert first_image(f"<div class=ad><img src=ad.jpg></div>{PHOTO}", skip=".ad").alt == "A lake"
