from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from html_summary import LimitExceeded, read_page, strip_html

TEXT = "Łódź żyje"
LATIN2 = TEXT.encode("iso-8859-2")
XHTML = "application/xhtml+xml"


def meta(label):
    return f"<meta charset={label}>".encode()


def declaration(label):
    return f"<?xml version='1.0' encoding='{label}'?>".encode()


def case(name, data, content_type, encoding):
    return pytest.param(data, content_type, encoding, id=name)


@pytest.mark.parametrize(
    ("data", "content_type", "encoding"),
    [
        case(
            "header over meta", meta("koi8-r") + LATIN2, 'Text/HTML; Charset="latin2"', "ISO-8859-2"
        ),
        case("mark over header", TEXT.encode("utf-8-sig"), "text/html; charset=koi8-r", "UTF-8"),
        case("mark over meta", b"\xef\xbb\xbf" + meta("koi8-r") + TEXT.encode(), None, "UTF-8"),
        case("little-endian mark", b"\xff\xfe" + TEXT.encode("utf-16-le"), None, "UTF-16LE"),
        case("big-endian mark", b"\xfe\xff" + TEXT.encode("utf-16-be"), None, "UTF-16BE"),
        case(
            "mark in plain text", b"\xff\xfe" + TEXT.encode("utf-16-le"), "text/plain", "UTF-16LE"
        ),
        case("UTF-16 header", TEXT.encode("utf-16-le"), "text/html;charset=utf-16le", "UTF-16LE"),
        case(
            "unknown header", meta("latin2") + LATIN2, "text/html; charset=nonsense", "ISO-8859-2"
        ),
        case(
            "late meta",
            b"<!--" + b" " * 5000 + b"-->" + meta("latin2") + LATIN2,
            None,
            "ISO-8859-2",
        ),
        case(
            "http-equiv",
            b'<META HTTP-EQUIV=Content-Type CONTENT="text/html; charset=latin2">' + LATIN2,
            None,
            "ISO-8859-2",
        ),
        case(
            "meta first in HTML",
            declaration("koi8-r") + meta("latin2") + LATIN2,
            "text/html",
            "ISO-8859-2",
        ),
        case(
            "declaration next in HTML",
            declaration("latin2") + meta("nonsense") + LATIN2,
            "text/html",
            "ISO-8859-2",
        ),
        case(
            "declaration first in XHTML",
            declaration("latin2") + meta("koi8-r") + LATIN2,
            XHTML,
            "ISO-8859-2",
        ),
        case(
            "declaration with no type",
            declaration("latin2") + meta("koi8-r") + LATIN2,
            None,
            "ISO-8859-2",
        ),
        case("false claim of UTF-16", declaration("utf-16") + TEXT.encode(), None, "UTF-8"),
        case(
            "meta in a script",
            b"<script>" + meta("latin2") + b"</script>" + LATIN2,
            None,
            "ISO-8859-2",
        ),
        case("late UTF-8", b" " * 100_000 + TEXT.encode(), None, "UTF-8"),
        case(
            "decoded already", f"<meta charset=koi8-r>{TEXT}", "text/html; charset=koi8-r", "UTF-8"
        ),
    ],
)
def test_the_encoding(data, content_type, encoding):
    page = read_page(data, content_type)
    assert (strip_html(page.html), page.encoding) == (TEXT, encoding)


@pytest.mark.parametrize(
    ("data", "content_type", "mime_type"),
    [
        (declaration("utf-8"), "Text/HTML; charset=utf-8", "text/html"),
        (b'<meta http-equiv=content-type content="application/xhtml+xml; a=b">', None, XHTML),
        (declaration("utf-8"), None, "application/xml"),
        (b"Hello", "nonsense", "text/html"),
    ],
)
def test_the_type(data, content_type, mime_type):
    assert read_page(data, content_type).mime_type == mime_type


def test_the_default_is_windows_1252():
    assert read_page(b"It\x92s").html == strip_html(b"It\x92s") == "It’s"


def test_plain_text_is_not_markup():
    text = "if a <b && c:\n  <meta charset=koi8-r> é"
    page = read_page(text.encode(), "text/plain")
    assert strip_html(page.html) == strip_html(page.article) == text


def test_what_is_not_text_is_refused():
    with pytest.raises(ValueError, match="image/png"):
        read_page(b"\x89PNG", "Image/PNG")


@pytest.mark.parametrize("content_type", [XHTML, "application/xml", "text/xml"])
@pytest.mark.parametrize(
    "element",
    [
        "<title/>",
        '<script src="a.js"/>',
        "<video/>",
        "<template\n/>",
        "<my-widget hidden='' />",
        """<div hidden="" title="a > b/>" lang='"'/>""",
        "<svg><path d='M0 0'/></svg>",
    ],
)
def test_in_xml_any_element_can_close_itself(element, content_type):
    assert strip_html(read_page(f"{element}<p>After</p>".encode(), content_type).html) == "After"


def test_in_html_it_cannot():
    assert strip_html(read_page(b"<video/><p>Inside</p>", "text/html").html) == ""


@pytest.mark.parametrize(
    "xml",
    [
        "a<br/>b<img src='a'/>",
        "<!-- <b/> -->",
        "<script>//<![CDATA[\nwrite('<script/>')//]]></script>",
        '<a title="/>" href="/">a/></a>',
    ],
)
def test_what_needs_no_end_tag_is_left_as_it_is(xml):
    assert read_page(xml, XHTML).html == xml


@given(
    st.lists(
        st.builds(
            ElementTree.Element,
            st.sampled_from(["video", "textarea", "object", "select", "a", "x-y"]),
            st.dictionaries(st.sampled_from(["id", "hidden"]), st.text("a /<>\"'-!")),
        )
    )
)
def test_end_tags_are_those_that_an_xml_writer_would_add(elements):
    root = ElementTree.Element("div")
    root.extend(elements)
    short, long = (
        # XML allows a bare ">", though this writer escapes it.
        ElementTree.tostring(root, "unicode", short_empty_elements=closes).replace("&gt;", ">")
        for closes in (True, False)
    )
    assert read_page(short, XHTML).html.replace(" ></", "></") == long.replace(" ></", "></")


@pytest.mark.parametrize("piece", ["a", " ", "/", ' a="b"', '"', "<!--", "<![CDATA[", "<a b='"])
def test_long_unfinished_markup_is_left_as_it_is(piece):
    """A pattern that took quadratic time would not finish this."""
    xml = "<a" + piece * 200_000
    assert read_page(xml, XHTML).html == xml


def test_too_many_tags_are_refused():
    with pytest.raises(LimitExceeded, match="tags"):
        read_page("<a/>" * 1_000_000, XHTML)
