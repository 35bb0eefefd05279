"""The words of a Chinese or Japanese query, with the text that is searched as the dictionary."""

import re
from collections.abc import Iterator

from .characters import HAN, HIRAGANA, KATAKANA
from .folding import folded
from .stop_lists import CHINESE_PARTICLES

# One kanji before any hiragana but a particle is the stem of a verb: the 飲 of お茶を飲む.
JAPANESE_VERB_STEM = f"(?<![{HAN}{KATAKANA}])[{HAN}](?![のをがはにとでもやへ])"
_LONGEST_QUERY = 60


def words_within(query: str, text: str) -> list[str]:
    """Its words that the folded text has, unless that has it whole: 部署 and 博客 for 部署博客."""
    query = folded(query)
    if query in text:
        return []
    nouns = re.sub(f"{JAPANESE_VERB_STEM}[{HIRAGANA}]", " ", query[:_LONGEST_QUERY])
    words: list[str] = []
    # Folding has made the voicing marks of kana into characters of their own.
    for han, katakana in re.findall(f"([{HAN}]+)|([{KATAKANA}][{KATAKANA}\u3099\u309a]+)", nouns):
        words += _han_words(han, text) if han else _katakana_words(katakana, text)
    return list(dict.fromkeys(words))


def _han_words(run: str, text: str) -> Iterator[str]:
    """The longest pieces that the text has. One character is a word only between particles."""
    start = 0
    while start < len(run):
        end = start
        while end < len(run) and run[start : end + 1] in text:
            end += 1
        # Most words have two characters: 部署博客 is not 部署博 and 客, even if both are there.
        if end - start > 2 and end == len(run) - 1 and run[-2:] in text:
            end -= 1
        piece = run[start:end].strip("的了")
        neighbours = run[max(start - 1, 0) : start] + run[end : end + 1]
        is_word = len(piece) > 1 or not neighbours.strip(CHINESE_PARTICLES)
        if is_word and piece.strip(CHINESE_PARTICLES):
            yield piece
        start = max(end, start + 1)


def _katakana_words(run: str, text: str) -> list[str]:
    """The run, or its two halves. A mere part is another name: インド is not in インドネシア."""
    for words in ([run], *([run[:at], run[at:]] for at in range(2, len(run) - 1))):
        if all(word in text for word in words):
            return words
    return []
