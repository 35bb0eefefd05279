"""Prints a table of ratios: the peer's time over ours, so more is better.

Each cell has one for bodies at first sight, and one for bodies seen again. The peers remember
nothing.
"""

import statistics
import time
from argparse import ArgumentParser
from pathlib import Path

from html_summary.core import memory

from . import inputs, project

ROUNDS = 5
SIGHTS = ("first sight", "seen again")


def seconds(contestant, documents: list[str], sight: str) -> float:
    def new_job():
        # New strings, as from a database, since an old one keeps its hash.
        return contestant([html.encode().decode() for html in documents])

    if sight == "seen again":
        new_job()()
    job = new_job()
    if sight == "first sight":
        memory.forget()
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def ratio(ours, theirs, documents: list[str], sight: str) -> float:
    seconds(ours, documents, sight), seconds(theirs, documents[:1], "first sight")
    return statistics.median(
        seconds(theirs, documents, sight) / seconds(ours, documents, sight) for _ in range(ROUNDS)
    )


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--corpus", type=Path, help='JSON Lines with an "html" key, or .gz of it')
    parser.add_argument("--only", default="", help="the races whose name holds this")
    given = parser.parse_args()
    project.set_up({"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"})
    from . import field_races, races

    groups = inputs.corpus(given.corpus) if given.corpus else inputs.generated(30)
    print(f"| Ours | Against | {' | '.join(groups)} |\n|{'---|' * (len(groups) + 2)}")
    for name, peer, ours, theirs in [*races.RACES, *field_races.RACES]:
        if given.only in name:
            cells = (
                " / ".join(f"{ratio(ours, theirs, each, sight):.1f}" for sight in SIGHTS)
                for each in groups.values()
            )
            print(f"| {name} | {peer} | {' | '.join(cells)} |", flush=True)


main()
