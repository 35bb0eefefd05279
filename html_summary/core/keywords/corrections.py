"""Our own short corrections to the stop lists, and what gives a verb away."""

# The lists of stopwordsiso hold these, but a text can be about them.
TOPICS = {
    "en": "act area areas auth bill caption case cases cause causes changes click computer copy"
    " date detail effect face faces fire free front general goods group grouping groups hell"
    " help high higher home homepage html http index information inner interest interests"
    " invention keys large length line long low man member members men microsoft mill mine"
    " mug name net netscape novel number numbers old open opening order orders page pages"
    " parts place places point points problem problems research ring room rooms run section"
    " shed shell site small state states system test text thin tip value web webpage website"
    " width words work working world young zero",
    "de": "dasein ende gott mann mensch menschen mittel ordnung recht rechte suche uhr weg zeit",
    "es": "acuerdo cuenta empleo estado estados general lugar medio modo momento pais poder sal"
    " tiempo trabajar trabajo uso valor verdad",
    "fr": "droite effet essai état force mine mot naturel naturelle naturelles parole passé"
    " personne personnes pièce retour sein valeur voie",
    "it": "caso città consiglio forza futuro gruppo lavoro ministro mondo nome paese persone"
    " piedi registrazione stati tempo titolo uomo vita",
    "pt": "apoio área caminho conselho corrente direita estado grupo local noite nome nível"
    " número obra pessoas poder ponto pontos posição povo relação sistema tempo trabalho valor"
    " verdade viagem",
    "ru": "вода война вопрос время глаз голова голос город дверь деньги дорога друг душа жена"
    " женщина жизнь земля книга комната лицо люди мать машина мир мира москва народ нога ночь"
    " окно отец путь работа ребенок россия рука русский свет сила слово советский стол страна"
    " улица человек",
}

# The English list also holds every country code: AI, UK, TV. Of two letters, only these stop.
TWO_LETTER_ENGLISH = (
    "am an as at be by do eg et go he hi id ie if ii in is it me mr ms my no of oh ok on or pm"
    " re so to up us vs we"
)

# Stop words, but not in capitals.
ACRONYMS = frozenset({"AI", "LED", "US", "IT", "WHO", "UN", "EU", "USA", "OS"})

# Stop words, but not before a name: New York.
NAME_OPENERS = frozenset({"New", "Great", "Nueva", "Nova", "Nouvelle"})

# Words that the lists lack, and that no one would take for a tag.
MORE_STOP_WORDS = {
    "en": "based called considered getty including lot lots reported told yesterday tomorrow"
    " week weeks day days times month months"
    " monday tuesday wednesday thursday friday saturday sunday",
    "de": "montag dienstag mittwoch donnerstag freitag samstag sonntag",
    "es": "lunes martes miércoles jueves viernes sábado domingo",
    "it": "d' dell'",
    "fr": "d' an ans faire faut jour jours lundi mardi mercredi jeudi vendredi samedi dimanche",
    "pt": "disse vamos",
    "ru": "поэтому",
    "hi": "इसलिए चाहिए",
    "ja": "上 下 中 前 後 方 事 時 人 為 他 今 今回 場合 以下 以上 自分",
    # The Chinese list is in simplified characters only.
    "zh": "因為 已經 這樣 什麼 沒有 還是 雖然 對於 然後 現在 時候 應該 覺得 為了 怎麼 這些 那麼"
    " 没有 现在 应该 觉得 需要 使用",
}

# English verbs that are seldom anything else. Each stops, as do its forms in -s and -ed.
ENGLISH_VERBS = (
    "accept achieve add agree apply argue arrive assume avoid begin bring choose compare continue"
    " create decide demonstrate depend determine develop discuss eat enable enjoy ensure enter"
    " examine exist expect explain explore feel follow forget happen hear hold improve include"
    " introduce investigate involve learn leave let lose meet occur offer prefer prevent propose"
    " prove provide reach read realize receive reduce remain remember remove represent require"
    " reveal seek sell send serve sit speak spend stay suggest take teach tell understand wait"
    " write brought bought chose held heard led left lost met paid sat sold spent spoke stood"
    " written wrote"
)

# Little words that may stand inside a keyword: "theory of mind", "base de datos".
LINKS = frozenset("of de del d' du des da das do dos di della dell' van von".split())

# The endings of verbs and adverbs.
VERB_ENDINGS = {
    "en": r"[^e]ed|ly|i[sz]es?|ates?|if(?:y|ies)",
    "es": r"mente|ó|[ae]ron|ando|iendo|[aei]r(?:se|á|án)?|[ai]d[oa]s?|[ae]n|mos",
    "de": r"[a-zäöüß]",  # Every noun has a capital.
    "fr": r"[^t]és?|ées?|[^i]er|[^o]ir|ez|ai(?:en)?t|ant|[^dm]ent|era|-ils?|-elle",
    "it": r"mente|ò|[aei]re|[ae]ndo|[aiu]t[oaie]|[ao]no|iamo",
    "pt": r"mente|[eo]u|[ae]m|[aei]ndo|[aei]r|[ai]d[oa]s?|mos|-se",
    "ru": r"ть|ся|сь|[еиую]т|[аеи]л[аио]?",
}
# The word after one of these is a verb, and so is the word before an article.
BEFORE_VERBS = {
    "en": "i we you he she they who will would can could might must should be been"
    " don't doesn't didn't",
    "es": "se puede pueden han ha",
    "fr": "je il elle ils elles on se s' qui ne n' peut a ont été",
    "it": "si può hanno ha",
    "pt": "se vai pode podem não",
}
ARTICLES = {
    "en": "the a an their its his your our",
    "es": "el los las un una",
    "fr": "le la les l' un une",
    "it": "il lo gli l' un una",
    "pt": "o os um uma",
}
# A sentence's subject goes on, or meets its verb, in one of these. If it meets none, then the
# last of its words was the verb: "Swifts sleep while they fly".
AFTER_SUBJECTS = frozenset(
    "and or with for in on that which is are was were has have had can could may might will would"
    " should must do does did said also y con para en que se es son fue está están ha han puede"
    " et avec pour qui ne est sont était a ont peut e com em é são foi tem pode che è sono".split()
)
