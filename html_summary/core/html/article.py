"""The article inside a page, from where its story starts."""

import re
from functools import cache
from itertools import accumulate, islice

from turbohtml import Document, Element, Node

from ..text.whitespace import one_line
from .blocks import first_blocks
from .clutter import CLUTTER
from .parsing import FORMATTING
from .reading import rules_for
from .rules import Rule, Rules
from .visible import BLOCKS, ROLES

# How far into the main content, in characters, the story may start.
_LEAD_UP = 4000
_MOST_NAMES = 1_000_000
_WHOLE_STORY = 400
_LONG_LINE = 150
_SHORT_LINE = 50
_SENTENCE_END = re.compile(r"[.!?…:。！？।؟۔][\"'’”»)」』\]]*(?:\[\d+\])*$")

_LANDMARKS = (
    "[itemprop=articleBody],.entry-content,.post-content,.article-body",
    "article",
    "main,[role=main]",
)
_FURNITURE = re.compile(
    r"byline|author|caption|credit|dateline|timestamp|publish|breadcrumb|cookie|consent|share"
    r"|social|promo|newsletter|subscri|disclaimer|disclosure|advert|related|gallery|slide"
    r"|standfirst|subtitle|subhead|excerpt|summary|highlights|hatnote|infobox"
    r"|(?<![a-z])(?:dek|deck|meta|date|ad|ads)(?![a-z])",
    re.I,
)


@cache
def _without_furniture() -> Rules:
    furniture = [
        Rule("HTML", "h1, h2, h3, h4, h5, h6, header, figure, time"),
        Rule("news sites", "[class], [id]", _is_furniture),
    ]
    return Rules(CLUTTER, furniture)


def main_content(document: Document) -> Element:
    body = document.select_one("body")
    return Element("body") if body is None else _with_its_other_parts(_densest_part(body))


def from_its_opening(main: Element) -> str:
    """The HTML of the main content. What stands before the story is taken out of the tree."""
    first = _opening(main)
    node = first and _outermost_starting_with(first, main)
    while node is not None and node != main:
        for before in list(node.previous_siblings):
            before.extract()
        node = node.parent
    return main.inner_html if main.tag == "body" else main.html


def _densest_part(body: Element) -> Element:
    found = body.main_content() if _is_quick_to_score(body) else None
    amount = 0 if found is None else _amount_of_text(found)
    if found is not None and amount >= _WHOLE_STORY:
        return found
    # The parser scores only paragraphs, so a cookie notice can beat a story written in divs.
    for landmark in _LANDMARKS:
        amounts = {marked: _amount_of_text(marked) for marked in body.select(landmark)[:20]}
        if max(amounts.values(), default=0) >= _WHOLE_STORY:
            return max(amounts, key=amounts.__getitem__)
    if found is None or _FURNITURE.search(f"{found.attr('class')} {found.attr('id')}"):
        return body
    return found if amount else body


def _is_quick_to_score(body: Element) -> bool:
    """The parser reads each class and id anew, so a long one that it reopens takes minutes."""
    named = body.select(f":is([class],[id]):is({','.join(FORMATTING)})")
    sizes = (len(each.attr("class") or "") + len(each.attr("id") or "") for each in named)
    return all(total < _MOST_NAMES for total in accumulate(sizes))


def _amount_of_text(element: Element) -> int:
    found = first_blocks(element, rules_for(keeps_code=True, keeps_tables=True), _LEAD_UP)
    return len(one_line(" ".join(block.text for block in found)))


def _is_furniture(element: Element) -> bool:
    if not any(_FURNITURE.search(element.attr(name) or "", 0, 500) for name in ("class", "id")):
        return False
    # A wrapper of the whole story can have such a name too: "post has-share-buttons".
    return not element.matches(_LANDMARKS[0]) and len(element.find_all("p", limit=4)) < 4


def _with_its_other_parts(main: Element) -> Element:
    """Sites split a story around adverts or a "read more". This finds what holds all the parts."""
    kind = _kind(main)
    whole, known = main, set(main.iter_elements("p"))
    for outer in islice(main.ancestors, 6):
        if not isinstance(outer, Element) or outer.tag == "body" or main.tag == "article":
            break
        parents = [
            parent
            for p in outer.iter_elements("p")
            if p not in known
            and isinstance(parent := p.parent, Element)
            and len(p.text) > _LONG_LINE
        ]
        in_a_twin = kind[1] and any(_kind(each) == kind for each in parents[:200])
        if in_a_twin or parents.count(outer) > 1:
            whole, known = outer, set(outer.iter_elements("p"))
        if outer.tag == "article":
            break
    return whole


def _kind(element: Element) -> tuple[str, list[str]]:
    return element.tag, (element.attr("class") or "")[:100].split()[:1]


def _opening(main: Element) -> Node | None:
    """The node that starts the first line that reads like the story."""
    short = first = None
    for block in first_blocks(main, _without_furniture(), _LEAD_UP):
        text, start = one_line(block.text), block.nodes[0]
        if not text:
            continue
        linked = sum(len(node.text.strip()) for node in block.nodes if node.closest("a[href]"))
        size = len(text.encode()) if text[0] > "\u3000" else len(text)
        is_sentence = _SENTENCE_END.search(text[-20:])
        if linked > len(text) * (0.65 if is_sentence else 0.5):
            short = None
        elif size >= _LONG_LINE or (is_sentence and size >= _SHORT_LINE):
            return short or start
        else:
            short = (short or start) if is_sentence else None
            first = first or short
    return first


def _outermost_starting_with(node: Node, main: Element) -> Node:
    """The block that a line's first node opens, or the node if it is in the middle of one."""
    for outer in node.ancestors:
        if outer == main or any(before.text.strip() for before in node.previous_siblings):
            break
        node = outer
        if isinstance(outer, Element) and ROLES.get(outer.tag) in BLOCKS:
            break
    return node
