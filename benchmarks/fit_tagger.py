"""Fit the keywords' tagger, and count each language's commonest words.

usage: python -m benchmarks.fit_tagger FOLDER [LANGUAGE...]

FOLDER holds clones of the treebanks that benchmarks/treebanks.py names. This prints scores for a
tenth of the sentences that is held out, then fits on them all and writes the tables.
"""

import re
import sys
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from html_summary.core import keywords
from html_summary.core.keywords.tagger import POINTS_PER_LOGIT, clues
from html_summary.core.keywords.tokens import BLOCK_EDGE, tokenize
from html_summary.core.text.languages import stop_words
from html_summary.core.text.stems import stem

from .treebanks import sentences, text_of

DATA = Path(keywords.__file__).parent / "data"
LANGUAGES = "en de fr es pt it nl ru".split()
COMMON_WORDS = 2800
# The little words are here because every stop list lacks some: "whose", "trotz", "поскольку".
VERBS = {"VERB", "AUX", "ADV", "ADP", "CCONJ", "SCONJ", "DET", "PRON", "PART", "INTJ"}
ADJECTIVES = {"ADJ"}
TAGS = {"NOUN", "PROPN", *VERBS, *ADJECTIVES}
# Where a clue stands, seen from the word that is tagged, in the order of the table's columns.
PLACES = (0, -1, 1)


def tagged_tokens(sentence):
    """Our own tokens, which are not quite the treebank's, each with the tag of its start."""
    text = text_of(sentence)
    tags = [word.tag for word in sentence for _ in word.spelling + word.space_after]
    end = 0
    for token in tokenize(text):
        if (start := text.find(token, end)) >= 0:
            end = start + len(token)
            # The treebanks tag the parts of "open-source" one by one.
            is_compound = "-" in token and tags[end - 1] != "PRON" and tags[start] != tags[end - 1]
            yield token, "X" if is_compound else tags[start]


def examples(tagged, language):
    """For each word that could be a keyword: the clues in it and beside it, and its tag."""
    for sentence in tagged:
        tokens = [token for token, _ in sentence]
        around = [clues(token) for token in (BLOCK_EDGE, *tokens, BLOCK_EDGE)]
        for index, (token, tag) in enumerate(sentence, 1):
            if tag in TAGS and token.lower() not in stop_words(language):
                yield [(clue, place) for place in PLACES for clue in around[index + place]], tag


def fit(examples, tags, leeway):
    """Points for each (clue, place). The less leeway, the more clues get none."""
    seen = [found for found, _ in examples]
    columns = CountVectorizer(analyzer=list, min_df=2, binary=True)
    model = LogisticRegression(
        C=leeway, l1_ratio=1, solver="liblinear", fit_intercept=False, random_state=0, tol=1e-3
    )
    model.fit(columns.fit_transform(seen), [tag in tags for _, tag in examples])
    points = np.rint(model.coef_[0] * POINTS_PER_LOGIT).astype(int).tolist()
    return {key: points[at] for key, at in columns.vocabulary_.items() if abs(points[at]) > 2}


def share_taken_for_verbs(points, examples, tag):
    totals = [sum(points.get(key, 0) for key in found) for found, gold in examples if gold == tag]
    return np.mean(np.array(totals) > 0)


def common_stems(tagged, language):
    """Commonest first. Names are left out: a treebank's are those of its own time and place."""
    counts = Counter(
        stem(token.lower(), language)
        for sentence in tagged
        for token, tag in sentence
        if tag in TAGS - {"PROPN"} and token.isalpha() and token.lower() not in stop_words(language)
    )
    return [each for each, count in counts.most_common(COMMON_WORDS) if count > 1]


def main(folder, *languages):
    for language in languages or LANGUAGES:
        tagged = [list(tagged_tokens(sentence)) for sentence in sentences(folder, language)]
        # Whole stretches are held out, since neighbouring sentences share their words.
        parts = defaultdict(list)
        for index, sentence in enumerate(tagged):
            parts[index // 50 % 10 == 0].append(sentence)
        fitted, held_out = (list(examples(parts[is_held], language)) for is_held in (False, True))
        points = fit(fitted, VERBS, 1.5)
        caught, lost = (share_taken_for_verbs(points, held_out, tag) for tag in ("VERB", "NOUN"))
        print(f"{language}: {caught:.1%} of verbs caught, {lost:.1%} of nouns lost")

        models = [fit(fitted + held_out, VERBS, 1.5), fit(fitted + held_out, ADJECTIVES, 0.3)]
        rows = [
            [clue, *(model.get((clue, place), 0) for model in models for place in PLACES)]
            for clue in sorted({clue for model in models for clue, _ in model})
        ]
        write(f"tagger-{language}", rows)
        write(f"common-{language}", [[each] for each in common_stems(tagged, language)])


def write(name, rows):
    text = "".join(" ".join(map(str, row)) + "\n" for row in rows)
    without_last_zeros = re.sub("( 0)+$", "", text, flags=re.M)
    (DATA / f"{name}.txt").write_text(without_last_zeros, "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
