"""The first picture that a reader sees."""

import re
from collections.abc import Iterator

from turbohtml import Element, Node

from .html.addresses import base_of, is_for_the_web, resolve
from .html.parsing import parse
from .html.prefixes import prefixes
from .html.visible import INVISIBLE, role_of
from .results import Image
from .text.whitespace import one_line

# An image with a side this short is an icon, a badge, a rule or a tracking pixel.
_LONGEST_SIDE_OF_AN_ICON = 32
_FIRST_READ = 200

# Scripts that load lazily keep the real address in one of these, and a placeholder in src.
_LAZY = (
    "data-src",
    "data-lazy-src",
    "data-original",
    "data-lazy",
    "data-srcset",
    "data-lazy-srcset",
)
_has_image = re.compile("<im", re.I).search
# In a class: "emoji", "wp-smiley", "icon-tick", but not "iconic".
_NO_PICTURE_CLASS = re.compile(
    r"(?<![a-z])(?:emoji|emojione|smiley|smilie|emoticon|(?:fav)?icon|(?:gr)?avatar|badge|latex|tex"
    r"|math|pagebreak)(?![a-z])",
    re.I,
)
# A folder, a file or a host that has only such things: "/icons/a.png", "/spacer.gif", "/badge.svg".
_NO_PICTURE_ADDRESS = re.compile(
    r"/(?:emojis?|smilies|smileys|emoticons|icons|badges?)/|/(?:pixel|spacer|blank|clear|transparent"
    r"|1x1|tracking|favicon|icon|badge)\.(?:gif|png|svg|ico)\b|[-_]badge\.svg|\.ico$|//(?:[\w-]+\.)*"
    r"(?:shields\.io|badgen\.net|badge\.fury\.io|travis-ci\.\w+|gravatar\.com|pixel\.wp\.com"
    r"|feeds\.feedburner\.com|www\.facebook\.com(?=/tr\b))/",
    re.I,
)
# "640" or "640px", but not "100%".
_PIXELS = re.compile(r"\s*([0-9]{1,6})(?:\.[0-9]*)?(?:px)?\s*", re.I)
# In "max-width: 9px; height: 1px", finds the height's 1.
_STYLED_SIDE = re.compile(
    r"(?<![\w-])(?:width|height)\s*:\s*([0-9]{1,6})(?:\.[0-9]*)?(?:px|\s*(?:;|$))", re.I
)


def find_first_image(source: str | Iterator[str], page: str | None) -> Image | None:
    for piece in [source] if isinstance(source, str) else source:
        for html, _ in prefixes(piece, _FIRST_READ):
            if _has_image(html):
                root = parse(html)
                if image := first_image_in(root, base_of(root, page)):
                    return image
    return None


def first_image_in(root: Element, base: str | None) -> Image | None:
    visible: set[Node] = {root}
    for element in root.iter_elements("img"):
        if (image := _picture(element, base)) and _is_seen(element, visible):
            return image
    return None


def _picture(element: Element, base: str | None) -> Image | None:
    width, height = _pixels(element.attr("width")), _pixels(element.attr("height"))
    lazy = next(filter(None, (_address_in(element, name) for name in _LAZY)), None)
    # A placeholder may be one pixel, where the picture is not.
    if lazy and width == height == 1:
        width = height = None
    sides = [width, height, *map(int, _STYLED_SIDE.findall(element.attr("style") or ""))]
    if any(side is not None and side <= _LONGEST_SIDE_OF_AN_ICON for side in sides):
        return None
    address = lazy or _address_in(element, "src") or _address_in(element, "srcset")
    if not address and (source := element.closest("picture")):
        address = next(
            filter(None, (_address_in(e, "srcset") for e in source.select("source"))), None
        )
    if not address or _NO_PICTURE_CLASS.search(element.attr("class") or ""):
        return None
    url = None if _NO_PICTURE_ADDRESS.search(address, 0, 500) else resolve(address, base)
    if url is None or not is_for_the_web(url):
        return None
    return Image(url, one_line(element.attr("alt") or ""), width, height)


def _address_in(element: Element, attribute: str) -> str | None:
    value = (element.attr(attribute) or "").strip()
    if value and attribute.endswith("srcset"):
        value = value.split(maxsplit=1)[0].rstrip(",")  # The first of "a.jpg 1x, b.jpg 2x".
    # Some scripts use a lazy attribute as a switch.
    return None if value[:5].lower() in ("", "data:", "true", "false") else value


def _pixels(value: str | None) -> int | None:
    return int(found[1]) if value and (found := _PIXELS.fullmatch(value)) else None


def _is_seen(image: Element, visible: set[Node]) -> bool:
    """``visible`` has the elements known to be, so that none is judged twice."""
    path = []
    for element in (image, *image.ancestors):
        if element in visible:
            break
        if not isinstance(element, Element) or role_of(element) is INVISIBLE:
            return False
        path.append(element)
    visible.update(path)
    return image.tag == "img"  # An emoji has become its text.
