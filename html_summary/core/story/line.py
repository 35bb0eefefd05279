"""Blocks as one line: "Overview · The bridge reopens in May. Tickets are free"."""

from collections.abc import Iterable
from typing import Self, cast

from turbohtml import Element

from ..text.cutting import Size
from ..text.sentences import (
    COLONS,
    FULL_WIDTH,
    GAP,
    STOPS,
    has_ended,
    last_sign,
    starts_in_lower_case,
)
from .blocks import QUOTATION, Block, is_address
from .rules import END_OF_STORY, LEFT_OUT, MARKER, SET_ASIDE, WITHHELD

TITLE = "title"


class Line:
    """The blocks of a story, joined, until the rest could change nothing in a summary."""

    def __init__(
        self,
        separator: str,
        size: Size,
        most_paragraphs: int | None = None,
        *,
        keeps_title: bool = True,
        keeps_addresses: bool = True,
    ) -> None:
        self.text = ""
        # Its blocks, and any without text between them.
        self.blocks: list[Block] = []
        # The places of its separators and gaps.
        self.joints: list[range] = []
        self.paragraphs = 0
        # How many more characters are likely to fill it.
        self.wanted = size.wanted
        # Where its words end, if a gap follows the last of them.
        self.stop: int | None = None
        # The roles of what is not in it, and `TITLE` if that is not.
        self.passed_over: set[str] = set()
        # Whether any of the story was passed over, or follows a marker or the last paragraph.
        self.lacks_some_story = False

        self._separator, self._size, self._most_paragraphs = separator, size, most_paragraphs
        self._keeps_title, self._keeps_addresses = keeps_title, keeps_addresses
        self._parts: list[str] = []
        self._length = 0
        self._last: Block | None = None
        self._title: Element | None = None
        self._is_after_gap = self._is_after_quotation = self._is_after_marker = False

    def read(self, found: Iterable[Block | str]) -> Self:
        for block in found:
            role = block if isinstance(block, str) else self._role_of(block)
            if role is TITLE:
                self._title = cast(Block, block).heading
            goes_on = self._pass_over(role) if role else self._take(cast(Block, block))
            if not goes_on:
                break
        if self._is_after_gap and self._shows_gap(None):
            self.stop = self._length
            self._parts.append(f" {GAP}")
            self.joints.append(range(self.stop, self.stop + len(f" {GAP}")))
        self.text = "".join(self._parts)
        return self

    def is_filled_by(self, text: str) -> bool:
        """Whether the line would be, with this text after it."""
        return self._size.is_filled_by("".join([*self._parts, text]), self.joints)

    def _pass_over(self, role: str) -> bool:
        """Note what is not read, and say whether to go on."""
        if role is SET_ASIDE or role is WITHHELD:
            self.lacks_some_story = True
            if self._is_after_marker:
                return False
            self._is_after_gap = True
        elif role is QUOTATION:
            self._is_after_quotation = True
        # A marker with nothing before it, as under a photo, would leave no summary.
        elif self._last or SET_ASIDE in self.passed_over:
            if role is END_OF_STORY:
                return False
            self._is_after_marker |= role is MARKER
        self.passed_over.add(LEFT_OUT if role in (END_OF_STORY, QUOTATION) else role)
        return True

    def _take(self, block: Block) -> bool:
        """Add a block if the summary has not ended, and say whether to go on."""
        text, last = block.text, self._last
        is_second_half = block.resumes and last is not None and last.breaks_off
        has_enough = self.paragraphs == self._most_paragraphs and not is_second_half
        if has_enough or self._is_after_marker:
            self.lacks_some_story |= text != ""
            return not text
        self.blocks.append(block)
        if not text:
            return True
        joint = self._joint_before(block)
        block.joint = range(self._length, self._length + len(joint))
        if joint not in ("", " "):
            self.joints.append(block.joint)
        self._parts += joint, text
        self._length += len(joint) + len(text)
        self.wanted -= len(joint) + len(text)
        self.paragraphs += block.heading is None and not is_second_half
        self._last = block
        self._is_after_gap = self._is_after_quotation = False
        if self.wanted >= 0:
            return True
        # A cluster can be several code points, and asking again after each block would be slow.
        self.wanted = self._length // 8
        # Headings alone are never enough, since code is used if nothing else follows them.
        return not (self.paragraphs and self.is_filled_by(""))

    def _role_of(self, block: Block) -> str | None:
        """`TITLE` or `SET_ASIDE`, for a block that is to be passed over."""
        if not block.text:
            return None
        if block.heading is not None:
            return TITLE if not self._keeps_title and self._is_title(block, block.heading) else None
        if self._keeps_addresses or not is_address(block.text):
            return None
        before = self._last.text if self._last and not self._is_after_gap else " "
        return None if before[-1] in COLONS or is_address(before) else SET_ASIDE

    def _is_title(self, block: Block, heading: Element) -> bool:
        if heading == self._title:
            # A paragraph is in a title only because that was never closed.
            return not block.nodes[0].closest("p")
        if self._last is not None:
            # Medium's may have a line above it.
            return heading != self._last.heading and heading.has_class("graf--title")
        opens_the_text = self._title is None and (block.resumes or not self._is_after_gap)
        return (opens_the_text and heading.tag == "h1") or heading.has_class("graf--title")

    def _joint_before(self, block: Block) -> str:
        last, text = self._last, block.text
        if self._is_after_gap and self._shows_gap(block):
            space = "" if text[0] in STOPS and text[1:2] in ("", " ") else " "
            return f" {GAP}{space}" if last else f"{GAP}{space}"
        if last is None:
            return ""
        sign = last_sign(last.text)
        # Or "She wrote:" would seem to announce whatever comes next.
        if sign in COLONS and self._is_after_quotation:
            return f" {GAP} "
        if sign in STOPS:
            return "" if sign in FULL_WIDTH else " "
        # A line that was wrapped, as in a pasted mail.
        if block.container == last.container and starts_in_lower_case(text):
            return " "
        # A list whose bullets were typed has its separators already.
        return " " if self._separator.strip() in (sign, text[0]) else self._separator

    def _shows_gap(self, block: Block | None) -> bool:
        """Whether the words on either side of what was passed over would mislead without a sign."""
        last = self._last
        # A heading is no sentence, unless the gap is in it.
        if last and (last.heading is None or last.breaks_off) and not has_ended(last.text):
            return True
        return block is not None and block.resumes and not block.text[0].isupper()
