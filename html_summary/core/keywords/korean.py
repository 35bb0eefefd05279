"""The nouns of Korean, which joins its particles to them: 도서관에서 is "at the library".

The last syllable of a noun can look like a particle, or like the ending of a verb. So the rest of
the text is asked: what it shows once with an unmistakable particle is a noun throughout.
``benchmarks/score_korean.py`` scores this against a treebank.
"""

import re
from collections import Counter

from ..text.languages import HANGUL

_WORD = re.compile(f"[{HANGUL}]+")
_LONGEST_WORD = 20
# All that may follow a noun within its word: the plural, up to two particles of case, and then
# another particle or a form of "to be". 사람들에게는 is 사람, 들, 에게 and 는.
AFTER_A_NOUN = re.compile(
    "들?(?:에서|에게|한테|으?로[서써]?|부터|까지|처럼|보다|마다|조차|밖에|만큼|이?랑|[에와과만]){0,2}"
    "(?:[은는이가을를의도]|이?(?:나|란|라|라는|라고|라면|라도|며|고|다|지만)"
    "|인|인데|이었다|였다|입니다|이에요|예요)?"
)
# These follow no verb, and end hardly any noun but 사회주의 and its like. The plural or another
# particle before them is no part of the noun.
_PROVES_A_NOUN = re.compile(
    "(?<![들와])(?<!에서|으로)(?:들?(?:[를에]|(?<!주)의|으로|부터|까지|처럼)|들[이은을])"
)
# Nouns end in these too: 고양이, 제주도, 전문가, 디자인.
_DOUBTFUL = frozenset("이 가 도 과 로 만 나 인 란 라 고 며 다 의 랑".split())
_VERB_STEM = re.compile(
    # A verb or an adjective that is made from a noun: 사용하는, 사용된, 사용시켜, 기술적인.
    "..(?:[하한할함합해했되된될됨됩돼적]|시[키킨킬켜]|스[럽러런])"
    # The past tense, and the commonest stems.
    "|[았었였했됐겠왔갔봤졌렸났냈줬쳤웠켰섰셨있없않같싶많좋]"
    "|^(?:[하되]지?$|것|[한된]다|아[니닌닐]|만[들드든]|[대위통의인관향][한해하])"
)
# What ends a sentence or a clause, or joins a verb to a noun.
_VERB_ENDING = re.compile(
    "(?:[다요죠까며듯게든른런떤던]|[는은]데|[으다라려하되이]면|[면어아해여라]서|[어아해여]야|도록|지만|거나"
    "|[운히])$"
)
# Verbs often end in these, and nouns now and then: 빌릴, 서울.
_MAY_END_A_VERB = re.compile(
    "[아어여와워져줘쳐려겨서니면오르시우주치질진린긴친낸할한된될온올울둔준릴케]$"
)


def only_nouns(text: str) -> str:
    """The text with a sign for each particle and verb, since those end a phrase."""
    readings = {word: _readings(word) for word in set(_WORD.findall(text))}
    # How many different words each noun could be the start of.
    forms = Counter(noun for ways in readings.values() for noun, _ in ways)
    proven = {
        noun
        for word, ways in readings.items()
        for noun, _ in ways
        if _PROVES_A_NOUN.match(word, len(noun)) and not _VERB_STEM.search(noun)
    }
    nouns = {word: _noun_in(ways, proven, forms) for word, ways in readings.items()}

    def replacement(word: re.Match[str]) -> str:
        before = text[word.start() - 1 : word.start()]
        # A counter follows a number (3개), and a particle may follow any script: TypeScript를.
        if before.isdigit() or (before.strip() and AFTER_A_NOUN.fullmatch(word[0])):
            return "|"
        noun = nouns[word[0]]
        return noun if noun == word[0] else f"{noun}|"

    return _WORD.sub(replacement, text)


def _readings(word: str) -> list[tuple[str, str]]:
    """Each way to split it into a noun and what follows one, with the shortest noun first."""
    cuts = range(1, len(word) + 1) if len(word) <= _LONGEST_WORD else ()
    return [
        (word[:at], word[at:])
        for at in cuts
        if AFTER_A_NOUN.fullmatch(word, at) and _agree(word[at - 1], word[at : at + 1])
    ]


def _agree(last: str, particle: str) -> bool:
    """Some particles follow only a consonant, and some a vowel. So 국가 is not 국 and 가."""
    # Unicode lists each syllable without a last consonant, and then with each of 27.
    ends_in_a_vowel = (ord(last) - ord("가")) % 28 == 0
    return not particle or particle not in ("은을과으" if ends_in_a_vowel else "는가를와")


def _noun_in(readings: list[tuple[str, str]], proven: set[str], forms: Counter[str]) -> str:
    """The noun of a word, or nothing if it has none or we cannot tell."""
    for noun, rest in reversed(readings):
        # One syllable and a doubtful one may well be one noun: 회의, 속도, 나라.
        if noun in proven and not (len(noun) == 1 and rest in _DOUBTFUL):
            return noun
    if not readings:
        return ""
    noun, rest = readings[0]
    # 서울 could be a verb, but not if the text also has 서울이 or 서울은.
    is_in_doubt = forms[noun] == 1 and (rest in _DOUBTFUL or _MAY_END_A_VERB.search(noun))
    is_verb = _VERB_STEM.search(noun) or _VERB_ENDING.search(noun + rest)
    return "" if len(noun) == 1 or is_in_doubt or is_verb else noun
