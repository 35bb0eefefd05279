# mypy: disable-error-code="import-untyped, import-not-found"
"""A block's raw data as pieces of HTML, of which only those that are asked for are rendered."""

import re
from collections.abc import Iterator
from copy import deepcopy
from typing import Any

from wagtail.blocks import TextBlock

from ..core.html.source import Need, as_block
from . import rich_text
from .blocks import (
    CONTAINERS,
    MEDIA,
    Child,
    Kind,
    children,
    is_list_item,
    is_needed,
    kind_of,
    renders_itself,
)
from .visitor import as_a_visitor_sees

# With no template, only its name says that a line is a heading.
_HEADING = re.compile("heading|headline|title|^h[1-6]$")
# The same goes for a line that is meant for an attribute: "css_class", "anchor_id".
_ATTRIBUTE = re.compile("css.*|class_?names?|anchor|slug|icon|.*_id")


def pieces(block: Any, raw: Any, need: Need) -> Iterator[str]:
    """Each stands as a block by itself."""
    kind, has_template = kind_of(block), renders_itself(block)
    if kind is Kind.STREAM:
        if not has_template:
            yield from _stream(block, raw, need)
            return
        raw = list(raw)
    if need is Need.MARKUP:
        yield as_a_visitor_sees(block, deepcopy(raw), need)
        return
    if not is_needed(block, raw, need):
        return
    if kind is Kind.RICH_TEXT and (need is Need.IMAGES or not has_template):
        source = rich_text.source(raw, need)
        yield from [as_block(source)] if isinstance(source, str) else source
    elif kind is Kind.STRUCTURE and not has_template:
        # Wagtail would list the children under their names, which are no part of the text.
        for child in filter(_is_content, children(block, raw)):
            yield from pieces(child.block, child.raw, need)
    elif kind is Kind.LIST and not has_template:
        yield from _list(block, raw, need)
    else:
        yield from _rendered(block, raw, need)


def _rendered(block: Any, raw: Any, need: Need) -> Iterator[str]:
    html = as_a_visitor_sees(block, _pruned(block, raw, need), need)
    if not html:
        return
    if renders_itself(block):
        yield as_block(html)
    elif isinstance(block, TextBlock):
        yield as_block(html.replace("\n", "<br>"))  # The lines that were typed in its box.
    elif kind_of(block) is Kind.LINE and _HEADING.search(block.name or ""):
        yield f"<h2>{html}</h2>"
    else:
        yield as_block(html)


def _stream(block: Any, raw: Any, need: Need) -> Iterator[str]:
    for child in children(block, raw):
        for piece in pieces(child.block, child.raw, need):
            # As Wagtail wraps it, so that `skip` can name a type of block.
            yield f'<div class="w-block-{child.name} block-{child.name}">{piece}</div>'


def _list(block: Any, raw: Any, need: Need) -> Iterator[str]:
    items = (pieces(child.block, child.raw, need) for child in children(block, raw))
    if need is Need.IMAGES:
        yield from (piece for item in items for piece in item)
        return
    elements = (f"<li>{html}</li>" for html in map("".join, items) if html)
    if kind_of(block.child_block) in CONTAINERS:  # Each may be slow to render.
        yield from (f"<ul>{element}</ul>" for element in elements)
    else:
        yield f"<ul>{''.join(elements)}</ul>"


def _is_content(child: Child) -> bool:
    """With no template to say so, a number, and some lines, are taken for settings."""
    kind = kind_of(child.block)
    if renders_itself(child.block) or kind not in (Kind.FACT, Kind.LINE):
        return True
    is_searched = getattr(child.block, "search_index", True)
    return kind is Kind.LINE and is_searched and not _ATTRIBUTE.fullmatch(child.name)


def _pruned(block: Any, raw: Any, need: Need) -> Any:
    """A copy for a template, without what is not needed and no template can count on having."""
    match kind_of(block) if raw else None:
        case Kind.RICH_TEXT:
            return rich_text.pruned(raw, need)
        case Kind.STREAM:
            return [
                {**item, "value": _pruned(child.block, child.raw, need)}
                for item in raw
                for child in children(block, [item])
                if is_needed(child.block, child.raw, need)
            ]
        case Kind.STRUCTURE:
            return {
                name: _pruned(child, value, need) for name, child, value in children(block, raw)
            }
        case Kind.LIST:
            values = (_pruned(child.block, child.raw, need) for child in children(block, raw))
            return [
                {**item, "value": value} if is_list_item(item) else value
                for item, value in zip(raw, values, strict=True)
            ]
        case Kind.TYPED_TABLE:
            return _pruned_table(block, raw, need)
    # A TableBlock alters the data that it is given.
    return deepcopy(raw)


def _pruned_table(table: Any, raw: Any, need: Need) -> Any:
    unwanted = [kind for kind in MEDIA if not (kind is Kind.IMAGE and Need.IMAGES in need)]
    kept = {}
    for index, column in enumerate(raw["columns"]):
        block = table.child_blocks.get(column["type"])
        if block is not None and kind_of(block) not in unwanted:
            kept[index] = block
    rows = [
        {"values": [_pruned(block, row["values"][index], need) for index, block in kept.items()]}
        for row in raw["rows"]
    ]
    return {**raw, "columns": [raw["columns"][index] for index in kept], "rows": rows}
