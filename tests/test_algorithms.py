"""Stored rows count as fresh for as long as their field's ``algorithm`` stays the same.

If a test here fails, raise that ``algorithm`` and add a digest. Never edit a released one, nor the
documents: they are frozen, so that a new example elsewhere demands no new version.
"""

from hashlib import sha256

import pytest

from html_summary import first_image, keywords, strip_html, summarize
from html_summary.core.html import formulas, visible
from html_summary.core.story import tables
from html_summary.fields import FirstImageField, KeywordsField, PlainTextField, SummaryField

TAGS = (
    "p div span a h1 h2 li table td pre sup sub del nav button details dialog script math".split()
)
ATTRIBUTES = [
    *("", " hidden", " href=#n", " class=katex", " class=byline", " class=spoiler", " id=more"),
    *(f' style="display:{value}"' for value in ("none", "block", "flex", "table-cell")),
    ' style="white-space:pre-wrap"',
]
TEXTS = [
    *("&nbsp;", "\u3000", "\xad", "\u200d", "\r\n", "\n\n", "&amp;", "<T>", "<br>", "1 200 000"),
    *(
        "e\u0301",
        "🇳🇴",
        "图书馆。",
        "เราไป",
        "ወደ፡ቤት",
        "\u2067",
        r"\(a b\)",
        "<img alt=💚>",
        "Dr. No.",
    ),
    *("[gallery ids=1]", "[vc_row]", "<p>https://example.org/</p>", "<!--more-->"),
]
PICTURES = [
    *("src=a.jpg", "src=a.jpg width=40", "src=/icons/a.png", "src=a.jpg class=avatar"),
    *("src=a.gif data-src=b.jpg", 'srcset="a.jpg 9w, b.jpg 1w"', "src=data:,a"),
]
DOCUMENTS = [
    *(f"a {text} b. " * 30 for text in TEXTS),
    *(f"Barn<{tag}{each}>owls\n12</{tag}>3 hunt" for tag in TAGS for each in ATTRIBUTES),
    *(f"<p>Owls.<img {each}></p><video poster=c.jpg></video>" for each in PICTURES),
    "<h1>Bread</h1><p>Sourdough is slow. We bake sourdough with rye flour, and sell it.</p>",
    "<p>It takes 2<sup>n</sup> steps, or <math><mfrac><mn>1</mn><mi>x</mi></mfrac></math>.</p>",
    "<p>Der Nachtzug verlässt München, und im Liegewagen ist es warm.</p>",
    "<p>緑茶の味は、お湯の温度で決まります。急須に茶葉を入れます。</p>",
    "<p>도서관에서 책을 빌릴 수 있다. 도서관은 크다.</p>",
]
VISIBLE = [sorted(visible.ROLES.items()), sorted(formulas.CLASSES | formulas.PICTURE_CLASSES)]
# The rules themselves, since no set of documents shows that one was added.
RULES = [
    (name, rule.selectors, rule.test and rule.test.__name__, rule.role)
    for name, table in vars(tables).items()
    if isinstance(table, list)
    for rule in table
]


@pytest.mark.parametrize(
    ("field", "function", "knowledge", "digests"),
    [
        (SummaryField, summarize, [VISIBLE, RULES], {4: "978b8e6cb1bc"}),
        (KeywordsField, keywords, [VISIBLE, RULES], {4: "b1e0e2440dee"}),
        (PlainTextField, strip_html, VISIBLE, {3: "05b8d6f2dd98"}),
        (FirstImageField, first_image, [VISIBLE, RULES], {1: "1ee6fee9b11a"}),
    ],
    ids=["summary", "keywords", "text", "image"],
)
def test_output_changes_only_with_the_algorithm(field, function, knowledge, digests):
    output = ascii([knowledge, *map(function, DOCUMENTS)])
    assert sha256(output.encode()).hexdigest()[:12] == digests[field.algorithm]
