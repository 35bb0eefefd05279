"""Where sentences end."""

import re

from unicode_segmentation_rs import unicode_sentences

# UAX #29 ends a sentence at any full stop before a capital. These are seldom the end of one.
_ABBREVIATIONS = (
    "Dr|Dra|Drs|Mr|Mrs|Ms|Mx|Prof|Rev|Fr|St|Mt|Ft|Gen|Col|Lt|Sgt|Capt|Gov|Sen|Rep|Hon|Pres|Messrs"
    "|Sr|Sra|Srta|Jr|Mme|Mlle|MM|Hr|Sig|Dott|Ing|Inc|Ltd|Corp|Co|No|Nr|Fig|Vol|pp?|vs|cf|ca|approx"
    "|Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec|Okt|Dez|al|etc|ibid|eds?|fig|vol|incl|est|resp"
    "|Tab|Mgr|dhr|mevr|hab|dr|prof|Ave|Blvd|Rd|Bros|Dept|Univ|Assn|Maj|Adm|Supt|Esq|Figs|Eq|Ch|Sec|Ref|Art|Abs|Tel|Str|Mio|Mrd"
    r"|Ph\.D|bzw|vgl|usw|ggf|inkl|zzgl|evtl|sog|Av|Avda|Ud|Uds|Lic|pág|núm|ул|им|проф|см|гг|руб"
)
# A heading's number, or an ordinal or a date as many languages write them: "25." and "9.11.".
_ORDINAL = r"(?<![\w,])\d{1,3}"
# One of those, a single letter, or letters with full stops between them, as in "e.g." and "U.S.".
_NO_END = re.compile(rf"(?:(?<![\w'’°])(?:{_ABBREVIATIONS}|[^\W\d]|\w\.[^\W\d])|{_ORDINAL})\.$")
# The segmenter starts no sentence with a number, and is quadratic in a long run of signs.
_READ_AS_CAPITALS = re.compile(r"\d+|\W{20,}")


def last_sentence_end(text: str, most: int) -> int:
    """The end of the last sentence within ``most`` that another one follows, or 0."""
    plain = _READ_AS_CAPITALS.sub(lambda found: "X" * len(found[0]), text)
    start = last = 0
    for sentence in unicode_sentences(plain)[:-1]:
        end = plain.index(sentence, start) + len(sentence.rstrip())
        if end > most:
            break
        is_end = not _NO_END.search(text, max(end - 10, 0), end)
        # Only the full stops of scripts such as Chinese need no space after them.
        if is_end and (text[end] == " " or not text[end - 1].isascii()):
            last = end
        start = end
    return last
