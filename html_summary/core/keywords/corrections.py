"""What gives a name or a verb away."""

# Stop words, but not in capitals.
ACRONYMS = frozenset({"AI", "LED", "US", "IT", "WHO", "UN", "EU", "USA", "OS"})

# Stop words, but not before a name: New York.
NAME_OPENERS = frozenset({"New", "Great", "Nueva", "Nova", "Nouvelle"})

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
