"""The shortcodes of WordPress and its plugins, which imported posts still hold.

WordPress finds them in the source, before any parser sees it, and so does this. See
https://codex.wordpress.org/Shortcode_API
"""

import re
from bisect import bisect_left
from collections import defaultdict
from html import unescape

from ..html.rewriting import HOLE
from .paywalls import SECRET_ELEMENT

_MEDIA = frozenset("audio caption embed gallery playlist video wp_caption wpvideo".split())
_CODE = frozenset({"code", "sourcecode"})
# What a page builder keeps in these is a script or raw HTML, often in base64.
_RAW = frozenset("vc_raw_html vc_raw_js fusion_code et_pb_code".split())
_is_secret = re.compile("spoiler|restrict|paywall|protected|^(?:member|mepr|private)").search
# Of Divi, WPBakery, Avada and Enfold. These are known without their closer, which may be far off.
_PAGE_BUILDERS = ("et_pb_", "vc_", "fusion_", "av_")
_LONGEST_TAG, _LONGEST_CAPTION = 10_000, 2000

# '[caption id="a"]' or "[/caption]". "[[gallery]]" is how a post prints the name of a shortcode,
# and "<![endif]>" and "<!--[endif]-->" are Word's. A try ends at the next bracket, so no character
# is read twice.
_NAME_AND_ATTRIBUTES = (
    r"(?P<slash>/?)(?P<name>\d?[A-Za-z][\w-]{0,60}+)"
    rf"(?P<attributes>[\s/=][^\[\]<>]{{0,{_LONGEST_TAG}}}+)?"
)
_TAG = re.compile(rf"\[(?<!\[\[)(?<![<-][!-]\[){_NAME_AND_ATTRIBUTES}\]")
_UNFINISHED_TAG = re.compile(rf"\[(?:/?\d?|{_NAME_AND_ATTRIBUTES})\Z")
# Each word between the brackets. It is an attribute if it is an address, or a name with its value,
# whose quotes an editor may have curled.
_WORD = re.compile(
    r"""(?P<attribute>[\w-]++=(?:"[^"]*"|'[^']*'|[“”″][^“”″]*[”″]|\S*)|https?://\S+)|[^\s/]+"""
)
# What prose would not write. "[where x=1]" and "[mean diff=3.2]" have no such attribute.
_is_quoted = re.compile(r"""[\w-]+=["'“”″]""").match
_is_a_setting = re.compile(r"[\w-]{2,}=(?!-?\d*[.,]\d|\d+%)").match
# An element's tag as far as the inside of a value: '<a title="a '.
_is_in_a_value = re.compile(r"""<[A-Za-z][^>"']*+(?:"[^"]*+"[^>"']*+)*["'][^"'>]*+""").fullmatch
# In "<code>[gallery]</code>", it is an example.
_EXAMPLE = re.compile(r"<(code|pre|kbd|samp|tt|script|style)[\s>].*?(?:</\1|\Z)", re.I | re.S)
# What a [caption] holds before its words: a picture, perhaps in a link.
_PICTURE = re.compile(r"(?:\s*(?:<a\s[^<>]*>\s*)?<img\s[^<>]*>(?:\s*</a>)?)?", re.I)
# WordPress also embeds an address that stands on a line of its own.
_FIRST_LINE_IS_ADDRESS = re.compile(r"\s*(https?://[^\s<]+)(?=[ \t]*\r?\n\s*\n)")

_NOTHING = f" <{HOLE}></{HOLE}>"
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
        self.closers = _closers_of(self.tags)
        self.opened: set[str] = set()

    def rewritten(self) -> str:
        parts, at = [], 0
        for tag in self.tags:
            if tag.start() < at:
                continue
            parts.append(self.html[at : tag.start()])
            found = self._for_closer(tag) if tag["slash"] else self._for_opener(tag)
            if found is None:
                return "".join(parts)
            replacement, at = found
            parts.append(replacement)
        return "".join(parts) + self.html[at:]

    def _for_opener(self, tag: re.Match[str]) -> tuple[str, int] | None:
        """What stands for it, and where in the source that ends. None if it is too early to say."""
        name, end, closer = tag["name"], tag.end(), self.closers.get(tag.start())
        may_close_later = closer is None and not self.is_whole
        if name in _MEDIA:
            if may_close_later and len(self.html) < end + _LONGEST_CAPTION + len("[/wp_caption]"):
                return None
            if closer and closer.start() - end <= _LONGEST_CAPTION:
                return _as_caption(self.html[end : closer.start()]), closer.end()
        elif name in _CODE or name in _RAW or _is_secret(name.lower()):
            if may_close_later:
                return None
            if closer:
                return _in_place_of(name, self.html[end : closer.start()]), closer.end()
        if name.startswith(_PAGE_BUILDERS):
            return _EDGE, end
        if _has_attributes(tag) or (name in _MEDIA and _is_alone(tag)):
            self.opened.add(name)
            return _NOTHING, end
        if "_" in name and closer:
            return " ", end
        return None if "_" in name and may_close_later else (tag[0], end)

    def _for_closer(self, tag: re.Match[str]) -> tuple[str, int]:
        name, end = tag["name"], tag.end()
        if "_" not in name and name not in self.opened:
            return tag[0], end  # As in "[/rant]".
        # One pair straight after another is the next column or tab.
        is_followed = self.html[end : end + 20].lstrip().startswith("[")
        return _EDGE if is_followed or name.startswith(_PAGE_BUILDERS) else "", end


def _closers_of(tags: list[re.Match[str]]) -> dict[int, re.Match[str]]:
    """The closer of each pair, by where its opener starts. One spoiler may be inside another."""
    closers = {}
    still_open: dict[str, list[int]] = defaultdict(list)
    for tag in tags:
        starts = still_open[tag["name"].lower()]
        if not tag["slash"]:
            starts.append(tag.start())
        elif starts:
            closers[starts.pop()] = tag
    return closers


def _tags_in_prose(html: str) -> list[re.Match[str]]:
    """Those that are not in code, nor inside an element's tag."""
    examples = [found.span() for found in _EXAMPLE.finditer(html)]
    tags = []
    for tag in _TAG.finditer(html):
        start, near = tag.start(), max(tag.start() - 1000, 0)
        before = bisect_left(examples, (start, 0))
        is_example = before and start < examples[before - 1][1]
        opener = html.rfind("<", near, start)
        if not (is_example or (opener >= 0 and _is_in_a_value(html, opener, start))):
            tags.append(tag)
    return tags


def _as_caption(content: str) -> str:
    picture = _PICTURE.match(content)
    end = picture.end() if picture else 0
    return f" {content[:end]}<{HOLE}>{content[end:]}</{HOLE}> "


def _in_place_of(name: str, content: str) -> str:
    if name in _CODE:
        return f"<pre>{content.replace('<', '&lt;')}</pre>"
    return _EDGE if name in _RAW else SECRET_ELEMENT


def _has_attributes(tag: re.Match[str]) -> bool:
    """In "[video at https://example.org/v of the mayor]", too many words are no attributes."""
    attributes = _WORD.findall(unescape(tag["attributes"] or ""))
    others = attributes.count("")
    if tag["name"] in _MEDIA:
        return len(attributes) > others and others <= 1
    is_sure = _is_a_setting if tag["name"].islower() else _is_quoted
    return others == 0 and any(is_sure(each) or _is_quoted(each) for each in attributes)


def _is_alone(tag: re.Match[str]) -> bool:
    """Whether it is bare, and has a line or a block to itself, unlike "see the [video] below"."""
    if (tag["attributes"] or "").strip(" /"):
        return False
    before = tag.string[max(tag.start() - 30, 0) : tag.start()].rstrip(" \t").lower()
    after = tag.string[tag.end() : tag.end() + 30].lstrip(" \t").lower()
    return bool(re.search(r"(?:\A|\n|(?:<p|<div|<br|/p|--)[^<>]*>)\Z", before)) and (
        not after or after.startswith(("\r", "\n", "</p", "</div", "<br", "<p", "<!--"))
    )
