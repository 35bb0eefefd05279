"""The same noun in another number or case.

A stemmer goes too far for this: it gives "marketing" the stem of "markets", and "Zeitung" that of
"Zeit". So widely used languages have their endings here, and only the others go by stems.
"""

import re
from functools import cache

# The German nouns whose plural adds "er". With any other it makes another word: Spiel, Spieler.
_TAKES_ER = (
    "amt|bad|bild|blatt|brett|buch|dach|dorf|^ei|fach|feld|geist|geld|gesicht|glas|glied|gott|gras"
    "|gut|haus|holz|horn|huhn|kalb|kind|kleid|korn|kraut|lamm|land|licht|lied|loch|mann|nest|rad"
    "|rind|schild|schloss|tal|tuch|tum|volk|wald|wort|wurm"
)
_DANISH = r"(en|et|e|er|ene|erne)s?> s> (?<=e)(n|t|r|ne|rne)s?> (.)\1(en|et|e|er|ene|erne)>\1"
# "ies>y" says that a word which ends in "ies" may be a form of one that ends in "y". Each ending
# is a pattern, for a word with no accents. All that fit are tried, so "bases" gives "base", "bas"
# and "basis": what is no word will match nothing.
_ENDINGS = {
    "en": r"(?<!s)s> (s|x|z|ch|sh|o)es>\1 zzes>z ies>y (?<=[sx])es>is (?<=..)ices>ex (?<=..)ices>ix"
    r" (cal|hal|lea|loa|el|thie|wol|hoo|scar|dwar|shea|whar)ves>\1f (kni|^li|wi)ves>\1fe"
    r" (^|wo|....)men>\1man children>child ^people>person ^mice>mouse ^geese>goose ^feet>foot"
    r" ^teeth>tooth ^(cact|fung|nucle|radi|stimul)i>\1us (larv|alg|formul|antenn)ae>\1a"
    r" (criteri|phenomen)a>\1on (bacteri|curricul)a>\1um",
    "es": r"s> (?<=[dijlnrsuxy])es> ces>z",
    "ca": r"s> es>a ques>ca gues>ga ns> (?<=[sxc])os>",
    "pt": r"s> (?<=[rsz])es> [oa]es>ao ([aeou])is>\1l e?is>il ns>m",
    "fr": r"s> (?<=u)x> aux>al aux>ail",
    "it": r"i>o i>e i>io e>a ([cg])hi>\1o ([cg])he>\1a ([cg])e>\1ia (m|st)i>\1a uomini>uomo",
    "de": rf"e> en> e?s> (e|el|er)n>\1 ({_TAKES_ER})ern?>\1 innen>in ssen?>s en>um en>a en>us"
    r" ien> (ich|isch|ig)e[rm]>\1e",
    # katten, bomen, huizen, brieven: Dutch spells a syllable by whether another one follows.
    "nl": r"'?s> (?<=e)n> (.)\1en>\1 (?<![^aeiou][aeou].)en> ([aeou])(.)en>\1\1\2 zen>s ven>f"
    r" ([aeou])zen>\1\1s ([aeou])ven>\1\1f (kind|ei|lied|blad|volk)eren>\1 heden>heid steden>stad",
    "sv": r"(en|et|[aeo]r|[aeo]rna)s?> s> (?<=[aeiou])(n|t|r|na|rna)s?> or(na)?>a ar(na)?>e",
    "da": _DANISH,
    "no": _DANISH,
}
# These only look like the plural of a shorter word.
_NO_PLURALS = {
    "en": "news goods means lens mars ios aws https economics electronics ethics politics physics"
    " athletics dynamics genetics linguistics mechanics optics robotics",
    "fr": "cours fils fonds mois pois paris",
    "de": "reise eisen",
}
# What Russian's stemmer takes off a verb, and never off a noun: водить is no form of вода.
RUSSIAN_VERB_ENDING = re.compile("(?<!с)т|[лш]")
_VOWEL = re.compile("[aeiouy]")


def has_endings(language: str) -> bool:
    return language in _ENDINGS


def singulars(word: str, language: str) -> list[str]:
    """What a folded word may be a plural or another case of: "leaf" and "leave" for "leaves"."""
    if word in _NO_PLURALS.get(language, "").split():
        return []
    endings = _patterns(language)
    found = (ending.sub(singular, word) for ending, singular in endings if ending.search(word))
    # What has no vowel is an abbreviation, and "CSS" or "DNS" is no plural.
    return [each for each in found if len(each) > 1 and _VOWEL.search(each)]


@cache
def _patterns(language: str) -> list[tuple[re.Pattern[str], str]]:
    rules = (rule.split(">") for rule in _ENDINGS.get(language, "").split())
    return [(re.compile(f"{ending}$"), singular) for ending, singular in rules]
