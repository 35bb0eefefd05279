"""WordPress's shortcodes, which imported posts still hold.

WordPress finds them in the source, before any parser sees it, and so does this. See
https://codex.wordpress.org/Shortcode_API
"""

import re
from bisect import bisect_right

_NAMES = "audio|caption|embed|gallery|playlist|video|wp_caption|wpvideo"
_LONGEST_TAG, _LONGEST_CONTENT = 1000, 2000

# '[caption id="a"]' has a name and attributes, which a prefix may lack still. "[[gallery]]" is how
# a post prints the name of a shortcode.
_TAG = re.compile(
    rf"\[(?<!\[\[)(?P<name>{_NAMES})(?=[\s\]])(?:(?P<attributes>[^\[\]<>]{{0,{_LONGEST_TAG}}})\])?"
)
# An address, or a name with its value, whose quotes an editor may have curled or escaped.
_ATTRIBUTE = re.compile(
    r"""\b[\w-]+\s*=\s*(?:(["']|&quot;).*?\1|[“”].*?[”″]|\S+)|\bhttps?://\S+""", re.S
)
# In "<code>[gallery]</code>", it is an example.
_CODE = re.compile(r"<(code|pre|kbd|samp|tt|script|style)[\s>].*?(?:</\1|\Z)", re.I | re.S)
# WordPress also embeds an address that stands on a line of its own.
_FIRST_LINE_IS_ADDRESS = re.compile(r"\s*(https?://[^\s<]+)(?=[ \t]*\r?\n\s*\n)")


def without_shortcodes(html: str, is_whole: bool = True) -> str:
    """The HTML less its shortcodes. What a pair encloses becomes a caption, which is clutter.

    A prefix is cut short before any shortcode whose end may be still to come.
    """
    if "://" in html[:20] and (address := _FIRST_LINE_IS_ADDRESS.match(html)):
        html = f"<p>{address[1]}</p>{html[address.end() :]}"
    if "[" not in html or not _TAG.search(html):
        return html
    parts, at = [], 0
    unsure_from = len(html) if is_whole else len(html) - _LONGEST_TAG - _LONGEST_CONTENT - 20
    code = [found.span() for found in _CODE.finditer(html)]
    for found in _TAG.finditer(html):
        start = found.start()
        before = bisect_right(code, (start, 0))
        if start < at or (before and start < code[before - 1][1]):
            continue
        parts.append(html[at:start])
        if start > unsure_from:
            return "".join(parts)
        replacement, at = _replacement(found)
        parts.append(replacement)
    return "".join(parts) + html[at:]


def _replacement(found: re.Match[str]) -> tuple[str, int]:
    """What stands for a shortcode, and where in the source that ends."""
    attributes, end = found["attributes"], found.end()
    if attributes is None:
        return found[0], end
    following = found.string[end : end + _LONGEST_CONTENT]
    content, closing, _ = following.partition(f"[/{found['name']}]")
    if closing and f"[{found['name']}" not in content:
        return f' <span class="wp-caption-text">{content}</span> ', end + len(content + closing)
    # In "[video at https://example.org/v of the mayor]", too many words are no attributes.
    others, count = _ATTRIBUTE.subn("", attributes)
    has_attributes = count > 0 and len(others.strip(" /").split()) <= 1
    is_shortcode = has_attributes or (not attributes.strip(" /") and _is_alone(found))
    return " " if is_shortcode else found[0], end


def _is_alone(found: re.Match[str]) -> bool:
    """Whether it has a line or a block to itself, unlike "see the [video] below"."""
    before = found.string[max(found.start() - 30, 0) : found.start()].rstrip(" \t").lower()
    after = found.string[found.end() : found.end() + 30].lstrip(" \t").lower()
    return bool(re.search(r"(?:\A|\n|(?:<p|<div|<br|/p|--)[^<>]*>)\Z", before)) and (
        not after or after.startswith(("\r", "\n", "</p", "</div", "<br", "<p", "<!--"))
    )
