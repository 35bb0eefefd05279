"""Stored rows count as fresh for as long as their field's ``algorithm`` stays the same.

If a test here fails, raise that ``algorithm`` and add a digest. Never edit a released one.
"""

from hashlib import sha256

import pytest
from html_summary.core.html.rules import Rule

from html_summary import keywords, strip_html, summarize
from html_summary.core.html import clutter, formulas, visible
from html_summary.fields import KeywordsField, PlainTextField, SummaryField
from tests.core.html.test_clutter import CLUTTER, KEPT
from tests.strategies import ATTRIBUTES, TAGS, TEXTS

DOCUMENTS = [
    *(f"a {text} b. " * 30 for text in TEXTS),
    *(f"<h2>Barn owls</h2>Swifts{html}sleep on the wing" for html in CLUTTER + KEPT),
    *(f"Barn<{tag}{each}>owls 12</{tag}>hunt" for tag in TAGS for each in ATTRIBUTES),
    "<p>Sourdough is slow. We bake sourdough with rye flour, and sell it at the market.</p>",
    "<p>It takes 2<sup>n</sup> steps.</p>",
    "<p>Der Nachtzug verlässt München, und im Liegewagen ist es warm.</p>",
    "<p>緑茶の味は、お湯の温度で決まります。急須に茶葉を入れます。</p>",
]
VISIBLE = [sorted(visible.ROLES.items()), formulas.SELECTORS]
# The rules themselves, since no set of documents shows that one was added.
RULES = [
    (name, rule.selectors, rule.test and rule.test.__name__, rule.role)
    for name, table in vars(clutter).items()
    if isinstance(table, list)
    for rule in table
    if isinstance(rule, Rule)
]


@pytest.mark.parametrize(
    ("field", "function", "tables", "digests"),
    [
        (SummaryField, summarize, [VISIBLE, RULES], {3: "3e4a18605b44"}),
        (KeywordsField, keywords, [VISIBLE, RULES], {3: "9e5d0b19527d"}),
        (PlainTextField, strip_html, VISIBLE, {2: "42faa56a0ff4"}),
    ],
    ids=["summary", "keywords", "text"],
)
def test_output_changes_only_with_the_algorithm(field, function, tables, digests):
    output = ascii([tables, *map(function, DOCUMENTS)])
    assert sha256(output.encode()).hexdigest()[:12] == digests[field.algorithm]
