"""The site's tags. A post gets those that it is about, or free keywords if none of them fits."""

_NAMES = """
allotment, backup, compost, cron, drinks, fog, garden, jam, kitchen, nest box, plum, puncture,
rock pool, sea, sensor, sourdough, sweet pea, swift, tide, tool, travel, ventilation,
Nachtzug, mercado, café, azulejo, грибы, лисички, الهيل, तुलसी, ส้มตำ, 急須, 冬至
"""
TAGS = [name.strip() for name in _NAMES.split(",")]
# Other words that earn a post a tag, so that posts on one subject share it in any language.
ALIASES = """
seed=garden, बालकनी=garden, harbour=sea, 緑茶=drinks, القهوة=drinks,
flour=kitchen, sugar=kitchen, gazpacho=kitchen, มะละกอ=kitchen, 饺子=kitchen,
tyre=travel, Venedig=travel, gare=travel, elétrico=travel
"""
