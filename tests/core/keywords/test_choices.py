import re
from pathlib import Path

import pytest
from django.db import models
from django.test.utils import isolate_apps
from django.utils.translation import gettext_lazy
from hypothesis import given
from hypothesis import strategies as st
from markupsafe import Markup
from taggit.managers import TaggableManager
from taggit.models import Tag

from html_summary import keywords
from html_summary.core.keywords.choosing import checked
from tests.strategies import documents

BODY = "<p>Barn owls hunt voles. The voles hide in the hedge, and a fox is after the voles too.</p>"


@pytest.mark.parametrize(
    ("text", "choice"),
    [
        ("We saw two barn owls.", "Barn Owl"),
        ("It is for families.", "family"),
        ("It is open source.", "open-source"),
        ("It is a user-centered design.", "user centered design"),
        ("It is Python-based.", "python"),
        ("It is in Node.js.", "nodejs"),
        ("It is on .NET now.", ".net"),
        ("It is on cloud.gov now.", "cloud.gov"),
        ("It is in C++ now.", "c++"),
        ("It is written in Go.", "go"),
        ("It is written in R.", "r"),
        ("It is the U.S. Digital Service.", "u.s. digital service"),
        ("This is how we work.", "How we work"),
        ("It is the Office of Management and Budget.", "office of management and budget"),
        ("C'est pour la sécurité et pour nous.", "securite"),
        ("Im Dorf stehen die alten Häuser.", "Haus"),
        ("Это было в книгах.", "книга"),
        ("東京タワーの近くで緑茶を飲む。", "緑茶"),
        ("고양이는 귀엽다", "고양이"),
        ("서울에서는 고양이들이 많다", "서울"),
        ("TypeScript를 배운다", "typescript"),
        ("新しいAI技術とインド料理", "AI"),
        ("新しいAI技術とインド料理", "インド"),
        ("コンピューターを買う", "コンピュータ"),
        ("It is an ML model.", "ML"),
        ("ML is here.", "\fML"),
        ("It is the owl's nest.", "Owls"),
    ],
)
def test_a_mention_in_any_form_gives_the_choice_as_spelt(text, choice):
    assert keywords(text, choices=["zebra", choice, "麒麟"]) == [choice]


@pytest.mark.parametrize(
    ("text", "choice"),
    [
        ("An owl flew over the barn.", "barn owl"),
        ("<p>It is a barn</p><p>Owls are here</p>", "barn owl"),
        ("It is a category.", "cat"),
        ("It is an animation.", "animals"),
        ("We go there, and it is going well.", "Go"),
        ("It is for us, and who knows it?", "IT, U.S., WHO"),
        ("It is in C++ and C#, at 20 °C.", "C"),
        ("It is in the net.", ".NET"),
        ("Our marketing is running.", "Markets, Run"),
        ("Glad tidings! It jammed, and swiftly.", "tide, jam, swift"),
        ("A new plane is good, over HTTP.", "News, plan, goods, HTTPS"),
        ("Add 5 ml. DO NOT GO THERE.", "ML, Go"),
        ("インドネシアでタイヤとスパイスを買う", "インド, タイ, パイ, スパ"),
        ("인도네시아에서 한국어를 배운다", "인도, 시아, 한국"),
        ("It is it - and that is that.", "-"),
        ("<p>It is here.<script>owl</script>", "owl"),
    ],
)
def test_what_is_no_mention(text, choice):
    assert keywords(text, choices=choice) == []


@pytest.mark.parametrize(
    ("language", "forms", "bases"),
    [
        ("en", "wolves children cities boxes analyses mice", "wolf child city box analysis mouse"),
        ("de", "Kindern Städten Hundes Museen", "Kind Stadt Hund Museum"),
        ("es", "canciones luces libros", "canción luz libro"),
        ("pt", "extensões animais homens", "extensão animal homem"),
        ("fr", "chevaux jeux livres", "cheval jeu livre"),
        ("it", "gatti amiche problemi", "gatto amica problema"),
        ("nl", "katten bomen huizen boeken", "kat boom huis boek"),
        ("sv", "bilarna flickor", "bil flicka"),
        ("da", "bilerne katten", "bil kat"),
        ("ru", "книгах сети безопасности", "книга сеть безопасность"),
        ("pl", "książkach", "książka"),
    ],
)
def test_number_and_case_match_both_ways(language, forms, bases):
    for text, names in ((forms, bases), (bases, forms)):
        assert keywords(text, choices=names.split(), language=language) == names.split()


@pytest.mark.parametrize(
    ("language", "text", "choices"),
    [
        ("de", "Zeitung Spieler freundlich", "Zeit, Spiel, Freund"),
        ("es", "marco marcado casa", "marca, caso"),
        ("pt", "casamento", "casa"),
        ("fr", "marcher porte cours", "marché, port, cour"),
        ("it", "casa porti", "caso, porta"),
        ("nl", "werking", "werk"),
        ("ru", "водить", "вода"),
    ],
)
def test_another_word_with_the_same_stem_is_no_mention(language, text, choices):
    assert keywords(text, choices=choices, language=language) == []


@pytest.mark.parametrize(
    "aliases",
    [
        {"AI": "Machine minds", "LLM": "Machine minds", "owl": "Gone"},
        {"LLM": Tag(name="machine MINDS")},
        "LLM = Machine minds, JS=JavaScript",
        gettext_lazy("language model=Machine minds"),
    ],
)
def test_an_alias_leads_to_its_choice(aliases):
    text = "We tried LLMs, or language models, on an owl."
    assert keywords(text, choices=["JavaScript", "Machine minds"], aliases=aliases) == [
        "Machine minds"
    ]


def test_an_alias_is_matched_as_a_choice_is():
    aliases = {"IT": "Work", "market": "Work", "インド": "Work"}
    assert keywords("It is marketing in インドネシア.", choices=["Work"], aliases=aliases) == []
    assert keywords("She is in IT.", choices=["Work"], aliases=aliases) == ["Work"]
    assert keywords(BODY, choices=["Pests"], aliases="vole=Pests", stop_words="vole") == []


def test_the_mentions_of_a_choice_and_its_aliases_add_up():
    assert keywords(BODY, choices=["hedge", "fox"]) == ["hedge", "fox"]
    assert keywords(BODY, choices=["hedge", "fox"], aliases="vole=fox") == ["fox", "hedge"]


def test_a_choice_can_be_an_alias_of_another():
    assert keywords(BODY, choices="fox, Wildlife", aliases="fox=Wildlife") == ["fox", "Wildlife"]


def test_checked_options_are_a_key():
    def key(uses):
        return checked("5", choices={gettext_lazy("fox"): uses}, aliases="vixen=fox", title="A")

    assert len({key(3), key("3"), key(4)}) == 2
    assert key(3).choices == (("fox",), (3,), (("vixen", "fox"),))


def test_mentions_the_title_and_uses_each_count():
    assert keywords(BODY, choices=["fox", "vole"]) == ["vole", "fox"]
    assert keywords(BODY, choices=["fox", "hedge"], title="A fox") == ["fox", "hedge"]
    assert keywords(BODY, choices={"fox": 200, "vole": 1}) == ["fox", "vole"]
    assert keywords("緑茶と急須と緑茶", choices=["急須", "緑茶"]) == ["緑茶", "急須"]


def test_of_two_forms_of_one_tag_the_more_used_is_given():
    assert keywords(BODY, choices={"vole": 1, "Voles": 5}) == ["Voles"]


@pytest.mark.parametrize(
    "choices",
    [
        "fox, zebra",
        gettext_lazy("fox, zebra"),
        {"fox", "zebra"},
        {"fox": "3", "zebra": 0},
        [gettext_lazy("fox")],
        [Markup("fox")],
        ["fox", "owl \ud800 pellets"],
        [Tag(name="fox"), 7],
        {Tag(pk=1, name="fox"): 2},
    ],
)
def test_kinds_of_choices(choices):
    [found] = keywords(BODY, choices=choices)
    assert (found, type(found)) == ("fox", str)


@pytest.mark.parametrize("choices", [[], {}, "", iter(()), [""]])
def test_no_choices_give_no_keywords(choices):
    assert keywords(BODY, choices=choices) == []


def test_other_options_with_choices():
    choices = ["vole", "barn owl", "fox"]
    assert keywords(BODY, 1, choices=choices) == ["vole"]
    assert keywords(BODY, -1, choices=choices) == []
    assert keywords(BODY, choices=choices, stop_words="voles, owl") == ["fox"]
    assert keywords(BODY, choices=["barn owl"], max_words=1) == ["barn owl"]


@given(documents, st.lists(st.text(st.characters(categories=["L", "N", "P"]), max_size=6)))
def test_only_choices_come_out(html, choices):
    assert set(keywords(html, choices=choices)) <= set(choices)


@pytest.mark.django_db
@isolate_apps("tests.testapp")
def test_the_taggit_recipe_in_the_docs():
    page = (Path(__file__).parents[3] / "docs/keywords.md").read_text("utf-8")
    [recipe] = re.findall(r"^```python\n(.*?)^```", page, re.M | re.S)
    names = {}
    exec(recipe, names)

    # Taggit keeps its tags in its own tables, so the model needs none.
    class Story(models.Model):
        tags = TaggableManager()
        title, body = "A night out", BODY

        class Meta:
            app_label = "testapp"

    Story(pk=1).tags.add("Fox", "Zebras", "Hedges")
    for pk in range(2, 9):
        Story(pk=pk).tags.add("Fox")
    story = Story(pk=9)
    story.tags.add(*names["suggested_tags"](story))
    assert names["suggested_tags"](story) == ["Fox", "Hedges"]
    assert sorted(story.tags.names()) == ["Fox", "Hedges"]
    assert keywords(BODY, choices=Tag.objects.all()) == ["Hedges", "Fox"]


def test_only_some_nouns_have_a_plural_in_ves_or_men():
    html = "<p>The caves serve ramen, which saves the wolves from the knives of the firemen.</p>"
    choices = ["Café", "Safe", "Raman", "Wolf", "Knife", "Fireman"]
    assert sorted(keywords(html, choices=choices)) == ["Fireman", "Knife", "Wolf"]
