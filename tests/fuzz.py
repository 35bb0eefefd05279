"""Looks for crashes, slow calls, live markup and wrong summaries in random documents: make fuzz

usage: python -m tests.fuzz SECONDS [SEED]
"""

import faulthandler
import random
import sys
import time
from contextlib import suppress

import html_summary as api
from html_summary.core import memory
from html_summary.core.excerpt.tags import DEFAULT_TAGS
from html_summary.core.html.decoding import to_html
from tests.strategies import ATTRIBUTES, READS_ALL, TAGS, TEXTS, assert_inert, clusters

# Of CPU time, for one call on a document of at most 100 KB, under the sanitiser.
SLOW_SECONDS = 2
ENDLESS_SECONDS = 120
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
FORMULAS = [
    *(
        f"<{tag}>"
        for tag in "math mi mn mo mtext mrow msup msubsup mfrac mroot mtable mtr defs".split()
    ),
    *(
        f"<{tag} class={name}>"
        for tag in ("span", "div", "b")
        for name in ("katex", "MathJax", "MathJax_Preview", "mwe-math-element")
    ),
    *(
        "<mjx-container>",
        "<mjx-c class=mjx-c00>",
        "<mjx-math data-latex=x>",
        "<annotation>",
        "</math>",
    ),
    *(
        '<span class=MathJax data-mathml="<math><mi>x">',
        '<img class=latex alt="{\\displaystyle x}">',
        "²",
    ),
]
SHORTCODES = [
    *(
        f"[{form}{name}]"
        for name in "caption video code vc_row su_spoiler a_b tab".split()
        for form in ("", "/")
    ),
    *('[video src="a"', "[tab ab=“c", " de=f", "]", "[", "<code>", "</code>"),
    *(
        "<!--kg-gated-block:begin -->",
        "<!--kg-gated-block:end-->",
        "<![if !supportLists]>",
        "<![endif]>",
    ),
]
OTHERS = [
    *(
        "<picture>",
        "<source srcset='a 1x,b 2x'>",
        "<noscript><img src=a.jpg></noscript>",
        "<video poster=a>",
    ),
    *(
        "<style>.x{display:none}@media{}</style>",
        "<td colspan=0 rowspan=0>",
        "<ol type=i start=-9>",
        "-- ",
    ),
    *('<a href="{{ a }} %b%">', "<a href=//a.b/c=d>", "<li value=4000>", "<s>", "</s>"),
]
PIECES += [*FORMULAS, *SHORTCODES, *OTHERS] * 2
# Each repeated, as a text, as an attribute's value and as markup, to find what is not linear.
UNITS = [*TEXTS, *FORMULAS, *SHORTCODES, *OTHERS, "a-", "a=", "0", ";", "{", "%", "/"]
VALUES = "class style href alt srcset title id lang data-mathml data-latex".split()
QUERY_PARTS = [
    *TEXTS,
    "-",
    '"',
    "“",
    " OR ",
    " ",
    " ",
    "a",
    "\u3099",
    "\u0301" * 3,
    "٢",
    "部署博客",
]
SELECTORS = ["p", "{0}", ".{0}", "#{0}", "[{0}]", '[class*="{0}" i]', ":lang({0})", "p:{0}"]


def document(pick):
    def piece():
        if pick.random() < 0.003:
            unit = pick.choice(UNITS)
            run = unit * (pick.choice([500, 5000, 20_000]) // len(unit))
            value = run.replace('"', "'")
            return pick.choice(
                [run, f'<{pick.choice([*TAGS, "img"])} {pick.choice(VALUES)}="{value}">']
            )
        if pick.random() < 0.2:
            return f"<{pick.choice(TAGS)}{pick.choice(ATTRIBUTES)}>"
        return pick.choice(TEXTS if pick.random() < 0.4 else PIECES)

    html = "".join(piece() for _ in range(pick.choice([3, 10, 40, 120])))
    if pick.random() < 0.2:  # As bytes, some of them changed.
        data = bytearray(html.encode(errors="replace"))
        for _ in range(len(data) // 50):
            data[pick.randrange(len(data))] = pick.randrange(256)
        html = to_html(bytes(data), None).html
    return html


def timed(function, *args, **options):
    memory.forget()  # So that each call reaches the code behind it.
    start = time.process_time()
    result = function(*args, **options)
    spent = time.process_time() - start
    assert spent < SLOW_SECONDS, f"{function.__name__} took {spent:.1f} s with {args[1:]} {options}"
    if isinstance(result, str):
        assert b"\0" not in result.encode()
    return result


def check(html, pick):
    length, base_url = pick.randrange(256), pick.choice([None, "https://example.org/"])
    options = {"words": pick.choice([None, None, 3]), "whole_sentences": pick.random() < 0.2}
    summary = timed(api.summarize, html, length, **options)
    assert clusters(summary) <= length
    full = timed(api.summarize, html, length, skip=READS_ALL, **options)
    assert (summary, summary.truncated) == (full, full.truncated), f"at {length} with {options}"
    timed(api.strip_html, html)
    timed(api.email_text, html, base_url)
    assert_inert(timed(api.truncate_html, html, length, base_url=base_url), DEFAULT_TAGS)
    timed(api.truncate_html, html, length, tags="+img,+table", base_url=base_url)
    for query in (html[-8:], "".join(pick.choices(QUERY_PARTS, k=4))):
        assert_inert(timed(api.snippet, html, query, length), {"mark"})
    assert all(keyword.strip() for keyword in timed(api.keywords, html))
    timed(api.keywords, html, choices=pick.choices(QUERY_PARTS, k=4))
    for found in [*timed(api.links, html, base_url), timed(api.first_image, html, base_url)]:
        assert not (found and found.url.lower().startswith(("javascript:", "data:")))
    timed(api.word_count, html)
    timed(api.read_page, html)
    with suppress(ValueError):  # Not each is a selector.
        api.select(html, pick.choice(SELECTORS).format(pick.choice(LONG)))


def main(seconds, seed=None):
    seed = random.randrange(10**9) if seed is None else seed
    print(f"seed {seed}", flush=True)
    pick, end, count = random.Random(seed), time.monotonic() + seconds, 0
    while time.monotonic() < end:
        html, count = document(pick)[:100_000], count + 1
        faulthandler.dump_traceback_later(ENDLESS_SECONDS, exit=True)
        try:
            with suppress(api.LimitExceeded):
                check(html, pick)
        except Exception as error:
            error.add_note(f"in {html!a}")
            raise
    faulthandler.cancel_dump_traceback_later()
    print(f"nothing found in {count:,} documents")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
