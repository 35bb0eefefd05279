import pytest

from html_summary import Link, first_image, links, truncate_html

BASE = "https://example.org/a/b#top"


def test_address_text_and_rel():
    html = """<A REL="NoFollow  me"\nHREF = /one ><b>O</b>ne<script>x</script></A><a name=x>No</a>
        <!-- <a href=/c>c</a> --><script>"<a href=/s>"</script><template><a href=/t>t</a></template>
        <ul hidden><li><a href='/two?a&amp;b'><img alt=''><img alt=' A  logo '></a></ul>"""
    assert links(html) == [Link("/one", "One", "nofollow me"), Link("/two?a&b", "A logo", "")]


@pytest.mark.parametrize(
    ("address", "alone", "resolved"),
    [
        ("../c d", "../c d", "https://example.org/c%20d"),
        ("", "", "https://example.org/a/b"),
        ("#n", "#n", "https://example.org/a/b#n"),
        ("//Other.org/x", "//other.org/x", "https://other.org/x"),
        ("\\\\other.org\\x", "//other.org/x", "https://other.org/x"),
        (" HTTP://other.org:80/\na ", "http://other.org/a", "http://other.org/a"),
        ("mailto:a@example.org", "mailto:a@example.org", "mailto:a@example.org"),
        (
            "https://中国互联网络信息中心.中国/",
            *["https://xn--fiqa61au8b7zsevnm8ak20mc4a87e.xn--fiqs8s/"] * 2,
        ),
        ("?q='a b'", "?q='a b'", "https://example.org/a/b?q=%27a%20b%27"),
        ("tel:+123", "tel:+123", "tel:+123"),
        ("ftp://[::1]/f", "ftp://[::1]/f", "ftp://[::1]/f"),
    ],
)
def test_resolving(address, alone, resolved):
    html = f'<a href="{address}">x</a>'
    assert [links(html)[0].url, links(html, BASE)[0].url] == [alone, resolved]


@pytest.mark.parametrize("base", [None, BASE])
@pytest.mark.parametrize(
    "address",
    [
        *("javascript:x()", " JAVA\tscript:x()", "\x01javascript:x()", "java\xadscript:x()"),
        *("data:text/html,x", "vbscript:x", "file:///etc", "http://[bad", "http://a b/"),
        *("http://a:99999/", "http://"),
    ],
)
def test_unsafe_and_broken_addresses_are_skipped(address, base):
    assert [link.text for link in links(f'<a href="{address}">x</a><a href=/y>y</a>', base)] == [
        "y"
    ]


@pytest.mark.parametrize(
    ("declared", "given", "url"),
    [
        ("../docs/", BASE, "https://example.org/docs/p"),
        ("http://other.org/d/", None, "http://other.org/d/p"),
        ("../x?a/b", None, "../p"),
        ("//other.org/d/", None, "//other.org/d/p"),
        ("/docs/", None, "/docs/p"),
        ("javascript://x/%0A", BASE, "https://example.org/a/p"),
        ("javascript://x/%0A", None, "p"),
    ],
)
def test_base_element(declared, given, url):
    assert links(f'<a href=p>x</a><base href="{declared}">', given)[0].url == url


def test_external():
    hrefs = ["/a", "http://EXAMPLE.org/b", "//other.org/", "mailto:a@other.org", "ftp://other.org/"]
    html = "".join(f"<a href='{href}'>x</a>" for href in hrefs)
    assert [link.url for link in links(html, BASE, external=True)] == ["https://other.org/"]
    assert len(links(html, external=True)) == 2


def test_a_bad_base_url():
    with pytest.raises(ValueError, match=r"base_url.*'/relative'"):
        links("", "/relative")


@pytest.mark.parametrize("letter", "한中é")
def test_a_long_host_in_another_script_is_an_address_like_any_other(letter):
    address = f"https://{letter * 40}.org/"
    html = f'<base href="{address}"><a href="{address}">a</a><img src="{address}a.png">'
    [link] = links(html, address)
    assert link.url.startswith("https://xn--")
    assert first_image(html).url == f"{link.url}a.png"
    assert link.url in truncate_html(html, tags="a img")
