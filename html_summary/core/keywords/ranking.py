"""The phrases of a text, scored."""

from collections import Counter
from math import log
from typing import NamedTuple

from .text import Text
from .vocabulary import LINK, STOP


class Weights(NamedTuple):
    """One set for all languages, from ``benchmarks/fit_keywords.py``."""

    # Of a phrase
    stands_whole: float = 0.69  # log of how often, between stop words or signs
    stands_alone: float = 0.46  # once at least, with no link such as "of" beside it either
    several_words: float = 0.86
    repeated_words: float = 0.25  # log of how often several words stand together
    has_link: float = -0.51
    ends_like_verb: float = -0.87
    # Of its words, averaged
    frequency: float = 0.43  # log
    comes_late: float = -0.39  # log of how many other words come first
    length: float = 0.11
    name: float = 0.4  # always a capital, and not just to open a sentence
    technical: float = 0.64  # a hyphen or inner capitals: e-mail, NASA, iPhone


WEIGHTS = Weights()


def score_phrases(text: Text, max_words: int, weights: Weights = WEIGHTS) -> dict[str, float]:
    """Each phrase of stems that stands whole somewhere, or is repeated, with its score."""
    stands_whole, stands_alone, several, repeated, has_link, ends_like_verb = weights[:6]
    word_scores, verbs = _score_words(text, weights)
    runs = Counter(filter(None, map(str.strip, text.line.split(STOP))))
    wholes, counts = _count_phrases(runs, text.frequency, max_words)
    for tally in (text.frequency, counts):
        wholes |= {phrase: 0 for phrase, n in tally.items() if n > 1 and phrase not in wholes}
    scores = {}
    once = stands_whole * log(2)
    for phrase, whole in wholes.items():
        score = once if whole == 1 else stands_whole * log(1 + whole)
        if phrase in runs:
            score += stands_alone
        if phrase in word_scores:
            score += word_scores[phrase]
            last = phrase
        else:
            total, size = 0.0, 0
            for stem in phrase.split():
                if stem == LINK:
                    score += has_link
                else:
                    total += word_scores[stem]
                    size, last = size + 1, stem
            score += several + total / size
            if counts[phrase] > 1:
                score += repeated * log(counts[phrase])
        scores[phrase] = score + ends_like_verb if last in verbs else score
    return scores


def _score_words(text: Text, weights: Weights) -> tuple[dict[str, float], set[str]]:
    """Each stem's score, and the stems that the text writes like verbs."""
    per_frequency, comes_late, per_letter, name, technical = weights[6:]
    openers, words, tokens = text.sentence_openers, text.word_of, set(text.tokens)
    scores, verbs, place = {}, set(), 10.0
    for stem, count in text.frequency.items():
        _, spelling, length, is_capitalised, is_technical, is_like_verb = words[stem]
        score = comes_late * log(place) + per_letter * length
        place += 1.0
        if count > 1:
            score += per_frequency * log(count)
        if is_capitalised and (
            spelling.lower() not in tokens if count > 1 else spelling not in openers
        ):
            score += name
        if is_technical:
            score += technical
        if is_like_verb:
            verbs.add(stem)
        scores[stem] = score
    return scores, verbs


def _count_phrases(
    runs: Counter[str], frequency: Counter[str], max_words: int
) -> tuple[dict[str, int], dict[str, int]]:
    """How often each phrase stands whole in these runs, and each of several words occurs."""
    wholes: dict[str, int] = {}
    counts: dict[str, int] = {}
    for run, times in runs.items():
        if LINK in run and not (run := run.strip(f"{LINK} ")):
            continue
        if " " not in run:
            wholes[run] = wholes.get(run, 0) + times
            continue
        spaces = run.count(" ")
        if spaces < max_words:
            wholes[run] = wholes.get(run, 0) + times
            counts[run] = counts.get(run, 0) + times
            if spaces == 1:
                continue
        stems = [LINK, *run.split(), LINK]
        for start in range(1, spaces + 2):
            phrase = stems[start]
            opens = stems[start - 1] == LINK
            if phrase == LINK or not (opens or frequency[phrase] > 1):
                continue
            if opens and stems[start + 1] == LINK:
                wholes[phrase] = wholes.get(phrase, 0) + times
            end = start + 1
            for last in stems[end : start + max_words]:
                phrase, end = f"{phrase} {last}", end + 1
                if last != LINK and phrase != run:
                    counts[phrase] = counts.get(phrase, 0) + times
                    if opens and stems[end] == LINK:
                        wholes[phrase] = wholes.get(phrase, 0) + times
    return wholes, counts
