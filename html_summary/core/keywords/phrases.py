"""The phrases of a text that are worth ranking."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from .grammar import reads_as_a_noun
from .text import Text
from .vocabulary import LINK, NO_STEM, STOP

# The stems of a word, or of several.
Phrase = tuple[str, ...]
# Where each phrase starts. The phrases are in the order of their first places.
Places = dict[Phrase, list[int]]

# Whatever ``max_words`` says. The time grows with this, and no keyword is so long.
LONGEST_PHRASE = 10


def find_phrases(text: Text, max_words: int) -> Places:
    """Every word, and every stretch of up to `max_words` that no stop word or verb divides."""
    stems, longest = text.stems, min(max_words, LONGEST_PHRASE)
    places: defaultdict[Phrase, list[int]] = defaultdict(list)
    for start, stem in enumerate(stems):
        if stem not in NO_STEM:
            phrase: Phrase = (stem,)
            places[phrase].append(start)
            end = start + 1
            while stems[end] != STOP and end - start < longest:
                phrase += (stems[end],)
                if stems[end] != LINK:
                    places[phrase].append(start)
                end += 1
    return places


def shortlist(text: Text, places: Places, size: int) -> list[Phrase]:
    """The most repeated phrases, the heading's words, and the first phrases that stand whole.

    Most phrases are said once and late. They hardly ever win, so they are not ranked at all.
    """
    repeated = [phrase for phrase, starts in places.items() if len(starts) > 1]
    # If every "machine" is in a "machine learning", it is only a part.
    parts = {
        part
        for phrase in repeated
        if len(phrase) > 1
        for part in (phrase[1:], phrase[:-1])
        if len(places.get(part, ())) == len(places[phrase])
    }
    repeated.sort(key=lambda phrase: len(phrase) * len(places[phrase]), reverse=True)
    early = (
        phrase
        for phrase, starts in places.items()
        if len(starts) == 1 and _may_win_though_said_once(text, starts[0], len(phrase))
    )
    listed = [*islice(early, size), *repeated[:size]]
    return [
        phrase
        for phrase in listed
        if phrase not in parts and reads_as_a_noun(text, places[phrase], len(phrase))
    ]


def nouns(text: Text, places: Places) -> Iterator[Phrase]:
    for phrase, starts in places.items():
        if len(phrase) == 1 and reads_as_a_noun(text, starts, 1):
            yield phrase


def _stands_whole(text: Text, start: int, size: int) -> bool:
    return text.stems[start - 1] in NO_STEM and text.stems[start + size] in NO_STEM


def _may_win_though_said_once(text: Text, start: int, size: int) -> bool:
    if size == 1 and start < text.heading_end:
        return True
    if size == 1 and text.words[start].commonness:
        return False
    return _stands_whole(text, start, size)
