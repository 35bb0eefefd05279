"""Looks for crashes, live markup and overlong summaries: make fuzz"""

import sys
from contextlib import suppress

import atheris

with atheris.instrument_imports(include=["html_summary"]):
    import html_summary as api
    from html_summary.core import excerpt, mail, snippet  # noqa: F401
    from html_summary.core.excerpt.tags import DEFAULT_TAGS
    from html_summary.core.keywords import choosing  # noqa: F401

from tests.strategies import ATTRIBUTES, TAGS, TEXTS, assert_inert, clusters

PIECES = [*TEXTS, *ATTRIBUTES, ">", *(f"<{form}{tag}>" for tag in TAGS for form in ("", "/"))]
PIECES += [f"<{tag}" for tag in ("a", "b", "p", "base", "meta")]
# A C parser may size a buffer by letters and fill it with bytes, so long text in other scripts
# goes in every position: hosts, paths, values, the names of tags and attributes, and selectors.
LONG = ["한국인터넷정보센터" * 9, "中国互联网络信息中心" * 30, "пример" * 50, "🦉" * 99, "ß" * 300]
POSITIONS = [
    *(
        '<a href="https://{0}.{0}/{0}?{0}#{0}">',
        '<base href="//{0}/">',
        '<img src="//{0}" alt="{0}">',
    ),
    *("<{0}>", "<x{0}>", "</x{0}>", "<p {0}={0}>", '<p class="{0}" style="{0}:{0}" lang={0}>'),
    *("<meta charset={0}>", '<meta property="og:image" content="http://{0}">', "&{0};", "<!--{0}"),
]
PIECES += [position.format(text) for position in POSITIONS for text in LONG]
SELECTORS = ["p", "{0}", ".{0}", "#{0}", "[{0}]", '[class*="{0}" i]', ":lang({0})", "p:{0}"]


def check(data):
    if len(data) < 2:
        return
    length, mode, data = data[0], data[1], data[2:]
    if mode % 4:
        # A byte is a character or a whole piece of markup, so that short inputs go far.
        html = "".join(
            chr(byte)
            if 32 <= byte < 127
            else PIECES[((byte - 127) % 256 + 161 * (at % 2)) % len(PIECES)]
            for at, byte in enumerate(data)
        )
    else:
        html = api.read_page(data).html
    try:
        summary = api.summarize(
            html, length, whole_sentences=mode > 200, words=mode if mode < 20 else None
        )
        assert clusters(summary) <= length
        api.strip_html(html).encode()
        assert_inert(api.truncate_html(html, length), DEFAULT_TAGS)
        assert_inert(api.snippet(html, html[-8:], length), {"mark"})
        assert all(keyword.strip() for keyword in api.keywords(html))
        for link in api.links(html, "https://example.org/" if mode % 2 else None):
            assert not link.url.lower().startswith(("javascript:", "data:"))
        api.truncate_html(html, length, tags="p a img table", base_url="https://example.org/")
        api.email_text(html, "https://example.org/" if mode % 2 else None).encode()
        api.first_image(html)
        api.word_count(html)
        selector = SELECTORS[length % len(SELECTORS)].format(LONG[mode % len(LONG)])
        with suppress(ValueError):  # Not each is a selector.
            api.select(html, selector)
        api.read_page(html)
    except api.LimitExceeded:
        pass


if __name__ == "__main__":
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
