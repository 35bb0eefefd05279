"""The signs that end a sentence or a clause, and where sentences end."""

import re

# What stands for a part of a sentence that was left out.
GAP = "…"

# Each table has the signs of the scripts that have their own.
FULL_STOPS = ".。．｡।॥۔։።။។៕།"
SENTENCE_ENDS = f"{FULL_STOPS}!?‼⁇⁈⁉！？؟፧\u037e"
ELLIPSES = "…⋯"
COLONS = ":："
COMMAS = ",;、，；､،؛፣፤၊"
# These bring their own space with them.
FULL_WIDTH = "。．｡！？：；，、､"
# After one of these, a reader pauses without any separator.
STOPS = f"{SENTENCE_ENDS}{ELLIPSES}{COLONS}{COMMAS}-‐–—―"

# Quotes, brackets and direction marks. German closes with “ and «.
_CLOSERS = "\"'‘’“”«»‹›)]}）」』】》〉\u200e\u200f\u202c\u2069"
# A footnote's number, as in "It closed.[6]" and "It closed.⁶".
_NOTES = re.compile(r"(?:\[[\w ]{1,10}\]|[⁰¹²³⁴-⁹])+\Z")
_MAY_FOLLOW_A_STOP = f"{_CLOSERS}⁰¹²³⁴⁵⁶⁷⁸⁹"
# The end of 'He said "Go!"', in two parts. French puts a space before its closing quote.
_END = re.compile(
    rf"(?P<stops>[{SENTENCE_ENDS}]+)(?P<closers>(?:\s»|[{re.escape(_CLOSERS)}]){{0,4}})"
)
_FIRST_LETTER = re.compile(r"\W{0,5}(\w?)")

# A full stop after one of these is seldom the end of a sentence.
_ABBREVIATIONS = (
    "Dr|Dra|Drs|Mr|Mrs|Ms|Mx|Prof|Rev|Fr|St|Mt|Ft|Gen|Col|Lt|Sgt|Capt|Gov|Sen|Rep|Hon|Pres|Messrs"
    "|Sr|Sra|Srta|Jr|Mme|Mlle|MM|Hr|Sig|Dott|Ing|Inc|Ltd|Corp|Co|No|Nr|Fig|Vol|pp?|vs|cf|ca|approx"
    "|Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec|Okt|Dez|al|etc|ibid|eds?|fig|vol|incl|est|resp"
    "|Tab|Mgr|dhr|mevr|hab|dr|prof|Ave|Blvd|Rd|Bros|Dept|Univ|Assn|Maj|Adm|Supt|Esq|Figs|Eq|Ch|Sec"
    "|Ref|Art|Abs|Tel|Str|Mio|Mrd"
    r"|Ph\.D|bzw|vgl|usw|ggf|inkl|zzgl|evtl|sog|Av|Avda|Ud|Uds|Lic|pág|núm|ул|им|проф|см|гг|руб"
)
# A heading's number, or an ordinal or a date as many languages write them: "25." and "9.11.".
_ORDINAL = r"(?<![\w,])\d{1,3}"
# One of those, a single letter, or letters with full stops between them, as in "e.g." and "U.S.".
_NO_END = re.compile(rf"(?:(?<![\w'’°])(?:{_ABBREVIATIONS}|[^\W\d]|\w\.[^\W\d])|{_ORDINAL})\.$")


def last_sign(text: str) -> str:
    """The last character that is no closing quote, bracket or footnote: the "." of 'Go."[6]'."""
    if text[-1] not in _MAY_FOLLOW_A_STOP:
        return text[-1]
    end = _NOTES.sub("", text[-30:].rstrip(_CLOSERS.replace("]", "")))
    return end.rstrip(f"{_CLOSERS} \xa0\u202f")[-1:] or text[-1]


def has_ended(text: str) -> bool:
    """Whether a block's last sign ends its sentence, as that of "e.g." does not."""
    if text[-1] == "." and not text[-2:-1].isdigit():
        return _NO_END.search(text[-12:]) is None
    sign = last_sign(text)
    return sign in SENTENCE_ENDS or sign in ELLIPSES


def starts_in_lower_case(text: str) -> bool:
    """Georgian has no capitals to start with, and a name such as "iPhone" may open a sentence."""
    return text[0].islower() and text[0] != text[0].title() and not text[1:2].isupper()


def last_sentence_end(text: str, least: int, most: int) -> int:
    """The end of the last sentence between two places that another one follows, or 0."""
    for end in reversed(list(_END.finditer(text, least, most + 1))):
        if end.end() <= most and _is_end(end):
            return end.end()
    return 0


def _is_end(found: re.Match[str]) -> bool:
    text, end, stop = found.string, found.end(), found["stops"][-1]
    if not stop.isascii():
        return end < len(text)
    if text[end : end + 1] != " " or _NO_END.search(text, max(end - 10, 0), end):
        return False
    # As in 'approx. three' and '"Go!" he said'.
    letter = _FIRST_LETTER.match(text, end)
    return not (letter and letter[1].islower() and (stop == "." or found["closers"]))
