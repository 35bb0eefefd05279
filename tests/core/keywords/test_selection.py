"""What an editor would strike out of the first five."""

import pytest

from html_summary import keywords

TOPICS = "It is the kiln, the glaze and the clay. " * 3


def test_a_generic_noun_is_no_tag():
    text = "It is the information and the project. " * 5 + TOPICS
    assert set(keywords(text, 5)) == {"kiln", "glaze", "clay"}
    assert keywords("It is the information.", 5) == ["information"]


def test_a_word_that_only_shares_the_stem_of_a_generic_one_is_a_tag():
    for noun, is_a_tag in (("casa", True), ("caso", False)):
        text = f"Es {noun}, y es {noun}. " * 3 + "Es el horno, es la arcilla y es el esmalte."
        assert (noun in keywords(text, 5, language="es")) is is_a_tag


def test_a_passing_detail_is_no_tag_but_may_come_later():
    text = f"{TOPICS} It is on Quarry Road."
    assert set(keywords(text, 5)) == {"kiln", "glaze", "clay"}
    assert "Quarry Road" in keywords(text, 10)


def test_no_tag_is_a_part_of_another():
    text = f"{TOPICS} It is Québec, it is Québec, and it is the Québec region. " * 2
    assert set(keywords(text, 5)) == {"kiln", "glaze", "clay", "Québec"}
    assert set(keywords("テストとユニットテストと緑茶と急須。" * 3, 5)) & {
        "テスト",
        "ユニットテスト",
    } in (
        {"テスト"},
        {"ユニットテスト"},
    )


def test_a_plural_that_the_stemmer_misses_is_no_second_keyword():
    assert len(keywords("É a extensão, e são as extensões.", language="pt")) == 1
    assert len(keywords("It is the wolf, and it is the wolves.")) == 1


def test_a_word_does_not_stand_for_another_with_its_stem():
    text = "It is the production, and it is the production."
    assert set(keywords(text, title="Product")) == {"Product", "production"}


def test_a_word_that_is_mostly_in_a_name_gives_the_name():
    text = "It is by Marie Curie, for Marie Curie, about Curie and from Curie."
    assert keywords(text, 1) == ["Marie Curie"]


def test_a_name_that_is_too_long_gives_no_pieces():
    text = f"{TOPICS} It is at the Grand Riverside Pottery Hall. " * 2
    assert set(keywords(text, 5)) == {"kiln", "glaze", "clay"}


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Es ist die Gemeinde St. Anna. ", "Gemeinde St. Anna"),
        ("It is on Mt. Fuji. ", "Mt. Fuji"),
        ("É na Av. Paulista que não há. ", "Av. Paulista"),
    ],
)
def test_a_short_form_stays_in_its_name(text, name):
    assert keywords(text * 2) == [name]
    assert not any(each.endswith(".") for each in keywords(text * 2, max_words=1))


def test_the_letters_of_types_are_no_names():
    code = "<p>It is a <code>Vec&lt;T&gt;</code> or a <code>HashMap&lt;K, V&gt;</code>.</p>"
    assert set(keywords(code * 3)) == {"Vec", "HashMap"}


def test_the_speakers_of_an_interview_are_no_keywords():
    html = "<p>Ann (AB): Is it the kiln?<p>CD: It is the glaze." * 3
    assert set(keywords(html)) == {"kiln", "glaze"}


def test_a_japanese_verb_of_two_kanji_stays_out():
    assert keywords("緑茶を購入した。") == ["緑茶"]
