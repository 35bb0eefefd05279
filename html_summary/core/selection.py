"""Parts of a document, by CSS selector."""

from turbohtml import Element

from .html.limits import MAX_CHARACTERS, too_repetitive
from .html.parsing import is_page, parse, parse_document, with_its_table


def outermost(html: str, css: str) -> list[str]:
    root = parse_document(html) if is_page(html) else parse(html)
    parts: list[str] = []
    inside: set[Element] = set()
    # As in a browser, a selector does not reach into a template.
    for template in root.select("template"):
        if template not in inside:
            inside.update(template.iter_elements())
    size = 0
    for element in root.select(css):
        if element not in inside:
            inside.update(element.iter_elements())
            parts.append(element.html)
            size += len(parts[-1])
            if size > 2 * MAX_CHARACTERS:
                raise too_repetitive()
    return parts


def joined(parts: list[str]) -> str:
    """One string that parses back with the parts apart and in order."""
    return "\n".join(map(with_its_table, parts))
