"""Sentences from clones of Universal Dependencies treebanks, which people tagged word by word."""

from pathlib import Path
from typing import NamedTuple

# Each is under CC BY or CC BY-SA. html_summary/core/keywords/data/README.md credits them.
TREEBANKS = {
    "en": "English-EWT English-PUD",
    "de": "German-GSD German-PUD",
    "fr": "French-GSD French-PUD French-Rhapsodie",
    "es": "Spanish-GSD Spanish-PUD",
    "pt": "Portuguese-Bosque Portuguese-GSD Portuguese-Porttinari",
    "it": "Italian-MarkIT Italian-ParlaMint Italian-PUD Italian-TWITTIRO",
    "nl": "Dutch-Alpino",
    "ru": "Russian-GSD Russian-PUD Russian-Taiga",
    "zh": "Chinese-GSD Chinese-GSDSimp Chinese-PUD",
    "th": "Thai-PUD",
}


class Tagged(NamedTuple):
    spelling: str
    tag: str  # The part of speech, such as NOUN or VERB.
    space_after: str


def sentences(folder, language):
    """Each sentence of the language's treebanks once, as a list of `Tagged` words."""
    found = {}
    for name in TREEBANKS[language].split():
        for path in sorted(Path(folder, f"UD_{name}").rglob("*.conllu")):
            for block in path.read_text("utf-8").strip().split("\n\n"):
                words = list(_words(block))
                found[text_of(words)] = words
    return list(found.values())


def text_of(words):
    return "".join(word.spelling + word.space_after for word in words)


def _words(block):
    """See https://universaldependencies.org/format.html."""
    rows = {line.split("\t")[0]: line.split("\t") for line in block.splitlines() if line[:1] != "#"}
    last = 0
    for number, spelling, *_, notes in rows.values():
        # "3-4" is a word such as "del", whose parts follow. "3.1" is a word that is only implied.
        first, _, end = number.partition("-")
        if first.isdigit() and int(first) > last:
            last = int(end or first)
            tag, relation = rows[first][3], rows[first][7]
            # "Closed" in "closed terrariums" is tagged as a verb, but serves as an adjective.
            if tag == "VERB" and relation in ("amod", "compound"):
                tag = "ADJ"
            yield Tagged(spelling, tag, "" if "SpaceAfter=No" in notes else " ")
