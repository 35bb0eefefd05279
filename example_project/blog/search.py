"""Search that asks `snippet` what matches, so that it finds what the results page marks.

It works on any database, but reads the cached text of every post. For thousands of posts, use
PostgreSQL's full-text search, which has an index: docs/model-recipes.md shows how. That text has
all of a post, so a site with a paywall should search only what its visitors may read.
"""

import re
from html import escape, unescape
from unicodedata import normalize

from html_summary import snippet

_PHRASE = re.compile('["“„«]([^"“”»]+)["“”»]')
_UNWANTED = re.compile(rf"(?<!\S)-({_PHRASE.pattern}|\S+)")
_LONGEST_QUERY = 200
_WEIGHT_OF_THE_TITLE = 10


def search(posts, query):
    """The posts that match, best first. The syntax is that of html_snippet: a "b c" OR d -e."""
    query = query[:_LONGEST_QUERY]
    unwanted = [found[1] for found in _UNWANTED.finditer(query)]
    alternatives = _UNWANTED.sub("", query).split(" OR ")
    ranks = {}
    for post in posts:
        rank = max(_rank(post, alternative) for alternative in alternatives)
        if rank and not any(_rank(post, term) for term in unwanted):
            ranks[post] = rank
    return sorted(ranks, key=ranks.get, reverse=True)


def _rank(post, query):
    """0 unless the post has each phrase as it was typed, and each other word in some form."""
    for phrase in _PHRASE.findall(query):
        if _words(phrase) not in _words(f"{post.title} {post.text}"):
            return 0
    language, rank = post.search_language, 0
    # A snippet of the query itself marks the words that count: "fix" in "how to fix it".
    # English is asked too, since the site's visitors may type "the gazpacho".
    for word in set(_marked(query, query, language)) & set(_marked(query, query, "en")):
        in_title, in_text = (len(_marked(text, word, language)) for text in (post.title, post.text))
        if not (in_title or in_text):
            return 0
        rank += _WEIGHT_OF_THE_TITLE * in_title + in_text
    return rank


def _marked(text, query, language):
    """The words that get a mark. The text is plain, and snippet() reads HTML."""
    passage = snippet(f"<p>{escape(text)}</p>", query, language=language)
    return [unescape(word) for word in re.findall("<mark>(.*?)</mark>", passage)]


def _words(text):
    """Without case, accents and punctuation: "Le Café!" is "le cafe"."""
    letters = re.sub("[\u0300-\u036f\u064b-\u065f]", "", normalize("NFKD", text).casefold())
    return " ".join(re.findall(r"\w+", letters))
