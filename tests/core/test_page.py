import pytest

from html_summary import read_page, strip_html, summarize

TEXT = "Łódź żyje"
LATIN2 = TEXT.encode("iso-8859-2")
STORY = "The ferry now leaves at noon, an hour later than before, and calls at both of the islands."


@pytest.mark.parametrize(
    ("data", "header", "encoding", "mime_type"),
    [
        (
            b"<meta charset=koi8-r>" + LATIN2,
            'Text/HTML; Charset="latin2"',
            "ISO-8859-2",
            "text/html",
        ),
        (TEXT.encode("utf-8-sig"), "text/html; charset=koi8-r", "UTF-8", "text/html"),
        (b"\xff\xfe" + TEXT.encode("utf-16-le"), None, "UTF-16LE", "text/html"),
        (b"\xfe\xff" + TEXT.encode("utf-16-be"), None, "UTF-16BE", "text/html"),
        (TEXT.encode("utf-16-le"), "text/html;charset=utf-16le", "UTF-16LE", "text/html"),
        (
            b"<meta charset=latin2>" + LATIN2,
            "text/html; charset=nonsense",
            "ISO-8859-2",
            "text/html",
        ),
        (
            b"<!--" + b" " * 5000 + b"--><meta charset=latin2>" + LATIN2,
            None,
            "ISO-8859-2",
            "text/html",
        ),
        (
            b'<META HTTP-EQUIV=Content-Type CONTENT="application/xhtml+xml; charset=latin2">'
            + LATIN2,
            None,
            "ISO-8859-2",
            "application/xhtml+xml",
        ),
        (
            b"<?xml version='1.0' encoding='latin2'?>" + LATIN2,
            None,
            "ISO-8859-2",
            "application/xml",
        ),
        (
            b"<?xml version='1.0' encoding='utf-16'?>" + TEXT.encode(),
            None,
            "UTF-8",
            "application/xml",
        ),
        (b" " * 100_000 + TEXT.encode(), "nonsense", "UTF-8", "text/html"),
        (f"<meta charset=koi8-r>{TEXT}", "text/html; charset=koi8-r", "UTF-8", "text/html"),
    ],
    ids=range(12),
)
def test_encoding_and_type(data, header, encoding, mime_type):
    page = read_page(data, header)
    assert (strip_html(page.html), page.encoding, page.mime_type) == (TEXT, encoding, mime_type)


def test_the_default_is_windows_1252():
    assert read_page(b"It\x92s").html == strip_html(b"It\x92s") == "It’s"


def test_plain_text_is_not_markup():
    text = "if a <b && c:\n  <meta charset=koi8-r> é"
    page = read_page(text.encode(), "text/plain")
    assert strip_html(page.html) == strip_html(page.article) == text


def test_self_closed_tags_in_xhtml():
    page = read_page(b'<head><title/><script src="a.js"/></head><p>Hi</p>', "application/xhtml+xml")
    assert strip_html(page.article) == "Hi"


def test_what_is_not_text_is_refused():
    with pytest.raises(ValueError, match="image/png"):
        read_page(b"\x89PNG", "Image/PNG")


def test_title_and_description():
    head = "<svg><title>Icon</title></svg><title> Tea &amp;\n jam</title><meta name=Description content=Plain>"
    page = read_page(head)
    assert (page.title, page.description) == ("Tea & jam", "Plain")
    assert (
        read_page(head + "<meta property=og:description content='A &lt;b&gt;'>").description
        == "A <b>"
    )
    assert read_page("<meta property=og:title content=Shared>").title == "Shared"
    assert (read_page(b"").title, read_page(None).description) == ("", "")


def test_the_article_starts_where_the_story_does():
    page = read_page(
        f"""<nav><a href=/>Home</a></nav><div class=cookie-banner><p>We use cookies, as all do.</div>
        <article><h1>A later ferry</h1><p class=byline>By the harbour desk, with further reporting
        from the islands and the pier.</p><p>2 January</p><p>It is official.</p><p>{STORY}</p>
        <h2>Fares</h2><ul><li>Adults 3</ul>{f"<p>{STORY}</p>" * 4}</article><footer>Imprint</footer>"""
    )
    text = summarize(page.article, 2000)
    assert text.startswith(f"It is official. {STORY} Fares Adults 3 ")
    assert text.endswith(STORY)
    assert type(page.article) is str


def test_a_story_split_by_an_advert_is_whole():
    part = f"<p>{STORY} {STORY}</p>"
    page = read_page(
        f"<div><div class='text one'><p>First, {STORY} {STORY}</p></div><div>Advert</div>"
        f"<div class='text two'>{part * 5}</div></div>"
    )
    assert summarize(page.article).startswith("First, ")


def test_a_notice_does_not_beat_a_story_in_divs():
    page = read_page(
        f"<div class=law><p>We use cookies, and more cookies.</div><main>{f'<div>{STORY}</div>' * 6}"
    )
    assert summarize(page.article).startswith(STORY)


def test_the_article_falls_back_to_the_body():
    assert read_page("<title>T</title><b>Hello</b> there").article == "<b>Hello</b> there"
