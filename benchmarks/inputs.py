"""Documents to time. They are made from a fixed seed, and no two are alike."""

import gzip
import json
import random
from pathlib import Path

_WORDS = {
    "English": "the of and a to in is that it for on with as at by we harbour ferry tide island"
    " lighthouse keeper weather timetable passengers morning crossing repairs council’s village"
    " market bread garden winter railway station bridge river museum library volunteers R&amp;D",
    # Most Hindi syllables are clusters of several code points, and so are these emoji.
    "Hindi": "का के की है में और से को पर यह हम बंदरगाह नाव द्वीप मौसम यात्री सुबह मरम्मत गाँव बाज़ार"
    " रोटी बगीचा सर्दी रेलगाड़ी पुल नदी संग्रहालय पुस्तकालय स्वयंसेवक 👩‍🌾 🇮🇳",
}
SCRIPTS = list(_WORDS)
# The number of paragraphs in each size.
_PARAGRAPHS = {"paragraph": 1, "post": 7, "article": 70, "page": 25}
SIZES = list(_PARAGRAPHS)


def _sentence(pick: random.Random, words: list[str]) -> str:
    chosen = pick.choices(words, k=pick.randint(8, 20))
    chosen[0] = chosen[0].capitalize() if "&" not in chosen[0] else chosen[0]
    at = pick.randrange(len(chosen))
    link = f'<a href="/notes/{pick.randrange(10**6)}">{{}}</a>'
    chosen[at] = pick.choice([link, "<em>{}</em>", "{},", "{}"]).format(chosen[at])
    return " ".join(chosen) + "."


def document(pick: random.Random, script: str, size: str) -> str:
    words = _WORDS[script].split()
    blocks = []
    for number in range(_PARAGRAPHS[size]):
        blocks.append(f"<p>{' '.join(_sentence(pick, words) for _ in range(4))}</p>")
        if number % 6 == 1:
            caption = f"<figcaption>{_sentence(pick, words)}</figcaption>"
            blocks.append(
                f'<figure class="wide"><img src="/{number}.jpg" alt="">{caption}</figure>'
            )
        if number % 6 == 3:
            items = "".join(f"<li>{_sentence(pick, words)}</li>" for _ in range(3))
            blocks.append(f"<h2>{' '.join(pick.sample(words, 3))}</h2>\n<ul>{items}</ul>")
    body = "\n".join(blocks)
    if size != "page":
        return body
    menu = "".join(
        f'<li class="item"><a href="/{n}">{pick.choice(words)}</a></li>' for n in range(80)
    )
    return (
        f"<!DOCTYPE html><html><head><meta charset=utf-8><title>{pick.choice(words)}</title>"
        f"<style>{'.item > a { color: teal; margin: 0 }' * 300}</style>"
        f"<script>{'if (a < b) track(a, b);' * 500}</script></head><body><nav><ul>{menu}</ul></nav>"
        f"<main><article>{body}</article></main><footer><ul>{menu}</ul></footer></body></html>"
    )


def generated(count: int) -> dict[str, list[str]]:
    pick = random.Random(1)
    return {
        f"{script} {size}": [document(pick, script, size) for _ in range(count)]
        for script in SCRIPTS
        for size in SIZES
    }


def corpus(path: Path) -> dict[str, list[str]]:
    """JSON Lines with an "html" key, plain or gzipped, in groups by size."""
    data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    documents = [json.loads(line)["html"] for line in data.splitlines()]
    sizes = {"under 1 KB": (0, 1), "1-4 KB": (1, 4), "4-32 KB": (4, 32), "over 32 KB": (32, 10**6)}
    groups = {
        name: [html for html in documents if low <= len(html) / 1000 < high]
        for name, (low, high) in sizes.items()
    }
    return {name: group for name, group in groups.items() if group}
