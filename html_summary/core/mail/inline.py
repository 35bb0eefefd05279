"""One line of a mail: its text, with its links, its boxes and what is struck out."""

import re
from itertools import chain

from turbohtml import Element

from ..html.limits import MAX_CHARACTERS, links_too_long
from ..html.styles import style_of
from ..html.visible import is_struck, short_text, texts_beside
from ..links import alt_within
from ..story.questions import FOR_SCREEN_READERS, has_text, is_list_mark
from ..text.whitespace import one_line
from .links import address_for, in_place_of, shown_after, with_addresses_apart

# Stands for "~~" until the line is whole, so that two that touch can merge. No text has a NUL.
_STRUCK = "\0~"
# From the first character of a line that prints to its last.
_WORDS = re.compile(r"\S(?:.*\S)?")
TICKED, UNTICKED = "[x]", "[ ]"
# The letters of that font whose pictures say something.
_WINGDINGS = {"ü": "✓", "û": "✗", "þ": TICKED, "ý": "[✗]", "o": UNTICKED, "¨": UNTICKED, "J": "☺"}
_WORD_LEVEL = re.compile(r"\blevel([1-9])")


class Inline:
    """Gathers text until its line is taken."""

    def __init__(self, base: str | None) -> None:
        self._base = base
        self._parts: list[str] = []
        self._struck: list[Element] = []
        # The open link, where in `_parts` it starts, and whether it had text in an earlier line.
        self._link: Element | None = None
        self._link_start = 0
        self._link_has_text = False
        self._size_of_links = 0
        # What is to stand in front of the line, as Word's lists ask.
        self.indent = ""

    def add(self, text: str) -> None:
        if self._struck:
            text = _WORDS.sub(rf"{_STRUCK}\g<0>{_STRUCK}", text)
        self._parts.append(text)

    def take(self) -> str:
        if not self._parts:
            return ""
        if self._link is not None and not self._link_has_text:
            self._link_has_text = bool("".join(self._parts[self._link_start :]).strip())
        text = "".join(self._parts)
        self._parts, self._link_start = [], 0
        if "\0" not in text:
            return text
        return with_addresses_apart(text.replace(2 * _STRUCK, "").replace(_STRUCK, "~~"))

    def start(self, element: Element, tag: str) -> None:
        if tag == "a" and "href" in element.attrs:
            self._end_link()  # A link in a table can be inside another.
            self._link, self._link_start, self._link_has_text = element, len(self._parts), False
        elif tag == "input" and (element.attr("type") or "").lower() in ("checkbox", "radio"):
            self._parts.append(f" {TICKED if 'checked' in element.attrs else UNTICKED} ")
        elif tag == "p":
            level = _WORD_LEVEL.search(style_of(element).get("mso-list", ""))
            self.indent = "  " * (int(level[1]) - 1) if level else ""
        if is_struck(element):
            self._struck.append(element)

    def end(self, element: Element) -> None:
        if self._struck and element == self._struck[-1]:
            self._struck.pop()
        if self._link is not None and element == self._link:
            self._end_link()

    def pass_over(self, element: Element) -> None:
        """Of what is no text, some still tells a mail's reader something."""
        if not element.matches("span, font"):
            return
        text = one_line(short_text(element, 100) or "")
        font = "[style*=wingdings i], [face*=wingdings i]"
        sign = _WINGDINGS.get(text) if element.matches(font) or element.select_one(font) else None
        if is_list_mark(element) or element.select_one("[style*=mso-list i]"):
            # Word writes a list as paragraphs. A mark of one letter is a bullet, in some font.
            self._parts.append(f"{sign or (text if len(text) > 1 or text.isdigit() else '*')} ")
        elif sign:
            self._parts.append(sign)
        elif element.matches(FOR_SCREEN_READERS) and not self._has_text_beside(element):
            self.add(text)  # It is the only name of an icon.

    def _has_text_beside(self, element: Element) -> bool:
        after = (node.data for node in texts_beside(element, after=True))
        return any(map(str.strip, chain(self._parts[-20:], after)))

    def _end_link(self) -> None:
        link, self._link = self._link, None
        if link is None:
            return
        href = link.attr("href") or ""
        self._size_of_links += len(href) + len(self._base or "")
        if self._size_of_links > MAX_CHARACTERS:
            raise links_too_long()
        text = "".join(self._parts[self._link_start :])
        label = one_line(text)
        if not (label or self._link_has_text):
            if _is_repeated_with_text(link):
                return
            text = label = alt_within(link) or one_line(
                link.attr("aria-label") or link.attr("title") or ""
            )
        address = address_for(href, self._base)
        if address:
            written = in_place_of(label, address) or label + shown_after(label, address)
            # The spaces at the ends of the link's text belong around all of it.
            text = f"{' ' * text[:1].isspace()}{written}{' ' * text[-1:].isspace()}"
        self._parts[self._link_start :] = [text]


def _is_repeated_with_text(link: Element) -> bool:
    """A picture and its title often link to one place, which is said once."""
    following = next((node for node in link.following if node.matches("a[href]")), None)
    if not isinstance(following, Element) or following.attr("href") != link.attr("href"):
        return False
    return has_text(following)
