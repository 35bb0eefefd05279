# mypy: disable-error-code="import-untyped, import-not-found"
"""Wagtail's stored rich text, with only those references looked up that the caller needs.

A link is stored as ``<a linktype="page" id="3">``, and an image or a video as
``<embed embedtype="image" id="7" format="left"/>``. Each costs a query, and a video a request.
"""

import re
from collections.abc import Iterator
from typing import Any

from wagtail.rich_text import expand_db_html, features
from wagtail.rich_text.rewriters import extract_attrs

from ..core.html.source import Need, as_block

_TAG = re.compile(r"<(?:a|embed)\s[^<>]*>")
_ID = re.compile("[0-9]{1,9}")
# Wagtail copies the whole text for each reference that it replaces.
_BATCH = 200


def source(html: str, need: Need, *, public_only: bool = False) -> str | Iterator[str]:
    """``public_only`` is for text that a visitor may have written: it reveals nothing private."""
    # Nothing of a stored reference shows as text.
    if need is Need.TEXT or not _has_references(html):
        return html
    if need is Need.IMAGES:
        return (as_block(_expanded(part, need, public_only)) for part in _up_to_each_image(html))
    return _expanded(html, need, public_only)


def pruned(html: str, need: Need) -> str:
    """Without the references that are not needed, for a template that will expand the rest."""

    def kept(match: re.Match[str]) -> str:
        tag = match[0]
        if _is_needed(tag, need):
            return tag
        if "linktype=" in tag:
            return "<a>"
        return "" if "embedtype=" in tag else tag

    return _TAG.sub(kept, html) if _has_references(html) else html


def _has_references(html: str) -> bool:
    # Most HTML is ruled out by the first test alone.
    return 'type="' in html and ('linktype="' in html or 'embedtype="' in html)


def _is_needed(tag: str, need: Need) -> bool:
    if tag.startswith("<a"):
        return Need.LINKS in need and 'linktype="' in tag
    return Need.IMAGES in need and 'embedtype="image"' in tag


def _up_to_each_image(html: str) -> Iterator[str]:
    start = 0
    for match in _TAG.finditer(html):
        if _is_needed(match[0], Need.IMAGES):
            yield html[start : match.end()]
            start = match.end()
    yield html[start:]


def _expanded(html: str, need: Need, public_only: bool) -> str:
    found = dict.fromkeys(_TAG.findall(html))
    tags = [tag for tag in found if _is_needed(tag, need) and "\0" not in tag]
    real: dict[str, str] = {}
    for start in range(0, len(tags), _BATCH):
        batch = tags[start : start + _BATCH]
        if public_only:
            batch = _public(batch)
        if batch:
            # Wagtail writes "None" for the address of a page that is in no site.
            expanded = expand_db_html("\0".join(batch)).replace('<a href="None">', "<a>")
            real.update(zip(batch, expanded.split("\0"), strict=True))
    return _TAG.sub(lambda match: real.get(match[0], match[0]), html)


def _public(tags: list[str]) -> list[str]:
    """The well-formed references to what anyone may see, by the rules of Wagtail's own API."""
    by_type: dict[str, dict[str, int]] = {}
    for tag in tags:
        attributes = extract_attrs(tag)
        if tag.startswith("<a"):
            kind = attributes.get("linktype", "")
            is_known = kind in ("page", "document")
        else:
            kind = attributes.get("embedtype", "")
            is_known = kind == "image" and _is_image_format(attributes.get("format"))
        key = attributes.get("id", "")
        if is_known and _ID.fullmatch(key):
            by_type.setdefault(kind, {})[tag] = int(key)
    public = []
    handlers = features.get_link_types() | features.get_embed_types()
    for kind, keys in by_type.items():
        if kind in handlers:
            find = _public_pages if kind == "page" else _public_files
            allowed = find(handlers[kind].get_model(), list(keys.values()))
            public += [tag for tag, key in keys.items() if key in allowed]
    return public


def _public_pages(model: Any, keys: list[int]) -> set[int]:
    public = model.objects.live().public()
    # Wagtail prints the address of the page's translation into the active language, if it has one.
    printed = {page.pk: page.localized.pk for page in public.filter(pk__in=keys)}
    private = set(printed.values()) - printed.keys()
    if private:
        private -= set(public.filter(pk__in=private).values_list("pk", flat=True))
    return {key for key in printed if printed[key] not in private}


def _public_files(model: Any, keys: list[int]) -> set[int]:
    from wagtail.models import Collection

    rows = model.objects.filter(pk__in=keys)
    for path in Collection.objects.exclude(view_restrictions=None).values_list("path", flat=True):
        rows = rows.exclude(collection__path__startswith=path)
    return set(rows.values_list("pk", flat=True))


def _is_image_format(name: str | None) -> bool:
    if "image" not in features.get_embed_types():
        return False
    from wagtail.images.formats import get_image_formats

    return any(each.name == name for each in get_image_formats())
