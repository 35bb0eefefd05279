"""Ranked search on titles and the cached text.

This suits SQLite and a small site. On PostgreSQL use its full-text search, which has an index and
knows that "baking" is "bake": docs/model-recipes.md shows how.
"""

import re

from django.db.models import Q, Value
from django.db.models.functions import Length, Replace

from .models import Post
from .words import Words, words

# A "phrase in quotes" or a word, perhaps after a minus.
_TERM = re.compile(r'(-?)("[^"]*"?|\S+)')
_MOST_TERMS = 20
_WEIGHT_OF_THE_TITLE = 10


def search(query):
    """The posts that match, best first. The syntax is that of html_snippet: a "b c" OR d -e."""
    wanted, unwanted = Q(), Q()
    alternative, rank = Q(), Value(0)
    for minus, term in _TERM.findall(query)[:_MOST_TERMS]:
        if term == "AND" or not words(term):
            continue
        has_term = Q(title__words__contains=term) | Q(text__words__contains=term)
        if minus:
            unwanted |= has_term
        elif term == "OR":
            wanted, alternative = wanted | alternative, Q()
        else:
            alternative &= has_term
            rank += _WEIGHT_OF_THE_TITLE * _mentions("title", term) + _mentions("text", term)
    wanted |= alternative
    if not wanted:
        return Post.objects.none()
    return Post.objects.filter(wanted).exclude(unwanted).order_by(rank.desc(), "-published")


def _mentions(field, term):
    """SQL cannot count matches, but it can tell how much shorter a text is without them."""
    text, sought = Words(field), words(term)
    return (Length(text) - Length(Replace(text, Value(sought)))) / len(sought)
