# mypy: disable-error-code="import-untyped, import-not-found"
"""What a block holds, judged from its definition and its raw data, with no query.

Raw data is what Wagtail stores as JSON: ids in place of images, and rich text unexpanded.
"""

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import cache
from typing import Any, NamedTuple

from wagtail import blocks

from ..core.html.source import Need


class Kind(Enum):
    STREAM = auto()
    STRUCTURE = auto()
    LIST = auto()
    TYPED_TABLE = auto()
    RICH_TEXT = auto()
    PROSE = auto()
    LINE = auto()  # A heading, a caption or a label.
    FACT = auto()  # A number or a date.
    SETTING = auto()  # It tells a template what to do.
    LINK = auto()
    IMAGE = auto()
    DOCUMENT = auto()
    EMBED = auto()  # A video, or a snippet: its words are another site's or another row's.


CONTAINERS = (Kind.STREAM, Kind.STRUCTURE, Kind.LIST, Kind.TYPED_TABLE)
MEDIA = (Kind.IMAGE, Kind.DOCUMENT, Kind.EMBED)

# By name, since most of these can only be imported if their apps are installed.
_CLASSES = {
    Kind.STREAM: "BaseStreamBlock",
    Kind.STRUCTURE: "BaseStructBlock",
    Kind.LIST: "ListBlock",
    Kind.TYPED_TABLE: "BaseTypedTableBlock",
    Kind.RICH_TEXT: "RichTextBlock",
    Kind.PROSE: "TextBlock RawHTMLBlock TableBlock",
    Kind.FACT: "IntegerBlock FloatBlock DecimalBlock DateBlock TimeBlock DateTimeBlock",
    Kind.SETTING: "BooleanBlock BaseChoiceBlock StaticBlock",
    Kind.LINK: "URLBlock PageChooserBlock",
    Kind.IMAGE: "ImageChooserBlock ImageBlock",
    Kind.DOCUMENT: "DocumentChooserBlock",
    Kind.EMBED: "EmbedBlock ChooserBlock",
}
_KINDS = {name: kind for kind, names in _CLASSES.items() for name in names.split()}

# Beside an image, only a child's name tells a caption from text that stands by itself.
_CAPTION = re.compile("caption|credit|attribution|copyright|licen[cs]e|transcript|(^|_)alt(_|$)")
_TEXT = re.compile("heading|headline|subtitle|intro|lead|quote|body|description|summary|^text$")


class Child(NamedTuple):
    name: str
    block: Any
    raw: Any


@cache
def _kind_of_class(cls: Any) -> Kind:
    names = (each.__name__ for each in cls.__mro__ if each.__module__.startswith("wagtail."))
    return next((_KINDS[name] for name in names if name in _KINDS), Kind.LINE)


def kind_of(block: Any) -> Kind:
    return _kind_of_class(block.__class__)


@cache
def _has_own_methods(cls: Any) -> bool:
    methods = (getattr(cls, name) for name in ("render", "render_basic", "get_template"))
    return not all(method.__module__.startswith(f"{blocks.__name__}.") for method in methods)


def renders_itself(block: Any) -> bool:
    """Whether it has a template, or code in place of one."""
    return bool(getattr(block.meta, "template", None)) or _has_own_methods(block.__class__)


def stream_items(stream: Any) -> Iterator[dict[str, Any]]:
    """A StreamValue's raw data, with any unsaved edits.

    Its `raw_data` misses those, and its `get_prep_value()` converts every block and adds ids.
    """
    for bound, raw in zip(stream._bound_blocks, stream._raw_data, strict=True):
        yield raw if bound is None else bound.get_prep_value()


def children(block: Any, raw: Any) -> Iterator[Child]:
    """Those whose definitions still exist."""
    match kind_of(block) if raw else None:
        case Kind.STREAM:
            for item in raw:
                if item["type"] in block.child_blocks:
                    yield Child(item["type"], block.child_blocks[item["type"]], item["value"])
        case Kind.STRUCTURE:
            for name, child in block.child_blocks.items():
                if name in raw:
                    yield Child(name, child, raw[name])
        case Kind.LIST:
            for item in raw:
                yield Child("", block.child_block, item["value"] if is_list_item(item) else item)
        case Kind.TYPED_TABLE:
            for row in raw["rows"]:
                for column, value in zip(raw["columns"], row["values"], strict=False):
                    if column["type"] in block.child_blocks:
                        yield Child("", block.child_blocks[column["type"]], value)


def is_list_item(item: object) -> bool:
    """Wagtail before 2.16 stored a list's values bare."""
    return isinstance(item, dict) and item.get("type") == "item" and {"id", "value"} <= item.keys()


def is_needed(block: Any, raw: Any, need: Need) -> bool:
    if Need.TEXT in need:
        return holds_text(block, raw) or (Need.IMAGES in need and holds_image(block, raw))
    if Need.LINKS in need:
        return holds_text(block, raw) or _holds(block, raw, (Kind.LINK, Kind.DOCUMENT))
    return holds_image(block, raw)


def holds_text(block: Any, raw: Any) -> bool:
    kind = kind_of(block)
    if kind not in CONTAINERS:
        return kind in (Kind.RICH_TEXT, Kind.PROSE, Kind.LINE, Kind.FACT) and raw not in (None, "")
    if kind is Kind.STRUCTURE and _holds(block, raw, MEDIA):
        return any(map(_is_more_than_a_caption, children(block, raw)))
    return any(holds_text(child.block, child.raw) for child in children(block, raw))


def holds_image(block: Any, raw: Any) -> bool:
    kind = kind_of(block)
    if kind in CONTAINERS:
        return any(holds_image(child.block, child.raw) for child in children(block, raw))
    if kind in (Kind.RICH_TEXT, Kind.PROSE, Kind.LINE) and raw:
        # A project's own code can make an image of anything, as a Markdown block's does.
        if renders_itself(block) and not block.__class__.__module__.startswith("wagtail."):
            return True
        markup = str(raw).lower()
        return "<img" in markup or 'embedtype="image"' in markup
    return kind is Kind.IMAGE and bool(raw)


def is_caption(child: Child) -> bool:
    """Whether a child of a structure would be a caption, if an image stood beside it."""
    if kind_of(child.block) in (Kind.LINE, Kind.FACT):
        return bool(_CAPTION.search(child.name)) or not _TEXT.search(child.name)
    return bool(_CAPTION.search(child.name))


def _is_more_than_a_caption(child: Child) -> bool:
    return not is_caption(child) and holds_text(child.block, child.raw)


def _holds(block: Any, raw: Any, kinds: tuple[Kind, ...]) -> bool:
    kind = kind_of(block)
    if kind in CONTAINERS:
        return any(_holds(child.block, child.raw, kinds) for child in children(block, raw))
    return kind in kinds and bool(raw.get("image") if isinstance(raw, dict) else raw)
