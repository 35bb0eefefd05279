"""Our own lists of words: corrections to those of stopwordsiso, and the generic nouns."""

# The lists of stopwordsiso hold these, but a text can be about them.
TOPICS = {
    "en": "act amount area areas auth best big bill call caption case cases cause causes changes"
    " click computer copy course date detail early effect end face faces fact fire free"
    " front general goods group grouping groups hell help high higher home homepage html"
    " http index information inner interest interests invention keys large length line long"
    " low lower man member members men microsoft mill mine mug name net netscape novel"
    " number numbers old open opening order orders page pages part parts place places point"
    " points problem problems research results ring room rooms round run second section self"
    " shed shell show side site small state states system test text thin tip top value web"
    " webpage website width words work working world young zero",
    "de": "dasein ende gott mann mensch menschen mittel ordnung recht rechte suche uhr weg zeit",
    "es": "acuerdo cuenta empleo estado estados general lugar medio modo momento pais poder sal"
    " tiempo trabajar trabajo uso valor verdad",
    "fr": "droite effet essai état force mine mot naturel naturelle naturelles parole passé"
    " personne personnes pièce retour sein valeur voie",
    "it": "caso città consiglio forza futuro gruppo lavoro ministro mondo nome paese persone"
    " piedi registrazione stati tempo titolo uomo vita",
    "ko": "시간 아이",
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

# The English list is far too long for a search: it holds "good", "move" and "year".
ENGLISH_FUNCTION_WORDS = (
    "a about after all also am an and any are aren't as at be because been before being between"
    " both but by can can't cannot could couldn't did didn't do does doesn't doing don't during"
    " each for from had hadn't has hasn't have haven't having he her here hers herself him himself"
    " his how i i'm i've if in into is isn't it it's its itself just me might must my myself no"
    " nor not of on onto or our ours shall she should shouldn't so some such than that that's the"
    " their theirs them themselves then there these they this those through to too until upon us"
    " very was wasn't we were weren't what what's when where whether which while who whom whose"
    " why will with won't would wouldn't you you're your yours yourself"
)

# Words that the lists lack, and that no one would take for a tag.
MORE_STOP_WORDS = {
    "en": "dr based called considered getty including lot lots reported told yesterday tomorrow"
    " week weeks day days times month months"
    " january february april june july august september october november december"
    " min mins minutes tbsp tsp teaspoon teaspoons tablespoon tablespoons cup cups"
    " oz lb lbs grams kg ml dl"
    " monday tuesday wednesday thursday friday saturday sunday",
    "de": "montag dienstag mittwoch donnerstag freitag samstag sonntag",
    "es": "lunes martes miércoles jueves viernes sábado domingo sábados domingos nueve diez",
    "it": "d' dell'",
    "fr": "d' an ans faire faut jour jours lundi mardi mercredi jeudi vendredi samedi dimanche",
    "pt": "disse vamos",
    "ru": "поэтому",
    "hi": "इसलिए चाहिए",
    "ja": "上 下 中 前 後 方 事 時 人 為 他 今 今回 場合 以下 以上 自分",
    # Nouns that cannot stand alone, pronouns, and adverbs.
    "ko": "수 데 바 뿐 줄 적 중 간 분 명 개 번 점 면 쪽 편 채 척 터 듯 만 원 씨 님 곳 내 외 전"
    " 후 앞 뒤 위 속 안 밖 옆 게 거 뭐 때문 경우 정도 가지 군데 대로 나름 이후 이전 이하"
    " 사이 가운데 대부분 부분 자체 관련 해당 그것 그녀 이들 누군가 지금 현재 당시 오늘"
    " 어제 내일 올해 최근 요즘 처음 가장 매우 아주 너무 정말 진짜 제일 그냥 다시 이미 아직"
    " 이제 먼저 역시 결코 전혀 별로 항상 자주 계속 직접 많이 보통 주로 서로 스스로 여러"
    " 모든 바로 더욱 물론 사실 무척 워낙 아마 가끔",
    # The Chinese list is in simplified characters only.
    "zh": "因為 已經 這樣 什麼 沒有 還是 雖然 對於 然後 現在 時候 應該 覺得 為了 怎麼 這些 那麼"
    " 没有 现在 应该 觉得 需要 使用"
    " 他們 我們 它們 可能 由於 主要 一直 之後 之后 之前 之間 非常 通常 通過 根據 能夠 完全 幾乎"
    " 几乎 必須 必须 仍然 隨後 並且 關於 十分 至少 經常 经常 不會 有關 大約 這裡 儘管 已经"
    " 同時 不過",
    "th": "เธอ มัน ฉัน ผม คุณ ผู้ คน ใคร สำหรับ จน สู่ กำลัง นี่ นั่น บน ใต้ ประมาณ เพียง ไร นอก เนื่อง ทั้งหมด แม้"
    " อัน ยิ่ง มัก ได้รับ เท่านั้น ตลอด แก่ แต่ละ ตัวเอง ใด ไหน แค่ เกือบ ทำไม อย่างไร ดังกล่าว ภายใต้ นะ ครับ ค่ะ",
}

# The Chinese list has many more single characters, but those also stand in common compounds.
CHINESE_PARTICLES = "的了是在和与與或也都就而及把被让讓吗嗎呢吧啊很我你您他她它这這那个個们們从從又"

# Nouns that fit a text on any subject. Alone they are no keywords, but "data protection" is one.
GENERIC = {
    "en": "access activity age amount application approach area article aspect basis body case"
    " category cent change chapter criteria department detail document effect element event"
    " example experience fact factor feature form format goal group guidance guide idea impact"
    " implementation information ingredient issue item kind level link list location march member"
    " method name note number office option order organisation organization output overview page"
    " part partner people period person phase place point post problem process project purpose"
    " question reason report result section series service set situation solution stage step"
    " subject system team term text thing time title topic type update user value version way work",
    "de": "anfang art artikel beispiel beitrag bereich ding ende ergebnis fall form frage grund"
    " idee information inhalt leute möglichkeit person problem projekt punkt rahmen sache schritt"
    " seite stelle system teil thema version weise woche zeit ziel",
    "es": "aplicación artículo aspecto caso cosa ejemplo elemento entrada forma gente idea"
    " información lugar manera método modo momento nivel nombre número opción página parte paso"
    " persona problema proceso proyecto punto resultado sistema tema tiempo tipo uso valor versión",
    "fr": "article cas chose exemple façon forme gens idée information manière moment niveau nom"
    " nombre page partie personne point problème projet question résultat sujet système temps type"
    " version",
    "it": "articolo caso cosa esempio forma gente idea informazione livello modo momento nome"
    " numero pagina parte persone problema progetto punto risultato sistema tempo tipo versione",
    "nl": "artikel deel ding geval idee informatie manier mensen moment naam onderwerp pagina"
    " probleem project punt resultaat soort stap systeem tijd versie voorbeeld vraag",
    "pt": "artigo caso coisa exemplo forma ideia informação maneira modo momento nível nome número"
    " página parte pessoas ponto problema processo projeto resultado sistema tempo tipo versão",
    "ru": "версия вещь вид вопрос время идея информация люди момент пример проблема проект процесс"
    " результат система случай способ статья тема тип уровень часть человек",
    "ja": "方法 問題 内容 情報 記事 部分 結果 必要 利用 使用 表示 作成 追加 対応 確認 機能 感じ"
    " プロジェクト バージョン ページ",
    "ko": "사람 방법 문제 내용 정보 결과 생각 이유 사용 이용 필요 방식 과정 상황 글 말 프로젝트",
    "zh": "方法 问题 問題 内容 內容 东西 東西 事情 情况 情況 方面 部分 结果 結果 开始 開始",
}
