"""The tags that an excerpt puts around a piece of text.

They are made anew, from an allow-list, and always nest as HTML allows: blocks outside, inline
tags inside, no block in a paragraph, no item outside a list and no link in a link.
"""

import re
from dataclasses import dataclass
from html import escape

from turbohtml import Element, Node

from ..html.addresses import resolve
from ..html.lists import is_numbered
from ..html.visible import BLOCKS, CELL, PREFORMATTED, ROLES, role_by_style
from ..text.whitespace import one_line

DEFAULT_TAGS = frozenset(
    "p h1 h2 h3 h4 h5 h6 ul ol li dl dt dd blockquote q cite pre code kbd samp var br a abbr"
    " b strong i em u mark small sub sup del ins s bdi span".split()
)
# The parser would move text around in half a table, so these go together.
_TABLE = frozenset("table caption thead tbody tfoot tr td th".split())
# Escaping means nothing in the first two. The others change how the page around them parses.
_NEVER = frozenset("xmp plaintext listing body template form option optgroup image".split())
_ATTRIBUTES = {
    "a": ("dir", "href", "lang", "rel", "title"),
    "abbr": ("dir", "lang", "title"),
    "ol": ("dir", "lang", "reversed", "start", "type"),
    "li": ("dir", "lang", "value"),
    "img": ("alt", "height", "src", "width"),
    "td": ("colspan", "dir", "lang", "rowspan"),
    "th": ("colspan", "dir", "lang", "rowspan"),
    "span": ("dir",),
}
# Longer values, such as inline images, would make an excerpt as large as its document.
_LONGEST_ATTRIBUTE = 8000

_BLOCK_TAGS = _TABLE.union(tag for tag, role in ROLES.items() if role in BLOCKS)
_HEADINGS = frozenset("h1 h2 h3 h4 h5 h6".split())
# The tags that a tag must be directly inside. A loose one gets the first that is allowed.
_PARENTS = {
    "li": ("ul", "ol"),
    "dt": ("dl",),
    "dd": ("dl",),
    **dict.fromkeys(("td", "th"), ("tr",)),
    "tr": ("tbody", "thead", "tfoot"),
    **dict.fromkeys(("tbody", "thead", "tfoot", "caption"), ("table",)),
}
_CANNOT_NEST = frozenset({"a", "button", "nobr"})
_FONT_WEIGHT = re.compile(r"(?<![\w-])font-weight\s*:\s*(?:(bold|[6-9]00)|normal|[1-4]00)", re.I)
_DIRECTION = re.compile(r"(?<![\w-])direction\s*:\s*(rtl|ltr)", re.I)
_QUILL_INDENT = re.compile(r"\bql-indent-([1-9])")
_ITALIC = re.compile(r"(?<![\w-])font-style\s*:\s*italic", re.I)


@dataclass(slots=True, eq=False)
class Tag:
    name: str
    start: str
    # The direction of the text in it, if the source says.
    direction: str | None = None


@dataclass(slots=True, eq=False)
class Place:
    """The tags around a piece of text, outermost first."""

    blocks: tuple[Tag, ...] = ()
    inlines: tuple[Tag, ...] = ()
    direction: str | None = None
    is_code: bool = False


OUTSIDE = Place()


def allowed(tags: frozenset[str]) -> frozenset[str]:
    return (tags if _TABLE.isdisjoint(tags) else tags | _TABLE) - _NEVER


class Tags:
    """Finds the place of each node of one document."""

    def __init__(self, names: frozenset[str], base_url: str | None) -> None:
        self.names, self.base_url = names, base_url
        self._places: dict[Node | None, Place] = {}
        self._added_parents: dict[tuple[str, tuple[Tag, ...]], Tag] = {}

    def place_inside(self, node: Node | None) -> Place:
        unknown = []
        while (place := self._places.get(node)) is None and isinstance(node, Element):
            unknown.append(node)
            node = node.parent
        place = place or OUTSIDE
        for element in reversed(unknown):
            tag = element.tag
            style = element.attr("style") if element.attrs else None
            if tag in _BLOCK_TAGS or (style and role_by_style(element, None) in BLOCKS):
                place = self._with_block(place, element)
            elif tag in self.names or style:
                place = self._with_inline(place, element, style)
            self._places[element] = place
        return place

    def start_tag(self, name: str, element: Element, direction: str | None = None) -> str:
        if not (element.attrs or direction):
            return f"<{name}>"
        written = ""
        for attribute in _ATTRIBUTES.get(name, ("dir", "lang")):
            value = element.attr(attribute, direction if attribute == "dir" else None)
            if value is None or len(value) > _LONGEST_ATTRIBUTE:
                continue
            value = (
                resolve(value, self.base_url) if attribute in ("href", "src") else one_line(value)
            )
            if value is not None:
                written += f' {attribute}="{escaped(value).replace(chr(34), "&quot;")}"'
        return f"<{name}{written}>"

    def _with_inline(self, place: Place, element: Element, style: str | None) -> Place:
        inlines = place.inlines
        for name in _with_emphasis_of(style, element.tag) if style else [element.tag]:
            if name in self.names and (name != "span" or element.attr("dir")):
                if inlines and name in _CANNOT_NEST:
                    inlines = tuple(tag for tag in inlines if tag.name != name)
                inlines += (Tag(name, self.start_tag(name, element)),)
        return Place(place.blocks, inlines, place.direction, place.is_code)

    def _with_block(self, place: Place, element: Element) -> Place:
        blocks, name = place.blocks, self._block_name(element)
        direction = (_direction_of(element) if element.attrs else None) or place.direction
        inner = blocks[-1].name if blocks else None
        # A heading or a code block that holds other blocks stays one, and a row stays one line.
        if name is None or inner == "pre" or (inner in _HEADINGS and name != "pre"):
            return Place(blocks, place.inlines, direction, place.is_code)
        blocks = blocks[:-1] if inner == "p" or inner in _HEADINGS else blocks
        if name in _PARENTS:
            blocks = self._with_parents(blocks, name)
        if name == "li" and element.attrs:
            blocks = self._with_own_list(blocks, element)
        is_new = direction != (blocks[-1].direction if blocks else None)
        tag = Tag(name, self.start_tag(name, element, direction if is_new else None), direction)
        return Place((*blocks, tag), place.inlines, direction, name == "pre")

    def _block_name(self, element: Element) -> str | None:
        name = "pre" if ROLES.get(element.tag) is PREFORMATTED else element.tag
        if name == "ol" and not is_numbered(element):
            name = "ul"
        is_kept = name in self.names and name in _BLOCK_TAGS
        if is_kept and (name not in _PARENTS or not self.names.isdisjoint(_PARENTS[name])):
            return name
        return "p" if "p" in self.names and ROLES.get(name) is not CELL else None

    def _with_parents(self, blocks: tuple[Tag, ...], name: str) -> tuple[Tag, ...]:
        parents = _PARENTS.get(name)
        if parents is None or (blocks and blocks[-1].name in parents):
            return blocks
        parent = next(each for each in parents if each in self.names)
        return self._with_added(self._with_parents(blocks, parent), parent)

    def _with_own_list(self, blocks: tuple[Tag, ...], item: Element) -> tuple[Tag, ...]:
        """Quill writes nested and mixed lists as one, and each item says its depth and kind."""
        indent, parent = _QUILL_INDENT.search(item.attr("class") or ""), item.parent
        if not (indent or item.attr("data-list")) or not isinstance(parent, Element):
            return blocks
        name = "ol" if is_numbered(parent, item) else "ul"
        if name not in self.names:
            return blocks
        if indent and (before := self._places.get(item.previous_sibling)):
            # Each level is two tags: a list, and its item.
            around = before.blocks[: len(blocks) - 1 + 2 * int(indent[1])]
            if around and around[-1].name == "li":
                return self._with_added(around, name)
        return blocks if name == blocks[-1].name else self._with_added(blocks[:-1], name)

    def _with_added(self, blocks: tuple[Tag, ...], name: str) -> tuple[Tag, ...]:
        """Items that are side by side share the list that they are given."""
        return (*blocks, self._added_parents.setdefault((name, blocks), Tag(name, f"<{name}>")))


def _direction_of(element: Element) -> str | None:
    styled = _DIRECTION.search(element.attr("style") or "")
    return element.attr("dir") or (styled[1].lower() if styled else None)


def _with_emphasis_of(style: str, name: str) -> list[str]:
    """Google Docs wraps a paste in a <b> that is not bold, and makes bold and italic with spans."""
    weight = _FONT_WEIGHT.search(style)
    if name in ("b", "strong"):
        return [] if weight and not weight[1] else [name]
    if name != "span":
        return [name]
    return [
        name,
        *(["b"] if weight and weight[1] else []),
        *(["i"] if _ITALIC.search(style) else []),
    ]


def escaped(text: str) -> str:
    return escape(text, False).replace("\xa0", "&nbsp;")
