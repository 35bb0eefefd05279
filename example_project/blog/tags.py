"""The site's tags. A post gets the ones that it mentions, and no others."""

_NAMES = """
allotment, backup, compost, cron, flour, fog, harbour, jam, moon, nest box, oven, plum, puncture,
rock pool, seed, sensor, sourdough, sweet pea, swift, tide, tool, tyre, ventilation, water,
Nachtzug, Venedig, gazpacho, mercado, café, gare, azulejo, elétrico, грибы, лисички,
الهيل, القهوة, तुलसी, बालकनी, ส้มตำ, มะละกอ, 緑茶, 急須, 饺子, 冬至
"""
TAGS = [name.strip() for name in _NAMES.split(",")]
