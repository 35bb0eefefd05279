import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from html_summary.core.text.languages import (
    LANGUAGES,
    function_words,
    likely_language,
    stop_words,
    supported,
)
from html_summary.core.text.stems import stem
from html_summary.core.text.thai import word_starts


@pytest.mark.parametrize(
    ("tag", "language"), [("pt-BR", "pt"), ("zh_Hans", "zh"), ("NB", "no"), ("tlh", None)]
)
def test_tags(tag, language):
    assert supported(tag) == language


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Die Maschine ist (nicht) auf dem Dach.", "de"),
        ("東京タワーの近くで緑茶を飲む。", "ja"),
        ("图书馆举办旧书交换活动。", "zh"),
        ("도서관에서 Python을 배운다", "ko"),
        ("วันนี้อากาศดี", "th"),
        ("The word 緑茶 is on the tin.", "en"),
        ("", "en"),
    ],
)
def test_the_likely_language(text, language):
    assert likely_language(text) == language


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


@pytest.mark.parametrize(
    "pystemmer",
    ["None", "type('Old', (), {'version': lambda: '2.2.0', 'algorithms': 0, 'Stemmer': 0})"],
    ids=["absent", "old"],
)
def test_stems_are_the_same_without_a_matching_pystemmer(pystemmer):
    stems = "[stem(word, each) for each in LANGUAGES for word in sorted(stop_words(each))[::10]]"
    code = (
        f"import sys; sys.modules['Stemmer'] = {pystemmer}\n"
        "from html_summary.core.text.languages import LANGUAGES, stop_words\n"
        f"from html_summary.core.text.stems import stem; print(ascii({stems}))"
    )
    here = [stem(word, each) for each in LANGUAGES for word in sorted(stop_words(each))[::10]]
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == ascii(here)


def test_thai_words():
    assert word_starts("วันนี้อากาศดี") == [0, 3, 6, 11]
    assert word_starts("") == []
