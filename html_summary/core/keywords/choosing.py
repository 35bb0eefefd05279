"""From HTML to its keywords."""

from collections.abc import Sequence
from itertools import chain
from operator import itemgetter

from ..text.languages import required, voted
from .corrections import NAME_OPENERS
from .ranking import score_phrases
from .reading import read_prose
from .text import Text, phrase_of
from .tokens import UNSPACED, tokenize
from .vocabulary import IS_LIKE_VERB, LINK, STOP, vocabulary


def extract(
    html: str,
    count: int,
    *,
    title: object,
    choices: object,
    language: str | None,
    max_words: int,
    stop_words: Sequence[str],
) -> list[str]:
    text = analyse(html, language, stop_words)
    return choose(text, score_phrases(text, max_words), count)


def analyse(html: str, language: str | None, stop_words: Sequence[str]) -> Text:
    language = None if language is None else required(language)
    prose, declared = read_prose(html)
    for term in filter(UNSPACED.search, stop_words):
        prose = prose.replace(term, f" {STOP} ")
    tokens = tokenize(prose)
    language = language or declared or voted(set(map(str.lower, tokens[:100])))
    words = vocabulary(language)
    unwanted = [phrase for term in stop_words if (phrase := phrase_of(tokenize(term), words))]
    return Text(tokens, words, unwanted)


def choose(text: Text, scores: dict[str, float], count: int) -> list[str]:
    """The topic and the best phrases, of which none is a part of another."""
    chosen: dict[str, str] = {}
    best = sorted(scores, key=scores.__getitem__, reverse=True)
    # A short text may have no phrase that is short enough, so single words fill up.
    others = (stem for stem in text.frequency if not text.word_of[stem][IS_LIKE_VERB])
    for phrase in chain(_topics(text), best, others):
        if len(chosen) >= count:
            break
        if phrase in NAME_OPENERS:
            continue
        if phrase.count(" ") > 1 and LINK not in phrase:
            phrase = _repeated_core(text, phrase, scores)
        key = f" {phrase.replace('-', ' ')} "
        if not key.isascii() and UNSPACED.search(key):
            key = key.strip()
        for other in chosen:
            if key in other or other in key:
                break
        else:
            chosen[key] = phrase
    return [text.spell(phrase) for phrase in chosen.values()]


def _repeated_core(text: Text, phrase: str, scores: dict[str, float]) -> str:
    """Of "cross ventilation wastes", said once, the part that is said again."""
    for part in (phrase.rpartition(" ")[0], phrase.partition(" ")[2]):
        if part in scores and text.line.count(f" {phrase} ") == 1:
            return part
    return phrase


def _topics(text: Text) -> list[str]:
    """The word or two that the text is plainly about.

    Scores favour phrases, so "closed terrariums" would otherwise crowd out "terrarium". A topic
    is far the most frequent word, or is among the two most frequent and often stands by itself.
    """
    repeated = [pair for pair in text.frequency.items() if pair[1] > 1]
    top = sorted(repeated, key=itemgetter(1), reverse=True)[:2]
    runner_up = top[1][1] if len(top) > 1 else 1
    topics = []
    for stem, count in top:
        if count >= 3 and 4 * count >= 3 * top[0][1]:
            alone = text.line.replace(LINK, STOP).count(f"{STOP} {stem} {STOP}")
            if alone >= max(3, 0.4 * count) or (alone >= 2 and count >= 2 * runner_up):
                topics.append(stem)
    return topics
