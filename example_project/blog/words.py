"""A ``__words`` lookup for SQLite, whose own LIKE knows no accents, and only the case of A to Z."""

import re
import unicodedata

from django.db.models import TextField, Transform

_ACCENTS = re.compile("[\u0300-\u036f\u064b-\u065f]")
# Thai, Japanese and Chinese have no spaces, so a match may start at any of their characters.
_UNSPACED = re.compile("[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]")
# \w leaves out the marks that are part of a word in Hindi, Thai and Japanese.
_WORD = re.compile(r"[\w\u0900-\u0963\u0e31-\u0e4e\u3099\u309a]+")


def words(text):
    """Turns "Le Café!" into " le cafe". The spaces let "tea" find "teapot", but not "steam"."""
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())
    return "".join(f" {word}" for word in _WORD.findall(_UNSPACED.sub(r" \g<0> ", plain)))


class Words(Transform):
    lookup_name = function = "words"
    output_field = TextField()
    bilateral = True  # What is searched for goes through it too.


def add_to_sqlite(connection, **kwargs):
    if connection.vendor == "sqlite":
        connection.connection.create_function(
            "words", 1, lambda text: words(text or ""), deterministic=True
        )
