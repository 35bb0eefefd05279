"""The tags that an excerpt puts around a piece of text.

They are made anew, from an allow-list, and always nest as HTML allows: blocks outside, inline
tags inside, no block in a paragraph, no item outside a list and no link in a link.
"""

import re
from dataclasses import dataclass
from html import escape
from urllib.parse import unquote

from turbohtml import Element, Node

from ..html.addresses import resolve
from ..html.lists import Item, Items, first_number, kind_of
from ..html.styles import Style, style_of
from ..html.visible import BLOCKS, CELL, PREFORMATTED, ROLES, role_of
from ..images import address_of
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
_BOLD_WEIGHTS = frozenset("bold bolder 600 700 800 900".split())
_PLAIN_WEIGHTS = frozenset("normal 100 200 300 400".split())
# Django's |urlize does not know HTML. It puts a link's own quotes inside our attribute, after which
# a browser reads the "/onclick=x()" of an address as an attribute too. It acts only on a word with
# a dot, a colon or an at sign, so in such a value those are written as entities.
_could_become_an_attribute = re.compile(r"""(?<![^\s/"'<>(\[])[\w-]++=""").search
_HIDDEN_FROM_URLIZE = str.maketrans({sign: f"&#{ord(sign)};" for sign in ".:@"})


@dataclass(slots=True, eq=False)
class Tag:
    name: str
    start: str
    # The direction of the text in it, if the source says.
    direction: str | None = None
    # Of an item, its number. Of a list, how much each number is more than the one before.
    number: int | None = None
    step: int = 1


@dataclass(slots=True, eq=False)
class Place:
    """The tags around a piece of text, outermost first."""

    blocks: tuple[Tag, ...] = ()
    inlines: tuple[Tag, ...] = ()
    direction: str | None = None
    is_code: bool = False


OUTSIDE = Place()


def allowed(chosen: frozenset[str]) -> frozenset[str]:
    """The tags to keep. With a "+" before any of them, they add to the usual ones."""
    tags = frozenset(tag.removeprefix("+") for tag in chosen)
    if tags != chosen:
        tags |= DEFAULT_TAGS
    return (tags if _TABLE.isdisjoint(tags) else tags | _TABLE) - _NEVER


class Tags:
    """Finds the place of each node of one document."""

    def __init__(self, names: frozenset[str], base_url: str | None) -> None:
        self.names, self.base_url = names, base_url
        self._places: dict[Node | None, Place] = {}
        self._added_parents: dict[tuple[str, tuple[Tag, ...]], Tag] = {}
        self._items = Items()

    def place_inside(self, node: Node | None) -> Place:
        unknown = []
        while node not in self._places and isinstance(node, Element):
            unknown.append(node)
            node = node.parent
        place = self._places.get(node, OUTSIDE)
        for element in reversed(unknown):
            tag = element.tag
            is_styled = "style" in element.attrs
            if tag in _BLOCK_TAGS or (is_styled and role_of(element) in BLOCKS):
                place = self._with_block(place, element)
            elif tag in self.names or is_styled:
                place = self._with_inline(place, element)
            self._places[element] = place
        return place

    def start_tag(self, name: str, element: Element, direction: str | None = None) -> str:
        if not (element.attrs or direction):
            return f"<{name}>"
        written = ""
        for attribute in _ATTRIBUTES.get(name, ("dir", "lang")):
            value = self._value_of(attribute, element) or (attribute == "dir" and direction)
            if value or (attribute == "alt" and "alt" in element.attrs):
                written += f' {attribute}="{_escaped_value(value or "")}"'
        return f"<{name}{written}>"

    def _value_of(self, attribute: str, element: Element) -> str | None:
        value = (
            address_of(element, self.base_url) if attribute == "src" else element.attr(attribute)
        )
        if value is None or len(value) > _LONGEST_ATTRIBUTE:
            return None
        return resolve(value, self.base_url) if attribute == "href" else one_line(value)

    def _with_inline(self, place: Place, element: Element) -> Place:
        inlines = place.inlines
        for name in _with_emphasis_of(style_of(element), element.tag):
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
        item = self._items[element] if name == "li" else None
        if item is not None:
            blocks = self._with_own_list(blocks, element, item)
        is_new = direction != (blocks[-1].direction if blocks else None)
        tag = Tag(name, self.start_tag(name, element, direction if is_new else None), direction)
        if name == "ol":
            _add_numbering(tag, element)
        elif item is not None and item.is_numbered:
            tag.number = item.number
        return Place((*blocks, tag), place.inlines, direction, is_code=name == "pre")

    def _block_name(self, element: Element) -> str | None:
        name = "pre" if ROLES.get(element.tag) is PREFORMATTED else element.tag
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

    def _with_own_list(
        self, blocks: tuple[Tag, ...], element: Element, item: Item
    ) -> tuple[Tag, ...]:
        """Quill writes nested and mixed lists as one, and each item says its depth and kind."""
        name = "ol" if item.is_numbered else "ul"
        if name not in self.names:
            return blocks
        before = self._places.get(element.previous_sibling)
        if item.depth and before:
            # Each level is two tags: a list, and its item.
            around = before.blocks[: len(blocks) - 1 + 2 * item.depth]
            if around and around[-1].name == "li":
                return self._with_added(around, name)
        return blocks if name == blocks[-1].name else self._with_added(blocks[:-1], name)

    def _with_added(self, blocks: tuple[Tag, ...], name: str) -> tuple[Tag, ...]:
        """Items that are side by side share the list that they are given."""
        return (*blocks, self._added_parents.setdefault((name, blocks), Tag(name, f"<{name}>")))


def _add_numbering(tag: Tag, source: Element) -> None:
    """A reversed list is told where to start, since its own count is lost with what is cut off."""
    attributes = ""
    if "reversed" in source.attrs:
        tag.step, attributes = -1, ' reversed=""'
    tag.number = first_number(source)
    if tag.number != 1 or tag.step < 0:
        attributes += f' start="{tag.number}"'
    kind = kind_of(source)
    if kind in ("a", "A", "i", "I"):
        attributes += f' type="{kind}"'
    tag.start = f"{tag.start[:-1]}{attributes}>"


def _direction_of(element: Element) -> str | None:
    styled = style_of(element).get("direction")
    return element.attr("dir") or (styled if styled in ("rtl", "ltr") else None)


def _with_emphasis_of(style: Style, name: str) -> list[str]:
    """Google Docs wraps a paste in a <b> that is not bold, and makes bold and italic with spans."""
    weight = style.get("font-weight")
    if name in ("b", "strong") and weight in _PLAIN_WEIGHTS:
        return []
    names = [name]
    if name == "span" and weight in _BOLD_WEIGHTS:
        names.append("b")
    if name == "span" and style.get("font-style") == "italic":
        names.append("i")
    return names


def escaped(text: str) -> str:
    return escape(text, quote=False).replace("\xa0", "&nbsp;")


def _escaped_value(value: str) -> str:
    written = escaped(value).replace('"', "&quot;")
    if _could_become_an_attribute(unquote(value)):
        return written.translate(_HIDDEN_FROM_URLIZE)
    return written
