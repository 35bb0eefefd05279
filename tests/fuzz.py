"""Looks for crashes, live markup and overlong summaries: python -m tests.fuzz -max_total_time=600"""

import sys

import atheris

with atheris.instrument_imports(include=["html_summary"]):
    import html_summary as api
    from html_summary.core import snippet  # noqa: F401
    from html_summary.core.excerpt import DEFAULT_TAGS
    from html_summary.core.keywords import choosing  # noqa: F401

from tests.strategies import ATTRIBUTES, TAGS, TEXTS, assert_inert, clusters

PIECES = [*TEXTS, *ATTRIBUTES, ">", *(f"<{form}{tag}>" for tag in TAGS for form in ("", "/"))]
PIECES += [f"<{tag}" for tag in ("a", "b", "p", "base", "meta")]


def check(data):
    if len(data) < 2:
        return
    length, mode, data = data[0], data[1], data[2:]
    if mode % 4:
        # A byte is a character or a whole piece of markup, so that short inputs go far.
        html = "".join(
            chr(byte) if 32 <= byte < 127 else PIECES[(byte - 127) % 256 % len(PIECES)]
            for byte in data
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
        api.select(html, "p")
        api.read_page(html)
    except api.LimitExceeded:
        pass


if __name__ == "__main__":
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
