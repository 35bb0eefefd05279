"""Looks for crashes, live markup and overlong summaries in random documents: make fuzz

usage: python -m tests.fuzz SECONDS [SEED]
"""

import random
import sys
import time
from contextlib import suppress

import html_summary as api
from html_summary.core.excerpt.tags import DEFAULT_TAGS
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


def document(pick):
    def piece():
        if pick.random() < 0.2:
            return f"<{pick.choice(TAGS)}{pick.choice(ATTRIBUTES)}>"
        return pick.choice(TEXTS if pick.random() < 0.4 else PIECES)

    html = "".join(piece() for _ in range(pick.choice([3, 10, 40, 120])))
    if pick.random() < 0.2:  # As bytes, some of them changed.
        data = bytearray(html.encode(errors="replace"))
        for _ in range(len(data) // 50):
            data[pick.randrange(len(data))] = pick.randrange(256)
        html = api.read_page(bytes(data)).html
    return html


def check(html, pick):
    length, base_url = pick.randrange(256), pick.choice([None, "https://example.org/"])
    words, sentences = pick.choice([None, None, 3]), pick.random() < 0.2
    assert clusters(api.summarize(html, length, words=words, whole_sentences=sentences)) <= length
    api.strip_html(html).encode()
    api.email_text(html, base_url).encode()
    assert_inert(api.truncate_html(html, length, base_url=base_url), DEFAULT_TAGS)
    api.truncate_html(html, length, tags="p a img table", base_url=base_url)
    assert_inert(api.snippet(html, html[-8:], length), {"mark"})
    assert all(keyword.strip() for keyword in api.keywords(html))
    for found in [*api.links(html, base_url), api.first_image(html, base_url)]:
        assert not (found and found.url.lower().startswith(("javascript:", "data:")))
    api.word_count(html)
    api.read_page(html)
    with suppress(ValueError):  # Not each is a selector.
        api.select(html, pick.choice(SELECTORS).format(pick.choice(LONG)))


def main(seconds, seed=None):
    seed = random.randrange(10**9) if seed is None else seed
    print(f"seed {seed}", flush=True)
    pick, end, count = random.Random(seed), time.monotonic() + seconds, 0
    while time.monotonic() < end:
        html, count = document(pick), count + 1
        try:
            with suppress(api.LimitExceeded):
                check(html, pick)
        except Exception as error:
            error.add_note(f"in {html!a}")
            raise
    print(f"nothing found in {count:,} documents")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
