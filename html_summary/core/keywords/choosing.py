"""From HTML to its keywords."""

from collections.abc import Sequence
from functools import partial

from .. import options
from ..text.languages import required
from .choices import checked_choices, mentioned_choices
from .features import Features, features_of
from .mentions import places_of_names
from .phrases import Phrase, Places, find_phrases, nouns, shortlist, with_first_name
from .prose import read_prose
from .ranking import AS_DETAIL, AS_TAG, Weights, ranked
from .selection import Selection
from .text import Text
from .tokens import BLOCK_EDGE, UNSPACED

# So many of the first keywords are ranked as tags, and the rest as details.
TAGS = 5
_SHORTLIST = 20
_LONGEST_TITLE = 1000


def extract(
    html: str,
    count: int,
    *,
    title: object,
    choices: object,
    aliases: object,
    language: str | None,
    max_words: int,
    stop_words: Sequence[str],
) -> list[str]:
    heading = options.text("title", title or "")
    language = None if language is None else required(language)
    offered = None if choices is None else checked_choices(choices)
    text = analyse(html, heading, language, stop_words)
    if offered is not None:
        return mentioned_choices(text, offered)[: max(count, 0)]
    places = find_phrases(text, max_words)
    return choose(text, places, candidates(text, places, count), count)


def analyse(html: str, title: str, language: str | None, stop_words: Sequence[str]) -> Text:
    prose = read_prose(html)
    blocks = f"{' '.join(title[:_LONGEST_TITLE].split())}{BLOCK_EDGE}{prose.text}"
    # With no spaces to go by, a word is best taken out before the text is divided.
    for term in filter(UNSPACED.search, stop_words):
        blocks = blocks.replace(term, " | ")
    text = Text(blocks, language or prose.declared_language, has_title=bool(title.strip()))
    if stop_words:
        text.leave_out(places_of_names(text, stop_words))
    return text


def candidates(text: Text, places: Places, count: int) -> dict[Phrase, Features]:
    listed = shortlist(text, places, max(_SHORTLIST, 2 * count))
    return {phrase: features_of(phrase, text, places) for phrase in listed}


def choose(
    text: Text,
    places: Places,
    phrases: dict[Phrase, Features],
    count: int,
    as_tag: Weights = AS_TAG,
    as_detail: Weights = AS_DETAIL,
) -> list[str]:
    selection = Selection(places)
    completed = partial(with_first_name, text, places)
    selection.fill(map(completed, ranked(phrases, as_tag)), min(count, TAGS))
    if len(selection.chosen) < count:
        selection.fill(map(completed, ranked(phrases, as_detail)), count)
    # A short text may have too few phrases, so the words that are in none of them fill up.
    unused = (word for word in nouns(text, places) if word not in selection.containing)
    selection.fill(unused, count)
    return [text.spell(places[phrase], len(phrase)) for phrase in selection.chosen]
