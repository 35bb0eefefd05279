"""A summary with its formatting: the summary's own text, put back into its elements."""

from typing import NamedTuple

from .. import options
from ..html.source import Need, as_source
from ..images import first_stand_in, pictures
from ..story.prefixes import Prefix, from_shortest_prefix
from ..summary import Request, is_truncated, shortened, story_line
from .tags import DEFAULT_TAGS, Tags, allowed
from .writer import Writer

# What bears on an excerpt without holding text.
_NOTED = frozenset("hr img td th".split())


class Wishes(NamedTuple):
    """The options of an excerpt, checked."""

    request: Request
    tags: frozenset[str]
    base_url: str | None


def wishes_for(request: Request, tags: object, base_url: object) -> Wishes:
    kept = DEFAULT_TAGS if tags is None else allowed(options.tags(tags))
    return Wishes(request, kept, options.base_url(base_url))


def excerpt_of(value: object, wishes: Wishes) -> tuple[str, bool]:
    """The HTML, and whether any of the story was left out."""
    need = Need.ADDRESSES | Need.IMAGES if "img" in wishes.tags else Need.ADDRESSES
    wanted = wishes.request.size.wanted
    return from_shortest_prefix(as_source(value, need), wanted, _excerpt, wishes)


def _excerpt(prefix: Prefix, wishes: Wishes) -> tuple[str, bool]:
    request, tags, base_url = wishes
    for keeps_pre in (True, False) if "pre" in tags else (False,):
        line = story_line(
            prefix,
            request,
            keeps_addresses=True,
            noted=_NOTED & tags | {"br"},
            keeps_pre=keeps_pre,
            keeps_tables="table" in tags,
        )
        kept, ending = shortened(line, request.size)
        writer = Writer(Tags(tags, base_url), request.size.wanted)
        html = writer.write(line, kept, ending)
        # Code that the cut leaves out should not have taken the place of the prose after it.
        if "<pre" in html or not writer.has_unwritten_code:
            break
    return html, is_truncated(line, kept) or _lacks_a_picture(prefix, wishes, writer.pictures)


def _lacks_a_picture(prefix: Prefix, wishes: Wishes, written: set[str | None]) -> bool:
    page, skip = wishes.base_url, wishes.request.skip
    if any(picture.url not in written for picture in pictures(prefix, page, skip)):
        return True
    return not written and first_stand_in(prefix.html, page, skip) is not None
