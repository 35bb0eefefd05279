"""Fit the keyword weights to texts with gold keyphrases, and score them on texts held out.

usage: python benchmarks/fit_keywords.py KEYPHRASES.jsonl.gz

Each line has "set", "lang", "title", "text" and "keywords". The weights are fitted on every
other text. Sets in a language with no Snowball stemmer, such as Japanese, are only scored.
"""

import gzip
import json
import re
import sys
from collections import Counter, defaultdict
from html import escape
from statistics import mean

import numpy as np
import Stemmer

from html_summary.core.keywords.choosing import analyse, choose
from html_summary.core.keywords.ranking import WEIGHTS, Weights, score_phrases

MAX_WORDS, TOP = 3, 10
UNITS = [Weights(*row) for row in np.eye(len(WEIGHTS)).tolist()]


class Example:
    def __init__(self, row):
        self.set = row["set"]
        try:
            self.stemmer = Stemmer.Stemmer(row["lang"])
        except KeyError:
            self.stemmer = None
        self.gold = {self.normal(phrase) for phrase in row["keywords"]} - {""}
        html = f"<h1>{escape(row['title'])}</h1><p>{escape(row['text'])}".replace("\n", "<p>")
        self.text = analyse(html, None, ())
        # A score is linear in the weights, so unit weights give the features.
        columns = [score_phrases(self.text, MAX_WORDS, unit) for unit in UNITS]
        self.phrases = list(columns[0])
        self.features = np.array([list(column.values()) for column in columns]).T
        self.right = np.array([self.normal(self.text.spell(p)) in self.gold for p in self.phrases])

    def normal(self, phrase):
        words = re.findall(r"\w+", phrase.lower())
        return " ".join(self.stemmer.stemWords(words)) if self.stemmer else "".join(words)

    def f1(self, weights):
        scores = dict(zip(self.phrases, self.features @ weights, strict=True))
        found = {self.normal(phrase) for phrase in choose(self.text, scores, TOP)}
        return 200 * len(found & self.gold) / (TOP + len(self.gold))


def fit(examples):
    """Newton's method on a softmax over each text's phrases. Every set counts the same."""
    examples = [example for example in examples if example.stemmer and example.right.any()]
    sizes = Counter(example.set for example in examples)
    weights = np.zeros(len(WEIGHTS))
    for _ in range(12):
        gradient, curvature = -1e-3 * weights, 1e-3 * np.eye(len(weights))
        for example in examples:
            worth = example.right / (TOP + len(example.gold)) / sizes[example.set]
            chance = np.exp(example.features @ weights)
            chance /= chance.sum()
            centred = example.features - chance @ example.features
            gradient += worth @ centred
            curvature += worth.sum() * (centred.T * chance) @ centred
        weights += 0.7 * np.linalg.solve(curvature, gradient)
    return weights


def scored(examples, weights):
    by_set = defaultdict(list)
    for example in examples:
        by_set[example.set].append(example.f1(np.array(weights)))
    return "  ".join(f"{name} {mean(scores):.1f}" for name, scores in by_set.items())


def main(path):
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        examples = [Example(json.loads(line)) for line in lines]
    fitted, held_out = examples[::2], examples[1::2]
    weights = fit(fitted)
    print(Weights(*weights.round(2).tolist()))
    print("F1@10 held out, these weights: ", scored(held_out, weights))
    print("F1@10 held out, those in use:  ", scored(held_out, WEIGHTS))
    for name in dict.fromkeys(example.set for example in examples):
        others = fit([example for example in examples if example.set != name])
        unseen = [example for example in examples if example.set == name]
        print("F1@10 fitted on the other sets:", scored(unseen, others))


if __name__ == "__main__":
    main(sys.argv[1])
