"""The shortcodes of WordPress and its plugins, which imported posts still hold.

WordPress finds them in the source, before any parser sees it, and so does this. See
https://codex.wordpress.org/Shortcode_API
"""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict

from ..html.rewriting import HOLE
from .paywalls import SECRET_ELEMENT

_MEDIA = frozenset("audio caption embed gallery playlist video wp_caption wpvideo".split())
# WPBakery keeps scripts and raw HTML in base64.
_CODE = frozenset("code sourcecode vc_raw_html vc_raw_js fusion_code".split())
_is_secret = re.compile("spoiler|members|restrict|paywall").search
# Of Divi, WPBakery, Avada and Enfold. These are known without their closer, which may be far off.
_PAGE_BUILDERS = ("et_pb_", "vc_", "fusion_", "av_")
_LONGEST_TAG, _LONGEST_CAPTION = 10_000, 2000

# '[caption id="a"]' or "[/caption]". "[[gallery]]" is how a post prints the name of a shortcode.
# "<![endif]>" and "<!--[endif]-->" are Word's.
# A try ends at the next bracket, so no character is read twice.
_NAME_AND_ATTRIBUTES = (
    r"(?P<slash>/?)(?P<name>[a-z][\w-]{0,60}+)"
    rf"(?P<attributes>[\s/][^\[\]<>]{{0,{_LONGEST_TAG}}}+)?"
)
_TAG = re.compile(rf"\[(?<!\[\[)(?<![<-][!-]\[){_NAME_AND_ATTRIBUTES}\]")
_UNFINISHED_TAG = re.compile(rf"\[(?:/?|{_NAME_AND_ATTRIBUTES})\Z")
# Each word between the brackets. It is an attribute if it is an address, or a name with its value,
# whose quotes an editor may have curled.
_WORD = re.compile(
    r"""(?P<attribute>[\w-]++=(?:"[^"]*"|'[^']*'|[“”″][^“”″]*[”″]|\S*)|https?://\S+)|[^\s/]+"""
)
# In "<code>[gallery]</code>", it is an example.
_EXAMPLE = re.compile(r"<(code|pre|kbd|samp|tt|script|style)[\s>].*?(?:</\1|\Z)", re.I | re.S)
# What a [caption] holds before its words: a picture, perhaps in a link.
_PICTURE = re.compile(r"(?:\s*(?:<a\s[^<>]*>\s*)?<img\s[^<>]*>(?:\s*</a>)?)?", re.I)
# WordPress also embeds an address that stands on a line of its own.
_FIRST_LINE_IS_ADDRESS = re.compile(r"\s*(https?://[^\s<]+)(?=[ \t]*\r?\n\s*\n)")

_NOTHING = f" <{HOLE}></{HOLE}> "
_EDGE = "<div></div>"


def without_shortcodes(html: str, *, is_whole: bool) -> str:
    """The HTML with elements in place of its shortcodes.

    A prefix is cut short before any shortcode whose end may be still to come.
    """
    address = _FIRST_LINE_IS_ADDRESS.match(html) if "://" in html[:20] else None
    if address:
        html = f"<p>{address[1]}</p>{html[address.end() :]}"
    last_bracket = html.rfind("[")
    if last_bracket < 0:
        return html
    if not is_whole and _UNFINISHED_TAG.match(html, last_bracket):
        html = html[:last_bracket]
    return _Post(html, is_whole=is_whole).rewritten() if _TAG.search(html) else html


class _Post:
    def __init__(self, html: str, *, is_whole: bool) -> None:
        self.html, self.is_whole = html, is_whole
        self.tags = _tags_in_prose(html)
        self.places: dict[str, list[int]] = defaultdict(list)  # Of the tags of each name.
        for place, tag in enumerate(self.tags):
            self.places[tag["name"]].append(place)
        self.last_closers = {tag["name"]: tag.start() for tag in self.tags if tag["slash"]}
        self.opened: set[str] = set()

    def rewritten(self) -> str:
        parts, at = [], 0
        for place, tag in enumerate(self.tags):
            if tag.start() < at:
                continue
            parts.append(self.html[at : tag.start()])
            found = self._for_closer(tag) if tag["slash"] else self._for_opener(tag, place)
            if found is None:
                return "".join(parts)
            replacement, at = found
            parts.append(replacement)
        return "".join(parts) + self.html[at:]

    def _for_opener(self, tag: re.Match[str], place: int) -> tuple[str, int] | None:
        """What stands for it, and where in the source that ends. None if it is too early to say."""
        name, end = tag["name"], tag.end()
        if name in _MEDIA or name in _CODE or _is_secret(name):
            after = self._next_of_its_name(name, place)
            most = _LONGEST_CAPTION if name in _MEDIA else len(self.html)
            if after is None and not self.is_whole and len(self.html) < end + most + 100:
                return None
            if after is not None and after["slash"] and after.start() - end <= most:
                return _for_pair(name, self.html[end : after.start()]), after.end()
        if name.startswith(_PAGE_BUILDERS):
            return _EDGE, end
        if _has_attributes(tag) or (name in _MEDIA and _is_alone(tag)):
            self.opened.add(name)
            return _NOTHING.rstrip(), end
        if "_" in name and self.last_closers.get(name, -1) >= end:
            return " ", end
        return None if "_" in name and not self.is_whole else (tag[0], end)

    def _for_closer(self, tag: re.Match[str]) -> tuple[str, int]:
        name, end = tag["name"], tag.end()
        if "_" not in name and name not in self.opened:
            return tag[0], end  # As in "[/rant]".
        # One pair straight after another is the next column or tab.
        is_followed = self.html[end : end + 20].lstrip().startswith("[")
        return _EDGE if is_followed or name.startswith(_PAGE_BUILDERS) else "", end

    def _next_of_its_name(self, name: str, place: int) -> re.Match[str] | None:
        places = self.places[name]
        after = bisect_right(places, place)
        return self.tags[places[after]] if after < len(places) else None


def _tags_in_prose(html: str) -> list[re.Match[str]]:
    """Those that are not in code, nor inside an element's tag."""
    examples = [found.span() for found in _EXAMPLE.finditer(html)]
    tags = []
    for tag in _TAG.finditer(html):
        start, near = tag.start(), max(tag.start() - 1000, 0)
        before = bisect_left(examples, (start, 0))
        is_example = before and start < examples[before - 1][1]
        opener = html.rfind("<", near, start)
        is_in_a_tag = opener > html.rfind(">", near, start) and html[opener + 1].isalpha()
        if not (is_example or is_in_a_tag):
            tags.append(tag)
    return tags


def _for_pair(name: str, content: str) -> str:
    if name in _CODE:
        return f"<pre>{content}</pre>"
    if name not in _MEDIA:
        return SECRET_ELEMENT
    picture = _PICTURE.match(content)
    end = picture.end() if picture else 0
    return f" {content[:end]}<{HOLE}>{content[end:]}</{HOLE}> "


def _has_attributes(tag: re.Match[str]) -> bool:
    """In "[video at https://example.org/v of the mayor]", too many words are no attributes."""
    attributes = _WORD.findall((tag["attributes"] or "").replace("&quot;", '"'))
    others = attributes.count("")
    if tag["name"] in _MEDIA:
        return len(attributes) > others and others <= 1
    # One letter and its value are algebra, as in "[where x=1]".
    return others == 0 and any(each.find("=") > 1 and "://" not in each[:8] for each in attributes)


def _is_alone(tag: re.Match[str]) -> bool:
    """Whether it is bare, and has a line or a block to itself, unlike "see the [video] below"."""
    if (tag["attributes"] or "").strip(" /"):
        return False
    before = tag.string[max(tag.start() - 30, 0) : tag.start()].rstrip(" \t").lower()
    after = tag.string[tag.end() : tag.end() + 30].lstrip(" \t").lower()
    return bool(re.search(r"(?:\A|\n|(?:<p|<div|<br|/p|--)[^<>]*>)\Z", before)) and (
        not after or after.startswith(("\r", "\n", "</p", "</div", "<br", "<p", "<!--"))
    )
