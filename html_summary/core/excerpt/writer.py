"""Writing the blocks of a summary as HTML."""

import re
from collections.abc import Iterator
from itertools import islice

from turbohtml import Element, Node, Text

from ..images import address_of
from ..story.blocks import Block
from ..story.line import Line
from ..text.sentences import GAP
from ..text.whitespace import BLANK_LINES, PRINTING, ZERO_WIDTH, as_written, one_line
from .tags import OUTSIDE, Place, Tag, Tags, escaped

# Room for tags and attributes. Past it, the rest of the text is written without any.
_MARKUP_ALLOWED, _MARKUP_PER_CHARACTER = 20_000, 100
_JOINERS = frozenset(ZERO_WIDTH)
# In code, spaces past the first 60 in a row.
_LONG_GAP = re.compile(r"([^\S\n]{60})[^\S\n]+")


class Writer:
    """Opens an element only when there is something to put in it, so none is left empty."""

    def __init__(self, tags: Tags, length: int) -> None:
        self.tags = tags
        self.has_unwritten_code = False
        # The addresses of those that it wrote.
        self.pictures: set[str | None] = set()
        # For each list, the number that a browser would give its next item.
        self._next_numbers: dict[Tag, int] = {}
        self._parts: list[str] = []
        self._place = OUTSIDE
        self._room = self._all_room = _MARKUP_ALLOWED + _MARKUP_PER_CHARACTER * length
        # What parts the next piece from the last, unless the edge of a block does.
        self._gap = ""

    def write(self, line: Line, kept: str, ending: str) -> str:
        """The part of the line that the cut has ``kept``, with its ``ending``."""
        is_cut, written_to = len(kept) < len(line.text), 0
        for block in line.blocks:
            start = block.joint.stop if block.text else written_to
            if is_cut and start >= len(kept):
                written_to = start
                self.has_unwritten_code |= block.nodes[0].closest("pre,listing,xmp") is not None
                continue
            place = self.tags.place_inside(block.nodes[0].parent)
            self._write_joint(kept[written_to:start], block, place)
            written_to = start + len(block.text)
            text = kept[start:written_to]
            if len(block.nodes) == 1 and text and not place.is_code:
                self._add(place, escaped(text))
                continue
            shown = _as_code(block, text) if place.is_code else text
            is_last = is_cut and written_to >= len(kept)
            self._write_block(block, shown, is_code=place.is_code, is_last=is_last)
        self._parts.append(escaped(ending))
        self._gap = ""
        self._move_to(OUTSIDE)
        return "".join(self._parts)

    def _write_joint(self, joint: str, block: Block, place: Place) -> None:
        if GAP in joint:
            self._gap = ""
            self._add(Place((self._place if self._parts else place).blocks), joint.rstrip())
        if not self._parts:
            return
        follows_two_breaks = block.container is not None and block.container.matches("br")
        if place.is_code:
            self._gap = "\n\n" if follows_two_breaks else "\n"
        elif follows_two_breaks and "br" in self.tags.names and not block.resumes:
            self._gap = "<br><br>"
        else:
            self._gap = " " if joint.endswith(" ") or not block.text else ""

    def _write_block(self, block: Block, text: str, *, is_code: bool, is_last: bool) -> None:
        at = 0
        # The text has no place for an image, so the source says on which side of one a space is.
        after_image = after_space = has_spaced_image = False
        for node, share in _shares(block.nodes, text):
            if isinstance(node, Text):
                words = share.lstrip()
                if words:
                    space = share[: len(share) - len(words)]
                    if after_image and (after_space or node.data[0].isspace()):
                        space = space or " "
                    elif has_spaced_image:
                        space = ""
                    self._gap = (
                        self._gap + escaped(space) if is_code else self._gap or escaped(space)
                    )
                    self._add(self.tags.place_inside(node.parent), escaped(words))
                    after_image = has_spaced_image = False
                    at += len(share)
                    if at == len(text) and is_last:
                        return
                after_space = node.data[-1:].isspace()
            elif isinstance(node, Element) and not is_code:
                if node.tag != "img":
                    self._write_empty(node)
                elif self._write_image(node, after_space=after_space):
                    has_spaced_image |= after_space
                    after_image, after_space = True, False

    def _write_empty(self, element: Element) -> None:
        """A <br>, an <hr>, or a cell that may have no text but keeps its column."""
        if element.tag == "br":
            if self._parts and "br" in self.tags.names and self._gap != "<br><br>":
                self._gap = "<br>"
        elif not self._has_room_to_spare():
            return
        elif element.tag == "hr":
            around = self.tags.place_inside(element.parent).blocks
            self._room -= len("<hr>")
            self._add(Place(tuple(tag for tag in around if tag.name == "blockquote")), "<hr>")
        else:
            self._add(Place(self.tags.place_inside(element).blocks), "")

    def _write_image(self, image: Element, *, after_space: bool) -> bool:
        start = self.tags.start_tag("img", image) if self._has_room_to_spare() else ""
        if ' src="' not in start:
            return False
        self._room -= len(start)
        self.pictures.add(address_of(image, self.tags.base_url))
        self._gap = self._gap or (" " if after_space else "")
        self._add(self.tags.place_inside(image.parent), start)
        return True

    def _has_room_to_spare(self) -> bool:
        """What has no text must leave room for the text's own tags."""
        return 2 * self._room > self._all_room

    def _add(self, place: Place, html: str) -> None:
        if place is not self._place:
            self._move_to(place)
        self._parts += self._gap, html
        self._gap = ""

    def _move_to(self, place: Place) -> None:
        """Close and open tags, with the gap between the two."""
        old: tuple[Tag, ...] = self._place.blocks + self._place.inlines
        new = place.blocks + place.inlines
        shared = 0
        while shared < len(old) and shared < len(new) and old[shared] is new[shared]:
            shared += 1
        opening = ""
        for at in range(shared, len(new)):
            tag = new[at]
            self._next_numbers.pop(tag, None)  # A list that is opened again starts again.
            opening += self._numbered(tag, new[at - 1]) if tag.name == "li" else tag.start
        # An end tag is at most one character longer than its start tag.
        self._room -= 2 * len(opening) + len(new) - shared
        if self._room < 0:
            place, shared, opening = OUTSIDE, 0, ""
        closing = ""
        for tag in old[shared:]:
            closing = f"</{tag.name}>{closing}"
        if place.blocks == self._place.blocks:
            self._parts += closing, self._gap, opening
            self._gap = ""
        else:
            self._parts += closing, opening
            # The edge of a block is gap enough, but code keeps the indent of its first line.
            self._gap = self._gap.lstrip("\n") if place.is_code else ""
        self._place = place

    def _numbered(self, item: Tag, its_list: Tag) -> str:
        """An item's start tag, with its number if one before it was left out."""
        if item.number is None:
            return item.start
        first = 1 if its_list.number is None else its_list.number
        is_next = item.number == self._next_numbers.get(its_list, first)
        self._next_numbers[its_list] = item.number + its_list.step
        return item.start if is_next else f'{item.start[:-1]} value="{item.number}">'


def _shares(nodes: list[Node], text: str) -> Iterator[tuple[Node, str]]:
    """Each node, with the part of the block's text that came from it and the space before that."""
    at = 0
    for node in nodes:
        start = at
        data = node.data.strip() if isinstance(node, Text) else ""
        if data and at < len(text):
            first = at + (text[at] == " ")
            # Most text needs no tidying, and stands in the block as it was written.
            if not text.startswith(data, first) and not data.startswith(text[first:]):
                data = one_line(data)
            end = first + len(data)
            if data and text.startswith(data, first) and text[end : end + 1] not in _JOINERS:
                at = end
            elif data.startswith(text[first:]):
                at = len(text)
            else:
                at = _after_as_much_as(data, text, at)
        yield node, text[start:at]


def _after_as_much_as(like: str, text: str, start: int = 0) -> int:
    """The place in the text after as many printing characters as ``like`` has."""
    found = list(islice(PRINTING.finditer(text, start), len(PRINTING.findall(like))))
    end = found[-1].end() if found else start
    # A joiner stays with the word before it.
    while end and end < len(text) and text[end] in ZERO_WIDTH:
        end += 1
    return end


def _as_code(block: Block, text: str) -> str:
    """The text with the lines and indents that it has in the source."""
    pieces = (node.data if isinstance(node, Text) else "\n" for node in block.nodes)
    code = _LONG_GAP.sub(r"\1", BLANK_LINES.sub("\n\n", as_written("".join(pieces)))).lstrip("\n")
    return code[: _after_as_much_as(text, code)]
