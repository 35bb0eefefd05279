"""Fit the table that splits Chinese into words, and see how many keywords are cut inside a word.

usage: python -m benchmarks.fit_chinese FOLDER

FOLDER holds clones of the treebanks that benchmarks/treebanks.py names. Every fifth stretch of
sentences stays out of the fit, for the score. Thai, which budoux splits, is only scored.
"""

import re
import sys
from collections import defaultdict
from itertools import accumulate

from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

import html_summary
from html_summary.core.keywords.chinese import clues
from html_summary.core.text.characters import HAN

from .fit_tagger import write
from .treebanks import sentences, text_of

SENTENCES_PER_TEXT = 20
POINTS_PER_LOGIT = 4


def word_edges(sentence):
    ends = list(accumulate(len(word.spelling + word.space_after) for word in sentence))
    return {
        0,
        *ends,
        *(end - len(word.space_after) for end, word in zip(ends, sentence, strict=True)),
    }


def fit(tagged):
    seen, is_edge = [], []
    for sentence in tagged:
        edges = word_edges(sentence)
        for run in re.finditer(f"[{HAN}]+", text_of(sentence)):
            for gap in range(1, len(run[0])):
                seen.append(clues(run[0], gap))
                is_edge.append(run.start() + gap in edges)
    columns = CountVectorizer(analyzer=list, min_df=2)
    model = LogisticRegression(
        C=0.8, l1_ratio=1, solver="liblinear", fit_intercept=False, random_state=0
    )
    model.fit(columns.fit_transform(seen), is_edge)
    by_points = defaultdict(list)
    for clue, column in sorted(columns.vocabulary_.items()):
        by_points[round(model.coef_[0][column] * POINTS_PER_LOGIT)].append(clue)
    return [[points, *by_points[points]] for points in sorted(by_points) if abs(points) > 1]


def share_cut_inside_a_word(texts):
    """Of the keywords in the script itself, those that nowhere start and end where words do."""
    cut = []
    for sentences_of_text in texts:
        words = [word for sentence in sentences_of_text for word in sentence]
        text, edges = text_of(words), word_edges(words)
        for keyword in html_summary.keywords(text):
            if not keyword.isascii():
                found = re.finditer(re.escape(keyword), text)
                cut.append(not any({each.start(), each.end()} <= edges for each in found))
    return sum(cut) / len(cut)


def texts_of(tagged):
    size = SENTENCES_PER_TEXT
    return [tagged[start : start + size] for start in range(0, len(tagged), size)]


def main(folder):
    texts = texts_of(sentences(folder, "zh"))
    fitted = [sentence for at, text in enumerate(texts) if at % 5 for sentence in text]
    write("words-zh", fit(fitted))
    print(f"zh: {share_cut_inside_a_word(texts[::5]):.1%} of keywords are cut inside a word")
    print(f"th: {share_cut_inside_a_word(texts_of(sentences(folder, 'th'))):.1%}")


if __name__ == "__main__":
    main(sys.argv[1])
