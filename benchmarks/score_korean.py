"""See how many Korean keywords are not plain nouns, by the parts that a treebank gives each word.

usage: python -m benchmarks.score_korean FILE.conllu...
"""

import re
import sys
from pathlib import Path

import html_summary

SENTENCES_PER_TEXT = 20
# The tags of common and proper nouns, their affixes, and foreign words, in Korean-GSD and -Kaist.
NOUN_PARTS = re.compile("NNG|NNP|XPN|XSN|XR|SL|nc.*|nq.*|xp|xsn.*|f")


def nouns_of(sentence):
    """For 도서관+에서, whose parts are a noun and a particle, that is 도서관."""
    for line in sentence.splitlines():
        if line[0].isdigit():
            _, _, lemma, _, tags, *_, notes = line.split("\t")
            original = re.search(r"OrigLemma=([^|]+)", notes)
            parts = (original[1] if original else lemma).split("+")
            noun = ""
            for part, tag in zip(parts, tags.split("+"), strict=False):
                if not NOUN_PARTS.fullmatch(tag):
                    break
                noun += part
                yield noun


def wrong_and_all(sentences):
    text = " ".join(re.search("# text = (.*)", sentence)[1] for sentence in sentences)
    nouns = {noun for sentence in sentences for noun in nouns_of(sentence)}
    found = [each for each in html_summary.keywords(text, 5) if re.fullmatch("[가-힣 ]+", each)]
    return [keyword for keyword in found if not nouns.issuperset(keyword.split())], found


def main(*paths):
    for path in map(Path, paths):
        sentences = path.read_text("utf-8").strip().split("\n\n")
        starts = range(0, len(sentences), SENTENCES_PER_TEXT)
        scored = [wrong_and_all(sentences[at : at + SENTENCES_PER_TEXT]) for at in starts]
        wrong, total = (sum(map(len, column)) for column in zip(*scored, strict=True))
        print(f"{path.name}: {wrong} of {total} keywords, {wrong / total:.1%}, are not plain nouns")


if __name__ == "__main__":
    main(*sys.argv[1:])
