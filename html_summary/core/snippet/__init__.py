"""The passage that best answers a query, with the matches marked."""

from html import escape
from typing import NamedTuple

from ..html.language import declared
from ..html.limits import MAX_CHARACTERS
from ..memory import remembered
from ..story.blocks import blocks
from ..story.line import Line
from ..story.prefixes import Prefix
from ..story.readers import rules_for, tree_of
from ..story.rules import LEFT_OUT
from ..story.walk import walk
from ..summary import Request, summary_of
from ..text.cutting import Size
from ..text.languages import likely_language, required
from .folding import FoldedText, fold_text
from .matching import find
from .passages import stretches_for, written
from .query import parse_query


class _Searchable(NamedTuple):
    """What a search needs of a document, whatever the query."""

    text: FoldedText
    joints: tuple[range, ...]
    language: str
    lacks_clutter: bool


def passage(html: str, query: str, request: Request, language: str | None) -> str:
    """Escaped HTML with no element but ``mark``. With no match it is the summary."""
    language = None if language in (None, "") else required(language)
    size = request.size
    # A caption is better than no match at all.
    for keeps_clutter in (False, True) if size.length and query.strip() else ():
        body = _searchable(html, (request.separator, request.skip, keeps_clutter))
        searched_in = language or body.language
        matches = find(body.text, parse_query(query, searched_in), searched_in)
        if matches:
            return written(
                body.text.written, body.joints, matches, stretches_for(matches, size), size
            )
        if not body.lacks_clutter:
            break
    summary, _ = summary_of(html, request)
    return escape(summary)


@remembered
def _searchable(html: str, options: tuple[str, str | None, bool]) -> _Searchable:
    separator, skip, keeps_clutter = options
    rules = rules_for(keeps_set_aside=True, keeps_clutter=keeps_clutter)
    root = tree_of(Prefix(html), rules, skip)
    language = declared(html, root)
    line = Line(separator, Size(MAX_CHARACTERS)).read(blocks(walk(root, rules)))
    language = language or likely_language(line.text)
    return _Searchable(
        fold_text(line.text), tuple(line.joints), language, LEFT_OUT in line.passed_over
    )
