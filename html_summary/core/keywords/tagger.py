"""Tells verbs and adjectives from nouns, by a word's ending and its two neighbours.

It is a logistic model. Each clue in a token, such as the ending "ing>" or the whole word "<the>",
has points for what the token is, and for what the tokens on either side of it are. A word is a
verb if its own points for that, with those from its neighbours, come to more than zero.
``benchmarks/fit_tagger.py`` makes the tables.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from . import rows_of

POINTS_PER_LOGIT = 10


@dataclass(slots=True)
class Points:
    """Adverbs and pronouns count as verbs here, since they have no place in a keyword either."""

    is_verb: int = 0
    next_is_verb: int = 0
    previous_is_verb: int = 0
    is_adjective: int = 0
    next_is_adjective: int = 0
    previous_is_adjective: int = 0

    def rule_out_verb_and_adjective(self) -> None:
        self.is_verb = self.is_adjective = -1000


def clues(token: str) -> tuple[str, ...]:
    """For "Geladen": capital, <geladen>, <ge, n>, en>, den> and aden>."""
    if token == "\f":
        return ("edge",)
    if token[0].isdigit():
        return ("number",)
    shape = "capital" if token[0].isupper() else "hyphen" if "-" in token else "plain"
    word = f"<{token.lower()}>".replace("’", "'")
    if len(token) < 5:
        return (shape, word, word[-2:], word[-3:])
    return (shape, word, word[:3], word[-2:], word[-3:], word[-4:], word[-5:])


class Tagger:
    """In a language that has no table, no token gets any points."""

    def __init__(self, language: str) -> None:
        rows = rows_of(f"tagger-{language}")
        self.table = {clue: Points(*map(int, points)) for clue, *points in rows}

    def add_points(self, total: Points, token: str) -> None:
        for clue in clues(token) if self.table else ():
            points = self.table.get(clue)
            if points is None:
                continue
            total.is_verb += points.is_verb
            total.next_is_verb += points.next_is_verb
            total.previous_is_verb += points.previous_is_verb
            total.is_adjective += points.is_adjective
            total.next_is_adjective += points.next_is_adjective
            total.previous_is_adjective += points.previous_is_adjective


def verb_points(tokens: Sequence[Points], at: int) -> int:
    return tokens[at - 1].next_is_verb + tokens[at].is_verb + tokens[at + 1].previous_is_verb


def adjective_points(tokens: Sequence[Points], at: int) -> int:
    before, token, after = tokens[at - 1], tokens[at], tokens[at + 1]
    return before.next_is_adjective + token.is_adjective + after.previous_is_adjective
