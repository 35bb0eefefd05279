"""Blocks as one line: "Overview · The bridge reopens in May. Tickets are free"."""

import sys
from collections.abc import Iterable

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
from .blocks import Block, is_address
from .rules import END_OF_STORY, LEFT_OUT, MARKER, SET_ASIDE, WITHHELD

TITLE = "title"


class Line:
    """The blocks of a story, joined, until the rest could change nothing in a summary."""

    def __init__(
        self,
        found: Iterable[Block | str],
        separator: str,
        *,
        size: Size | None = None,
        most_paragraphs: int | None = None,
        keeps_title: bool = True,
        keeps_addresses: bool = True,
    ) -> None:
        # Its blocks, and any without text between them.
        self.blocks: list[Block] = []
        # The places of its separators and gaps.
        self.joints: list[range] = []
        self.paragraphs = 0
        # The roles of what is not in it, and `TITLE` if that is not.
        self.passed_over: set[str] = set()
        # Whether any of the story follows the marker, or the last paragraph that was asked for.
        self.has_more = False

        self._separator, self._most_paragraphs = separator, most_paragraphs
        self._keeps_title, self._keeps_addresses = keeps_title, keeps_addresses
        self._parts: list[str] = []
        self._length = 0
        self._last: Block | None = None
        self._is_after_gap = False
        self._read(found, size)
        # Where the text ends, if a gap follows it.
        self.stop = self._length if self._shows_gap(None) else None
        if self.stop is not None:
            self._add_joint(f" {GAP}")
        self.text = "".join(self._parts)

    @property
    def lacks_some_story(self) -> bool:
        return self.has_more or SET_ASIDE in self.passed_over or WITHHELD in self.passed_over

    def _read(self, found: Iterable[Block | str], size: Size | None) -> None:
        wanted = size.wanted if size else sys.maxsize
        is_after_marker = False
        for block in found:
            role = block if isinstance(block, str) else self._role_of(block)
            if role is MARKER or role is END_OF_STORY:
                # With nothing before it, as under a photo, it would leave no summary.
                if self._last or SET_ASIDE in self.passed_over:
                    if role is END_OF_STORY:
                        return
                    is_after_marker = True
                elif role is END_OF_STORY:
                    self.passed_over.add(LEFT_OUT)
            elif role is LEFT_OUT or role is TITLE:
                self.passed_over.add(role)
            elif role is not None:
                if is_after_marker:
                    self.has_more = True
                    return
                self.passed_over.add(role)
                self._is_after_gap = True
            elif isinstance(block, Block):
                is_one_too_many = self.paragraphs == self._most_paragraphs
                if not is_after_marker and (not is_one_too_many or self._is_second_half(block)):
                    self._add(block)
                elif block.text:
                    self.has_more = True
                    return
                # Headings alone are never enough, since code is used if nothing else follows them.
                if self._length > wanted and self.paragraphs and size:
                    if size.is_filled_by("".join(self._parts), self.joints):
                        return
                    wanted += wanted // 8

    def _role_of(self, block: Block) -> str | None:
        """`TITLE` or `SET_ASIDE`, for a block that is to be passed over."""
        if not block.text:
            return None
        if block.heading is not None:
            is_title = self._is_title(block.heading, resumes=block.resumes)
            return TITLE if is_title and not self._keeps_title else None
        if self._keeps_addresses or not is_address(block.text):
            return None
        before = self._last.text if self._last and not self._is_after_gap else " "
        return None if before[-1] in COLONS or is_address(before) else SET_ASIDE

    def _is_title(self, heading: Element, *, resumes: bool) -> bool:
        if heading.has_class("graf--title"):  # Medium's
            return True
        # What resumes a title after a spoiler is still the title.
        opens_the_text = resumes or not (self._is_after_gap or TITLE in self.passed_over)
        return heading.tag == "h1" and self._last is None and opens_the_text

    def _is_second_half(self, block: Block) -> bool:
        return block.resumes and self._last is not None and self._last.breaks_off

    def _add(self, block: Block) -> None:
        self.blocks.append(block)
        if not block.text:
            return
        start = self._length
        self._add_joint(self._joint_before(block))
        block.joint = range(start, self._length)
        self._parts.append(block.text)
        self._length += len(block.text)
        self.paragraphs += block.heading is None and not self._is_second_half(block)
        self._last, self._is_after_gap = block, False

    def _add_joint(self, joint: str) -> None:
        if joint not in ("", " "):
            self.joints.append(range(self._length, self._length + len(joint)))
        self._parts.append(joint)
        self._length += len(joint)

    def _joint_before(self, block: Block) -> str:
        last, text = self._last, block.text
        if self._shows_gap(block):
            space = "" if text[0] in STOPS and text[1:2] in ("", " ") else " "
            return f" {GAP}{space}" if last else f"{GAP}{space}"
        if last is None:
            return ""
        sign = last_sign(last.text)
        if sign in STOPS:
            return "" if sign in FULL_WIDTH else " "
        # A line that was wrapped, as in a pasted mail.
        if block.container == last.container and starts_in_lower_case(text):
            return " "
        # A list whose bullets were typed has its separators already.
        return " " if self._separator.strip() in (sign, text[0]) else self._separator

    def _shows_gap(self, block: Block | None) -> bool:
        """Whether the words on either side of what was passed over would mislead without a sign."""
        if not self._is_after_gap:
            return False
        last = self._last
        # A heading is no sentence, unless the gap is in it.
        if last and (last.heading is None or last.breaks_off) and not has_ended(last.text):
            return True
        return block is not None and block.resumes and not block.text[0].isupper()
