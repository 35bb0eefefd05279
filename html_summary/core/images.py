"""The pictures of a story."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice

from turbohtml import Element

from .html.addresses import is_for_the_web, resolve
from .html.parsing import parse
from .html.rewriting import is_emoji
from .html.source import Source
from .html.styles import style_of
from .html.visible import short_text
from .results import Image
from .story import tables
from .story.paywalls import public_part
from .story.prefixes import NeedsMore, Prefix, from_shortest_prefix
from .story.questions import SHORTEST_SIDE_OF_A_PHOTO
from .story.readers import tree_of
from .story.rules import END_OF_STORY, INLINE, Rule, Rules
from .story.walk import PASSED_OVER, TEXT, walk
from .text.whitespace import one_line

# An image with a side this short is an icon, a logo, a button, a rule or a tracking pixel.
_LONGEST_SIDE_OF_AN_ICON = 48
_FIRST_READ = 200

# Scripts that load lazily keep the real address in one of these, and a placeholder in src.
_LAZY = (
    *("data-src", "data-lazy-src", "data-lazyload", "data-original", "data-lazy"),
    *("data-srcset", "data-lazy-srcset"),
)
_has_image = re.compile("<im", re.I).search
_has_stand_in = re.compile("<(?:video|noscript)", re.I).search
_names_a_picture = re.compile(r"\.(?:jpe?g|png|webp|avif)\b", re.I).search
# In a class: "emoji", "wp-smiley", "icon-tick", but not "iconic".
_NO_PICTURE_CLASS = re.compile(
    r"(?<![a-z])(?:emoji|emojione|smiley|smilie|emoticon|(?:fav)?icon|badge|button|btn|logo|headshot"
    r"|latex|tex|math|wirisformula|pagebreak)(?![a-z])",
    re.I,
)
_NO_PICTURE_ADDRESS = re.compile(
    r"""
      # A folder that has only such things: /icons/a.png
      /(?:emojis?|smilies|smileys?|emoticons|icons|badges?|buttons?|avatars?|user_avatar)/
      # A file that is named for what it is: /icon.png, /badge?style=flat, /btn_donate.gif
    | /(?:tracking|favicon|icon)\.(?:gif|png|svg)\b
    | /(?:badge|avatar)(?:\.\w+)?(?:[?#]|$) | [-_]badge\.svg | \.ico$
    | [/_-](?:btn|button)(?:[_-][\w-]{1,30})?\.(?:gif|png|svg)\b
    """,
    re.I | re.X,
)
_serves_no_pictures = re.compile(
    r"(?:https?:)?//(?:[\w-]{1,30}\.){0,3}(?:shields\.io|badgen\.net|badge\.fury\.io|travis-ci\.\w+"
    r"|gravatar\.com|avatars\d?\.githubusercontent\.com|paypalobjects\.com|pixel\.wp\.com"
    r"|feeds\.feedburner\.com|facebook\.com(?=/tr\b))/"
).match
_is_placeholder = re.compile(
    r"^data:|/(?:pixel|spacer|blank|clear|transparent|1x1)\.(?:gif|png|svg)\b", re.I
).search
# Links to these hold a button, whatever its picture is called.
_BUTTON_LINKS = (
    "ko-fi.com/ buymeacoffee.com/ liberapay.com/ patreon.com/bePatron paypal.me/ paypal.com/donate"
    " /sharer /intent/tweet /shareArticle /pin/create addtoany.com/"
).split()
# "avatar", "post-author" or "author-bio", but not WordPress's "author-ann" on a whole post.
_is_about_a_person = re.compile(
    r"avatar|author(?:\s|$|[-_]*(?:box|bio|card|info|ima?ge?|photo|pic|portrait|profile))", re.I
).search
_LONGEST_BIOGRAPHY = 1000
_PLAYERS = ("kg-video-card", "video-js", "plyr", "mejs-container")
# In "small.jpg 20w, large.jpg 1200w", finds each address with its size. One may hold commas.
_ADDRESS_IN_SET = re.compile(r"([^\s,]\S*)(?:\s+(\d{1,6}(?:\.\d{1,6})?)[wx])?")
# "640", "640px" or "1.5em", but not "100%".
_LENGTH = re.compile(r"\s*([0-9]{1,6})(?:\.[0-9]*)?(?:px|pt|(r?em))?\s*", re.I)


def find_first_image(source: Source, page: str | None, skip: str | None) -> Image | None:
    stand_in = None
    # Rendering a piece may make a rendition, so none is asked for before it is needed.
    for piece in [source] if isinstance(source, str) else source:
        image = from_shortest_prefix(piece, _FIRST_READ, _first, (page, skip))
        if image:
            return image
        stand_in = stand_in or first_stand_in(piece, page, skip)
        _, has_paywall = public_part(piece)
        if has_paywall:
            break
    return stand_in


def _first(prefix: Prefix, options: tuple[str | None, str | None]) -> Image | None:
    return next(pictures(prefix, *options), None)


def pictures(prefix: Prefix, page: str | None, skip: str | None) -> Iterator[Image]:
    if _has_image(prefix.html):
        yield from _pictures_in(tree_of(prefix, _rules(), skip), page)
    elif not prefix.is_whole:
        raise NeedsMore


def first_stand_in(html: str, page: str | None, skip: str | None) -> Image | None:
    """A video's poster, or a picture for browsers without scripts."""
    if not _has_stand_in(html):
        return None
    root = tree_of(Prefix(html), _rules(), skip)
    for video in root.select("video[poster]"):
        video.tag, video.attrs["src"] = "img", video.attr("poster")
        video.clear()
    for holder in root.select("noscript"):
        content = parse(holder.text)
        # Most often it is an advert or a counter, whose address is that of a program.
        for image in content.select("img:is(:not([alt]), [alt='']):not([width])"):
            if not _names_a_picture(image.attr("src") or ""):
                image.extract()
        holder.clear()
        holder.tag = "span"
        holder.extend(list(content))
    # Players are clutter for the sake of their controls, but a poster is the story's.
    for name in _PLAYERS:
        for player in root.select(f".{name}"):
            player.remove_class(name)
    return next(_pictures_in(root, page), None)


@cache
def _rules() -> Rules:
    own = [
        Rule("HTML", "img, base", role=INLINE),
        Rule("portraits", "[class*=avatar i], [class*=author i]", _is_a_portrait),
        Rule("portraits", "a[rel~=author]"),
        Rule("buttons", ", ".join(f'a[href*="{part}"]' for part in _BUTTON_LINKS)),
    ]
    return Rules(
        tables.SPOILERS,
        tables.STRUCK,
        tables.CLUTTER,
        tables.CLUTTERED_REST,
        tables.CLOSED_DETAILS,
        own,
    )


def _is_a_portrait(element: Element) -> bool:
    if not _is_about_a_person(element.attr("class") or "", 0, 500):
        return False
    # A wrapper of the whole story can have such a name too: "post has-author-box".
    is_short = short_text(element, _LONGEST_BIOGRAPHY) is not None
    return is_short and not element.matches("article, .post, .hentry, :has(article, h1)")


def _pictures_in(root: Element, page: str | None) -> Iterator[Image]:
    base = None
    for role, node, is_end in walk(root, _rules(), rewrites=False):
        if role is END_OF_STORY:
            return
        if is_end or role is TEXT or role in PASSED_OVER:
            continue
        # As in a browser, a <base> comes too late for the pictures before it.
        if node.tag == "base" and base is None and node.attr("href"):
            base = resolve(node.attr("href") or "", page)
        elif node.tag == "img" and (image := _picture(node, base or page)):
            yield image


def address_of(image: Element, base: str | None) -> str | None:
    """Where the picture really is, if that is on the web."""
    before = islice(image.previous_siblings, 20) if image.matches("picture > *") else ()
    sources = [each for each in before if isinstance(each, Element) and each.tag == "source"][::-1]
    places = [
        *((image, name) for name in _LAZY),
        *((source, "data-srcset") for source in sources),
        *((image, name) for name in ("src", "srcset")),
        *((source, "srcset") for source in sources),
    ]
    address = next(filter(None, (_address_in(*place) for place in places)), None)
    url = address and resolve(address, base)
    return url if url and is_for_the_web(url) else None


def _address_in(element: Element, attribute: str) -> str | None:
    value = (element.attr(attribute) or "").strip()
    if value and attribute.endswith("srcset"):
        offers = _ADDRESS_IN_SET.findall(value) or [("", "")]
        value = max(offers, key=lambda offer: float(offer[1] or 1))[0].rstrip(",")
    # Some scripts use a lazy attribute as a switch: "true", "1" or "loaded".
    is_a_switch = attribute in _LAZY and value.isalnum()
    return None if is_a_switch or _is_placeholder(value, 0, 500) else value


def _picture(image: Element, base: str | None) -> Image | None:
    width, height, sides = _size_of(image)
    if sides and min(sides) <= _LONGEST_SIDE_OF_AN_ICON:
        return None
    url = address_of(image, base)
    if url is None or _serves_no_pictures(url):
        return None
    alt = one_line(image.attr("alt") or "")
    # Names are only hints, and a photo may be of a badge.
    if min(sides, default=0) < SHORTEST_SIDE_OF_A_PHOTO and (
        is_emoji(alt)
        or _NO_PICTURE_CLASS.search(image.attr("class") or "")
        or _NO_PICTURE_ADDRESS.search(url, 0, 500)
    ):
        return None
    return Image(url, alt, width, height)


def _size_of(image: Element) -> tuple[int | None, int | None, list[int]]:
    """Its width and height as attributes, and each length in pixels that bounds it."""
    width, height = _pixels(image.attr("width")), _pixels(image.attr("height"))
    style = style_of(image)
    # A placeholder may be one pixel, where the picture is not.
    is_placeholder = width == height == 1 and any(_address_in(image, name) for name in _LAZY)
    # Next.js writes a size of 0, and lets a style stretch the picture.
    is_stretched = "%" in style.get("min-width", "")
    if is_placeholder or (width == height == 0 and (is_stretched or "%" in style.get("width", ""))):
        width = height = None
    names = () if is_stretched else ("width", "height", "max-width", "max-height")
    lengths = [width, height, *(_pixels(style.get(name)) for name in names)]
    return width, height, [length for length in lengths if length is not None]


def _pixels(length: str | None) -> int | None:
    found = _LENGTH.fullmatch(length or "")
    return int(found[1]) * (16 if found[2] else 1) if found else None
