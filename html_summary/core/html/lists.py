"""Which lists have numbers."""

from turbohtml import Element


def is_numbered(element: Element, item: Element | None = None) -> bool:
    """Whether a list gives this item a number, or else its first."""
    # Quill writes every list as an <ol>, and says in each item what kind it is.
    item = (item or element.find("li")) if element.tag == "ol" else None
    return item is not None and item.attr("data-list") in (None, "ordered")
