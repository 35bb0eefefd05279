"""A guess at how much of the source holds the text that is wanted. A wrong one costs only time."""

import re
from functools import lru_cache

# A pattern cannot add up lengths, so it counts runs of text, of up to this many characters.
_RUN = 32
_FARTHEST_TEXT, _LONGEST_TABLE = 64_000, 24_000
_LONGEST_ENTITY = len("&CounterClockwiseContourIntegral;")

# An element whose text is left out, a conditional comment of Word's, or any tag but a table's.
# One that never ends matches too, or each would be searched to the end of the source.
_MARKUP = r"<(?:(?:style|script|figcaption)[^<]*+<?|!--\[(?:[^-]++|-(?!->))*|(?!table))[^>]*+>?"


def prefix(html: str, least: int, count: int) -> str:
    """The first ``least`` characters, and as many more as are likely to hold ``count`` of text."""
    runs = _runs_of_text(count).match(html, least, least + _FARTHEST_TEXT)
    end = runs.end() if runs else least
    if html.startswith("<table", end):  # It can be read only once it is closed.
        end = max(html.rfind("</table", end, end + _LONGEST_TABLE), end) + 3 * count
    # A second try costs more than parsing a little too much.
    end += count
    if 3 * end >= 2 * len(html):
        return html
    entity = html.rfind("&", max(end - _LONGEST_ENTITY, 0), end)
    return html[: end if entity < 0 else entity]


@lru_cache(maxsize=16)
def _runs_of_text(count: int) -> re.Pattern[str]:
    # Few runs are full, so it takes twice as many. The shortest do not count at all.
    run = rf"(?:\s*+[^<]{{0,{_RUN // 4}}}+{_MARKUP})*[^<]{{0,{_RUN}}}+"
    return re.compile(f"(?:{run}){{0,{2 * count // _RUN}}}+", re.ASCII)
