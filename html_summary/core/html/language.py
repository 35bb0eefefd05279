"""The language that HTML says it is in."""

import re
from collections import Counter

from turbohtml import Element

from ..text.languages import supported

# The parser keeps no attributes of these two in a fragment.
_PAGE_LANGUAGE = re.compile(r"""<(?:html|body)\s[^<>]*?(?<![\w-])lang\s*=\s*["']?([\w-]+)""", re.I)


def declared(html: str, root: Element) -> str | None:
    """The language of the ``lang`` attributes that cover most of the text, if we know it."""
    marked = root.select("[lang]:not([lang] *)")
    if marked:
        amounts: Counter[str] = Counter()
        for element in marked[:1000]:
            amounts[(element.attr("lang") or "")[:20].lower()] += len(element.text.strip())
        [(tag, amount)] = amounts.most_common(1)
        if 3 * amount > 2 * len(root.text.strip()):
            return supported(tag)
    tags = _PAGE_LANGUAGE.findall(html, 0, 2000)
    return supported(tags[-1]) if tags else None
