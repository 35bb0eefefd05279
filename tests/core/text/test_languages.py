from concurrent.futures import ThreadPoolExecutor

import pytest

from html_summary.core.text.languages import function_words, stop_words, supported, voted
from html_summary.core.text.stems import stem
from html_summary.core.text.thai import word_starts


@pytest.mark.parametrize(
    ("tag", "language"), [("pt-BR", "pt"), ("zh_Hans", "zh"), ("NB", "no"), ("tlh", None)]
)
def test_tags(tag, language):
    assert supported(tag) == language


def test_the_vote():
    assert voted("die maschine ist nicht auf dem dach".split()) == "de"
    assert voted([]) == "en"


def test_a_search_can_be_about_what_is_no_keyword():
    assert {"monday", "good", "year"} <= stop_words("en") - function_words("en")
    assert {"how", "to", "the"} <= function_words("en")
    assert {"der", "zeit", "montag"} & function_words("de") == {"der"}


@pytest.mark.parametrize(
    ("language", "forms"), [("en", "family families"), ("de", "haus häuser"), ("uk", "книга книгу")]
)
def test_forms_share_a_stem(language, forms):
    assert len({stem(form, language) for form in forms.split()}) == 1


def test_threads_share_a_stemmer():
    words = [f"owl{number}families" for number in range(1500)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(stem, words, ["en"] * 1500)) == [word[:-2] for word in words]


def test_thai_words():
    assert word_starts("วันนี้อากาศดี") == [0, 3, 6, 11]
    assert word_starts("") == []
