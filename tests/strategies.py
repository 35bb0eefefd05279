"""Untidy HTML, and the properties that results must have whatever the input."""

import turbohtml
from hypothesis import strategies as st
from unicode_segmentation_rs import graphemes

from html_summary import summarize

TAGS = (
    "p div span b i a font h1 h2 ul li table tr td caption pre sup sub del nav figcaption"
    " blockquote section button aside label th ol details summary dialog script style svg math mfrac mn select"
    " template ruby rt xmp"
).split()
ATTRIBUTES = [
    *[""] * 14,
    " hidden",
    ' style="display:none"',
    " class=sr-only",
    " class=x",
    " href=#n",
    " href='/a?b&amp;c'",
    " href=javascript:x()",
    " onclick=x()",
    " aria-hidden=true",
    " class=byline",
    " class=katex",
    " id=more",
    " dir=rtl",
    " class=spoiler",
    " reversed",
    " rowspan=2",
    " class=MathJax",
    " data-list=bullet class=ql-indent-1",
    ' style="display:block"',
    ' style="display:flex"',
    ' style="display:table-cell"',
    ' style="white-space:pre-wrap"',
    " href=https://中国互联网络信息中心.中国/",
]
TEXTS = [
    *("owl", "barn owls hunt", "a rather long stretch of plain words, to fill the room. Then more"),
    *(" ", " ", "\n", "\r\n", "  ", "&nbsp;", "\u3000", "&#13;", "\xad", "\u200d", "\0", "\ud800"),
    *("&amp;", "&lt;script&gt;", "&CounterClockwiseContourIntegral;", "&", "<", '"', "'", "("),
    *("12", "¶", ".", ",", "e\u0301", "\u0301", "🇳🇴🇧🇷", "👩‍👩‍👧", "图书馆", "เราไป", "हिन्दी"),
    *("\u2067", "\u2069", "x" * 40, "<br>", "<hr>", "<img alt=💚>", "<img src=x onerror=x()>"),
    *(
        "https://example.org/a",
        "[gallery ids=1]",
        "[caption]",
        "[/caption]",
        r"\(",
        r"\)",
        "\u200b",
    ),
    *("a&nbsp;b&nbsp;c", "\n\n", "\u200e"),
    *(
        "1 200 000",
        "。",
        ":",
        "Go on. ",
        "<img src=a.jpg>",
        "[a_b]",
        "[/a_b]",
        "[vc_row]",
        "[a bc=1]",
    ),
    *("<script type=math/tex>x^2</script>", "<input type=checkbox>", "<!--members-only-->"),
    *("<!--more-->", f"<!-- {'note ' * 30}-->"),
]
pieces = st.one_of(
    st.sampled_from(TEXTS),
    st.sampled_from(TEXTS[:5]),
    st.builds("<{}{}>".format, st.sampled_from(TAGS[:29]), st.sampled_from(ATTRIBUTES)),
    st.builds("<{0}{1}>{2}</{0}>".format, *map(st.sampled_from, (TAGS, ATTRIBUTES, TEXTS))),
    st.builds("</{}>".format, st.sampled_from(TAGS)),
)
documents = st.lists(pieces, min_size=3, max_size=60).map("".join)
lengths = st.integers(0, 90)


def clusters(text):
    return len(graphemes(str(text), True))


def assert_inert(html, allowed):
    for element in turbohtml.parse_fragment(str(html)).iter_elements():
        assert element.tag in allowed
        assert set(element.attrs) <= {
            "href",
            "title",
            "lang",
            "dir",
            "start",
            "reversed",
            "rel",
            "type",
            "value",
        }
        assert not "".join((element.attr("href") or "").lower().split()).startswith("javascript:")


# A selector that looks ahead, and matches nothing, makes a reader parse everything.
READS_ALL = "nothing:last-child"


def full_parse(html, *args, **options):
    skip = ",".join(filter(None, [options.pop("skip", None), READS_ALL]))
    return summarize(html, *args, skip=skip, **options)


options = st.fixed_dictionaries(
    {
        "words": st.none() | st.integers(0, 9),
        "whole_sentences": st.booleans(),
        "ellipsis": st.sampled_from(["…", "...", "", " [more]"]),
        "separator": st.sampled_from([" · ", " · ", " ", "/", " and "]),
        "paragraphs": st.none() | st.none() | st.integers(1, 3),
        "skip": st.sampled_from([None, None, ".x", "b > p", "h1 + p"]),
    }
)
