import pytest

from html_summary import keywords


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Swifts sleep while they fly. We bake bread, and they polish the lamps.", "Swifts|bread|lamps"),
        ("The dough is diced.", "dough"),
        ("Die Gemeinde baut eine Brücke und schließt das Freibad.", "Gemeinde|Brücke|Freibad"),
        ("Le boulanger prépare une tarte, et les clients attendent le café.", "boulanger|tarte|clients|café"),
        ("El mercado abre los sábados y vende las verduras.", "mercado|verduras"),
        ("O padeiro prepara o bolo e os clientes esperam na loja.", "padeiro|bolo|clientes|loja"),
        ("Il gatto mangia il pesce in cucina.", "gatto|pesce|cucina"),
        ("De bakker verkoopt het brood op de markt.", "bakker|brood|markt"),
        ("Кошка ловит мышей в саду.", "Кошка|мышей|саду"),
    ],
)  # fmt: skip
def test_verbs_stay_out(text, expected):
    assert set(keywords(text)) == set(expected.split("|"))


def test_its_neighbours_tell_a_noun_from_a_verb():
    assert keywords("They will water the ferns.") == ["ferns"]
    assert "water" in keywords("The water is for the ferns.")


def test_a_capital_in_a_title_hides_no_verb():
    assert set(keywords(None, title="How We Rebuilt The Lighthouse")) == {"Lighthouse"}


def test_an_adjective_needs_its_noun():
    assert keywords("The bread is delicious.") == ["bread"]
    assert keywords("It is a delicious bread.") == ["delicious bread"]


def test_a_common_word_loses_to_a_rare_one():
    assert keywords("It is the company, and it is the kiln.", 1) == ["kiln"]
