"""The article inside a page, from where its story starts."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import accumulate, islice

from turbohtml import Document, Element, Node

from ..html.parsing import FORMATTING
from ..html.visible import BLOCKS, ROLES
from ..story.blocks import Block, first_blocks
from ..story.readers import rules_for
from ..story.rules import Rule, Rules
from ..story.tables import CLUTTER
from ..story.walk import walk
from ..text.sentences import COLONS, has_ended

# Lengths of text, in characters.
# How far into the main content the story may start.
_LEAD_UP = 4000
# Less than this may be a notice or a teaser, so the page is searched for something longer.
_WHOLE_STORY = 400
# No headline, byline or date is as long as this.
_LONG_LINE = 150
# A sentence of this length is the story's. A shorter one is only if such a line follows it.
_SHORT_LINE = 50

# A line with more of its text in links is a menu, or a pointer to another story. A sentence of the
# story may be rich in links too, so it is allowed more.
_MOST_LINKED, _MOST_LINKED_IN_A_SENTENCE = 0.5, 0.65
# An element with as many paragraphs wraps the story, whatever its name.
_PARAGRAPHS_OF_A_STORY = 4
# How many levels up the other parts of a story are looked for.
_LEVELS_SEARCHED = 6
# Bounds on the work: elements compared, and characters of classes and ids that the parser scores.
_MOST_LANDMARKS, _MOST_PARTS, _MOST_NAMES = 20, 200, 1_000_000

# Where pages say that their story is, the most exact first.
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
        marked = body.select(landmark)[:_MOST_LANDMARKS]
        amounts = {element: _amount_of_text(element) for element in marked}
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


def _first_blocks(element: Element, rules: Rules) -> Iterator[Block]:
    # The article is given out as the page had it.
    return first_blocks(walk(element, rules, rewrites=False), _LEAD_UP)


def _amount_of_text(element: Element) -> int:
    return sum(len(block.text) for block in _first_blocks(element, rules_for(keeps_set_aside=True)))


def _is_furniture(element: Element) -> bool:
    if not any(_FURNITURE.search(element.attr(name) or "", 0, 500) for name in ("class", "id")):
        return False
    # A wrapper of the whole story can have such a name too: "post has-share-buttons".
    paragraphs = element.find_all("p", limit=_PARAGRAPHS_OF_A_STORY)
    return not element.matches(_LANDMARKS[0]) and len(paragraphs) < _PARAGRAPHS_OF_A_STORY


def _with_its_other_parts(main: Element) -> Element:
    """Sites split a story around adverts or a "read more". This finds what holds all the parts."""
    kind = _kind(main)
    whole, known = main, set(main.iter_elements("p"))
    for outer in islice(main.ancestors, _LEVELS_SEARCHED):
        if not isinstance(outer, Element) or outer.tag == "body" or main.tag == "article":
            break
        others = (
            p for p in outer.iter_elements("p") if p not in known and len(p.text) > _LONG_LINE
        )
        parents = [p.parent for p in others if isinstance(p.parent, Element)]
        in_a_twin = kind[1] and any(_kind(each) == kind for each in parents[:_MOST_PARTS])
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
    for block in _first_blocks(main, _without_furniture()):
        text, start = block.text, block.nodes[0]
        if not text:
            continue
        linked = sum(len(node.text.strip()) for node in block.nodes if node.closest("a[href]"))
        # A Chinese or Japanese character says about as much as three letters, and has three bytes.
        size = len(text.encode()) if text[0] > "\u3000" else len(text)
        is_sentence = has_ended(text) or text[-1] in COLONS
        if linked > len(text) * (_MOST_LINKED_IN_A_SENTENCE if is_sentence else _MOST_LINKED):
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
