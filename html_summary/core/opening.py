"""The first blocks of a document as one line, read until the rest can change nothing."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from .html.blocks import Block
from .html.rules import MARKER
from .text.characters import CODE_POINTS_PER_CLUSTER, boundaries
from .text.cutting import LONGEST_FORMULA
from .text.joining import needs_separator
from .text.whitespace import NBSP, one_line

# The last characters read may turn out otherwise: a part of a cluster, or the "https:/" that
# starts an address.
_UNSURE_END = 8
_is_address = re.compile(r"(?:https?://|www\.)[!-~]+\Z").match


@dataclass(slots=True)
class Opening:
    line: str
    separators: list[range]
    # The blocks of the line, with their text tidied, and any without text between them.
    blocks: list[Block]
    # Whether no more input can change it.
    is_settled: bool = False
    # The line's cluster boundaries, if they were needed.
    offsets: Sequence[int] = ()
    # Whether something was set aside, and nothing but headings was not.
    lacks_prose: bool = False
    # Whether something follows the marker, or the last paragraph that was asked for.
    has_more: bool = False


def read_opening(
    found: Iterator[Block | str],
    reach: int,
    separator: str,
    most_paragraphs: int | None = None,
    keeps_addresses: bool = True,
) -> Opening:
    """Read until it is sure of ``reach`` clusters, or of text after the end of the summary."""
    line, container, paragraphs, has_set_aside = "", None, 0, False
    separators: list[range] = []
    read: list[Block] = []
    enough = reach + _UNSURE_END
    for block in found:
        if not isinstance(block, Block):
            # A marker with nothing before it, as under a photo, would leave no summary.
            if block is MARKER and (line or has_set_aside):
                break
            has_set_aside |= block is not MARKER
            continue
        text = block.text = one_line(block.text)
        if not text:
            if block.is_complete:
                read.append(block)
            continue
        if text[0] in "hw" and not (keeps_addresses or block.is_heading) and _is_address(text):
            continue
        block.place = len(line)
        added: list[range] = []
        if line and needs_separator(line, text, separator, block.container == container):
            added, text = [range(len(line), len(line) + len(separator))], separator + text
        elif line:
            text = f" {text}"
        # Headings alone settle nothing, since code is used if nothing else follows them.
        if len(line) + len(text) > enough and (paragraphs or not block.is_heading):
            if offsets := _boundaries_if_sure(line + text, reach):
                return Opening(line + text, separators + added, [*read, block], True, offsets)
            # A cluster can be several code points, and looking after each block would be slow.
            enough += enough // 8
        if block.is_complete:
            line += text
            separators += added
            read.append(block)
            container = block.container
            paragraphs += not block.is_heading
            if paragraphs == most_paragraphs:
                break
    opening = Opening(line, separators, read, False, (), has_set_aside and not paragraphs)
    for block in found:
        if _shows_that_more_follows(block, opening, keeps_addresses):
            break
    return opening


def _shows_that_more_follows(block: Block | str, opening: Opening, keeps_addresses: bool) -> bool:
    """Note what stands after the summary's end, and say whether that settles the opening."""
    if isinstance(block, str):
        opening.is_settled = block is not MARKER
        opening.has_more |= opening.is_settled
    elif (text := one_line(block.text)) and (
        keeps_addresses or block.is_heading or not _is_address(text)
    ):
        opening.is_settled = len(text) > _UNSURE_END
        opening.has_more |= opening.is_settled or block.is_complete
    return opening.is_settled


def _boundaries_if_sure(line: str, reach: int) -> Sequence[int]:
    """The boundaries of the first clusters, or none if later input could change those."""
    sure = len(line) - _UNSURE_END
    # One more no-break space could turn those of the last words into ordinary ones.
    if NBSP in line and line.rfind(NBSP) > (space := line.rfind(" ")):
        sure = min(sure, space)
    # Only what follows can tell a formula's "\(" from a stray one.
    if "\\(" in line or "\\[" in line:
        sure -= LONGEST_FORMULA
    offsets = boundaries(line, reach)
    needed = offsets[-1] if len(offsets) > reach else reach * CODE_POINTS_PER_CLUSTER
    return offsets if sure > needed else ()
