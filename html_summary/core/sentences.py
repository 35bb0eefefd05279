"""Where sentences end."""

import re

from unicode_segmentation_rs import unicode_sentences

# UAX #29 ends a sentence at any full stop before a capital. These are seldom the end of one.
_ABBREVIATIONS = (
    "Dr|Dra|Drs|Mr|Mrs|Ms|Mx|Prof|Rev|Fr|St|Mt|Ft|Gen|Col|Lt|Sgt|Capt|Gov|Sen|Rep|Hon|Pres|Messrs"
    "|Sr|Sra|Srta|Jr|Mme|Mlle|MM|Hr|Sig|Dott|Ing|Nr|Fig|Vol|vs|cf|ca|approx|bzw|vgl|ул|им|проф"
)
_ENDS_IN_ABBREVIATION = re.compile(rf"(?<![\w'’°])(?:{_ABBREVIATIONS}|([^\W\d])|\w\.[^\W\d])\.$")


def last_sentence_end(text: str, most: int) -> int:
    """The end of the last sentence within ``most`` that another one follows, or 0."""
    start = last = 0
    for sentence in unicode_sentences(text)[:-1]:
        start = text.index(sentence, start)
        end = start + len(sentence.rstrip())
        if end > most:
            break
        short = _ENDS_IN_ABBREVIATION.search(text, max(end - 10, 0), end)
        # One letter is an initial if it is a capital: "J. Smith", but "solve for x. Then".
        if not short or (short[1] and not short[1].isupper()):
            last = end
        start = end
    return last
