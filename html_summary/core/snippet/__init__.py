"""The passage that best answers a query, with the matches marked."""

from html import escape

from ..html.blocks import blocks
from ..html.language import declared
from ..html.limits import MAX_CHARACTERS
from ..html.prefixes import prefixes
from ..html.reading import rules_for, tree_of, unwrap_formatting
from ..html.rules import Rules
from ..html.walk import walk
from ..opening import read_opening
from ..summary import Request, lead_of, reading_for
from ..text.languages import required, voted
from .matching import find
from .passages import best_stretch, stretches_for, written
from .query import parse_query

# Many searches are answered early, so about this much text is searched first.
_FIRST_SEARCHED = 200
_TEXT_THAT_VOTES = 400


def passage(html: str, query: str, request: Request, language: str | None) -> str:
    """Escaped HTML with no element but ``mark``. With no match it is the summary."""
    language = None if language in (None, "") else required(language)
    if request.size.length > 0 and query.strip():
        rules = rules_for(keeps_code=True, keeps_tables=True)
        found = _search(html, rules, query, request, language)
        # A caption is better than no match at all. This asks a new tree, since a walk rewrites
        # its own: after one, <sup class=fn>1</sup> is a <span>, which no rule matches.
        if not found and rules.may_leave_out(tree_of(html)):
            rules = rules_for(keeps_clutter=True, keeps_code=True, keeps_tables=True)
            found = _search(html, rules, query, request, language)
        if found:
            return found
    lead = lead_of(html, request, reading_for())
    return escape(lead.kept + lead.ending)


def _search(html: str, rules: Rules, query: str, request: Request, given: str | None) -> str:
    size = request.size
    first = next(prefixes(html, _FIRST_SEARCHED + size.reach))
    for start, is_whole in (first, (html, True)):
        if (root := tree_of(start, request.skip, is_whole)) is None:
            continue
        language = given or declared(start, root)
        unwrap_formatting(root, rules, len(start))
        text = read_opening(blocks(walk(root, rules, is_whole)), MAX_CHARACTERS, request.separator)
        language = language or voted(set(text.line[:_TEXT_THAT_VOTES].lower().split()))
        terms = parse_query(query, language)
        matches = find(text.line, terms, language, by_prefix=is_whole)
        if is_whole:
            return written(text, matches, stretches_for(matches, size), size) if matches else ""
        best = best_stretch(matches, size)
        # Nothing later can beat a stretch that has all the words in their order.
        if best and best.is_perfect(terms) and best.end + 2 * size.reach < len(text.line):
            return written(text, matches, [best], size)
    raise AssertionError("the whole document is searched last")
