"""A summary with its formatting: the summary's own text, put back into its elements."""

from itertools import tee

from ..html.source import Need, as_source
from ..results import Excerpt
from ..summary import Request, lead_of, reading_for
from .tags import DEFAULT_TAGS, Tags, allowed
from .writer import Writer

# What bears on an excerpt without holding text.
_NOTED = frozenset("hr img td th".split())
_LINE_BREAK = frozenset({"br"})


def excerpt(
    value: object, request: Request, chosen: frozenset[str] | None, base_url: str | None
) -> Excerpt:
    tags = DEFAULT_TAGS if chosen is None else allowed(chosen)
    source = as_source(value, Need.ADDRESSES | Need.IMAGES if "img" in tags else Need.ADDRESSES)
    noted = _NOTED & tags | _LINE_BREAK
    first, second = (source, source) if isinstance(source, str) else tee(source)
    lead = lead_of(first, request, reading_for("pre" in tags, "table" in tags, noted))
    writer = Writer(Tags(tags, base_url), request.size.length)
    html = writer.write(lead)
    # Code that the cut leaves out should not have taken the place of the prose after it.
    if writer.has_unwritten_code and "<pre" not in html:
        lead = lead_of(second, request, reading_for(False, "table" in tags, noted))
        html = Writer(Tags(tags, base_url), request.size.length).write(lead)
    result = Excerpt(html)
    result.truncated = lead.truncated
    return result
