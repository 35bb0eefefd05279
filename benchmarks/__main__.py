"""Prints a table of ratios: the peer's time over ours, so more is better."""

import statistics
import time
from argparse import ArgumentParser
from itertools import count
from pathlib import Path

from . import inputs, project

ROUNDS = 5
_serial = count()


def seconds(contestant, documents: list[str]) -> float:
    # Each round gets new strings, so that nothing can be remembered.
    job = contestant([f"{html}<!--{next(_serial)}-->" for html in documents])
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def ratio(ours, theirs, documents: list[str]) -> float:
    seconds(ours, documents[:1]), seconds(theirs, documents[:1])
    return statistics.median(
        seconds(theirs, documents) / seconds(ours, documents) for _ in range(ROUNDS)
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
            row = " | ".join(f"{ratio(ours, theirs, each):.1f}" for each in groups.values())
            print(f"| {name} | {peer} | {row} |", flush=True)


main()
