"""Fit the keywords' weights to authors' tags and gold keyphrases, and score them.

usage: python -m benchmarks.fit_keywords BLOGS.jsonl.gz KEYPHRASES.jsonl.gz

Each line has "set", "lang", "title" and "keywords". A blog post also has "html", and "used": how
often the blog had used each tag before it. A research text has "text". This prints the weights to
paste into html_summary/core/keywords/, and each set's F1: at 5 for blogs, and at 10 for the rest.
"""

import gzip
import json
import re
import sys
from collections import Counter
from html import escape
from statistics import mean

import numpy as np

from html_summary.core.keywords import choices, choosing, selection
from html_summary.core.keywords.phrases import find_phrases
from html_summary.core.keywords.ranking import Features, Weights
from html_summary.core.options import MAX_WORDS
from html_summary.core.text.stems import stem

# How much a research set counts beside a blog, for the keywords that are ranked as tags.
RESEARCH_SHARE = 0.6
# Pulls each weight towards zero, so that a rare feature cannot get a wild one.
SHRINKAGE = 2e-3


class Example:
    """One text, with its candidates as rows of features, and which of them are right."""

    def __init__(self, row):
        self.set, self.is_blog = row["set"], "html" in row
        self.top = 5 if self.is_blog else 10
        self.language = row["lang"]
        self.gold = {self.normal(phrase) for phrase in row["keywords"]} - {""}
        if self.is_blog:
            asked = choosing.checked(self.top, title=row["title"], choices=row["used"])
            self.text, self.choices = choosing.analyse(row["html"], asked), asked.choices
        else:
            html = f"<h1>{escape(row['title'])}</h1><p>{escape(row['text'])}".replace("\n", "<p>")
            self.text = choosing.analyse(html, choosing.checked(self.top))
        self.places = find_phrases(self.text, MAX_WORDS)
        self.phrases = selection.candidates(self.text, self.places, self.top)

    def normal(self, phrase):
        words = re.findall(r"\w+", phrase.lower())
        if self.language == "ja":
            return "".join(words)
        return " ".join(stem(word, self.language) for word in words)

    def free_rows(self):
        """A word's features fill the first half of its row, and a phrase's the second."""
        blank = [0] * len(Features._fields)
        for phrase, features in self.phrases.items():
            row = [*features, *blank] if len(phrase) == 1 else [*blank, *features]
            yield self.text.spell(self.places[phrase], len(phrase)), row

    def choice_rows(self):
        return choices.evidence_for(self.text, self.choices).items()

    def f1(self, found):
        right = {self.normal(phrase) for phrase in found[: self.top]} & self.gold
        return 200 * len(right) / (self.top + len(self.gold))

    def free_f1(self, weights):
        return self.f1(selection.choose(self.text, self.places, self.phrases, self.top, *weights))

    def choice_f1(self, weights):
        return self.f1(choices.mentioned_choices(self.text, self.choices, weights))


def fit(examples, rows_of, research_share=1):
    """Newton's method on a softmax over each text's candidates. A set's size does not count."""
    sizes = Counter(example.set for example in examples)
    tables = []
    for example in examples:
        rows = list(rows_of(example))
        right = np.array([example.normal(spelling) in example.gold for spelling, _ in rows])
        if right.any():
            share = (1 if example.is_blog else research_share) / sizes[example.set]
            worth = right * share / (example.top + len(example.gold))
            tables.append((np.array([row for _, row in rows], float), worth))
    weights = np.zeros(tables[0][0].shape[1])
    for _ in range(14):
        gradient, curvature = -SHRINKAGE * weights, SHRINKAGE * np.eye(len(weights))
        for features, worth in tables:
            chance = np.exp(features @ weights)
            chance /= chance.sum()
            centred = features - chance @ features
            gradient += worth @ centred
            curvature += worth.sum() * (centred.T * chance) @ centred
        weights += 0.5 * np.linalg.solve(curvature, gradient)
    return (weights.round(2) + 0).tolist()


def fit_free(examples):
    """The weights for tags, and those for details."""
    half = len(Features._fields)
    as_tag = fit(examples, Example.free_rows, RESEARCH_SHARE)
    as_detail = fit([each for each in examples if not each.is_blog], Example.free_rows)
    return [Weights(Features(*row[:half]), Features(*row[half:])) for row in (as_tag, as_detail)]


def fit_choices(examples):
    return choices.Evidence(*fit([each for each in examples if each.is_blog], Example.choice_rows))


def load(path):
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return [Example(json.loads(line)) for line in lines]


def main(*paths):
    examples = [example for path in paths for example in load(path)]
    free, chosen = fit_free(examples), fit_choices(examples)
    for name, *row in zip(Features._fields, *free[0], *free[1], strict=True):
        cells = ", ".join(f"{weight:5.2f}" for weight in row)
        print(f"    {json.dumps(name) + ':':17} ({cells}),")
    print(f"WEIGHTS = {chosen}")

    for name in dict.fromkeys(example.set for example in examples):
        own = [example for example in examples if example.set == name]
        others = [example for example in examples if example.set != name]
        print(f"{name:28} free {scores(own, Example.free_f1, free, fit_free(others))}", end="")
        if own[0].is_blog:
            print(
                f"   chosen {scores(own, Example.choice_f1, chosen, fit_choices(others))}", end=""
            )
        print()


def scores(examples, f1, weights, without_them):
    fitted, unseen = (mean(f1(e, each) for e in examples) for each in (weights, without_them))
    return f"{fitted:4.1f} (left out of the fit: {unseen:4.1f})"


if __name__ == "__main__":
    main(*sys.argv[1:])
