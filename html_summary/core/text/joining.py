"""Blocks as one line: "Overview · The bridge reopens in May. Tickets are free"."""

import re

# Full stops, commas, colons and dashes, in the scripts that have their own.
_STOPS = ".!?…:;,-‐–—―‼⁇⁈⁉⋯。．｡！？：；，、､؟؛،۔।॥։።፣፤፧၊။។៕།\u037e"
# Quotes, brackets and direction marks. German closes with “ and «, and French puts a space first.
_CLOSERS = "\"'‘’“”«»‹›)}）」』】》〉\u200e\u200f\u202c\u2069 \xa0\u202f"
# A footnote's number, as in "It closed.[6]" and "It closed.⁶".
_NOTES = re.compile(r"(?:\[[\w ]{1,10}\]|[⁰¹²³⁴-⁹])+\Z")
_MAY_FOLLOW_A_STOP = f"{_CLOSERS}]⁰¹²³⁴⁵⁶⁷⁸⁹"


def needs_separator(before: str, after: str, separator: str, may_run_on: bool) -> bool:
    """Whether a space will not do between two tidy blocks.

    If they ``may_run_on``, a block that starts in lower case continues the one before.
    """
    last, first = before[-1], after[0]
    if last in _MAY_FOLLOW_A_STOP:
        last = _NOTES.sub("", before[-30:].rstrip(_CLOSERS)).rstrip(f"{_CLOSERS}]")[-1:] or last
    if last in _STOPS or (may_run_on and _starts_in_lower_case(after)):
        return False
    # A list whose bullets were typed has its separators already.
    return separator.strip() not in (last, first)


def _starts_in_lower_case(text: str) -> bool:
    """Georgian has no capitals to start with, and a name such as "iPhone" may open a sentence."""
    return text[0].islower() and text[0] != text[0].title() and not text[1:2].isupper()
