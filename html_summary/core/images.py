"""The first picture that a reader sees."""

import re
from collections.abc import Iterator

from turbohtml import Element, Node

from .html.addresses import base_of, is_for_the_web, resolve
from .html.parsing import parse
from .html.prefixes import prefixes
from .html.visible import hides_its_content, is_emoji
from .results import Image
from .text.whitespace import one_line

# An image with a side this short is an icon, a badge, a rule or a tracking pixel.
_LONGEST_SIDE_OF_AN_ICON = 32
_SHORTEST_SIDE_OF_A_PHOTO = 200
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
    r"|math|wirisformula|pagebreak)(?![a-z])",
    re.I,
)
# A folder, a file or a host that has only such things: "/icons/a.png", "/spacer.gif", "/badge.svg".
_NO_PICTURE_ADDRESS = re.compile(
    r"/(?:emojis?|smilies|smileys?|emoticons|icons|badges?)/|/(?:pixel|spacer|blank|clear|transparent"
    r"|1x1|tracking|favicon|icon|badge)\.(?:gif|png|svg|ico)\b|[-_]badge\.svg|\.ico$|//(?:[\w-]+\.)*"
    r"(?:shields\.io|badgen\.net|badge\.fury\.io|travis-ci\.\w+|gravatar\.com|pixel\.wp\.com"
    r"|feeds\.feedburner\.com|www\.facebook\.com(?=/tr\b))/",
    re.I,
)
# In "small.jpg 20w, large.jpg 1200w", finds each address. One may hold commas.
_ADDRESS_IN_SET = re.compile(r"([^\s,]\S*)(?:\s+[\d.]+[wx])?")
# "640" or "640px", but not "100%".
_PIXELS = re.compile(r"\s*([0-9]{1,6})(?:\.[0-9]*)?(?:px)?\s*", re.I)
# In "line-height: 9px; max-width: 1.5em", finds ("1", "em").
_STYLED_SIDE = re.compile(
    r"(?<![\w-])(?:max-)?(?:width|height)\s*:\s*([0-9]{1,6})(?:\.[0-9]*)?(?:px|r?(em)|\s*(?:;|$))",
    re.I,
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
    style = element.attr("style") or ""
    # Next.js writes a size of 0, and gives the real one as a style.
    if width == height == 0 and "%" in style:
        width = height = None
    sides = [side for side in (width, height) if side is not None]
    sides += [int(size) * (16 if unit else 1) for size, unit in _STYLED_SIDE.findall(style)]
    if sides and min(sides) <= _LONGEST_SIDE_OF_AN_ICON:
        return None
    address = lazy or _address_in(element, "src") or _address_in(element, "srcset")
    if not address and (picture := element.closest("picture")):
        sources = (_address_in(source, "srcset") for source in picture.select("source"))
        address = next(filter(None, sources), None)
    url = address and resolve(address, base)
    if not url or not is_for_the_web(url):
        return None
    alt = one_line(element.attr("alt") or "")
    # Names are only hints, and a photo may be of a badge.
    if min(sides, default=0) < _SHORTEST_SIDE_OF_A_PHOTO and (
        is_emoji(alt)
        or _NO_PICTURE_CLASS.search(element.attr("class") or "")
        or _NO_PICTURE_ADDRESS.search(url, 0, 500)
    ):
        return None
    return Image(url, alt, width, height)


def _address_in(element: Element, attribute: str) -> str | None:
    value = (element.attr(attribute) or "").strip()
    if value and attribute.endswith("srcset"):
        value = (_ADDRESS_IN_SET.findall(value) or [""])[-1].rstrip(",")  # Most often the largest.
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
        if not isinstance(element, Element) or hides_its_content(element):
            return False
        path.append(element)
    visible.update(path)
    return True
