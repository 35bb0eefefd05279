"""Growth with size, start-up, and a large refresh: python -m benchmarks.scale [DATABASE as JSON]"""

import json
import random
import resource
import statistics
import subprocess
import sys
import time
import timeit
import tracemalloc
from functools import partial
from itertools import count
from tempfile import TemporaryDirectory
from unittest import mock

from django.core.management import call_command

import html_summary as api
from html_summary.core import memory

from . import inputs, project

ROWS = 100_000
FUNCTIONS = {
    "summarize": api.summarize,
    "truncate_html": api.truncate_html,
    "strip_html": api.strip_html,
    "keywords": api.keywords,
    "snippet": partial(api.snippet, query="ferry zebra"),
    "email_text": api.email_text,
    "word_count": api.word_count,
    "first_image": api.first_image,
    "links": api.links,
    "select": partial(api.select, css="p"),
    "read_page": api.read_page,
}


def cost(function, html: str) -> tuple[float, int]:
    seconds = min(timeit.repeat(partial(function, html), memory.forget, number=1, repeat=7))
    memory.forget()
    tracemalloc.start()
    function(html)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds, peak


def growth() -> None:
    pick = random.Random(1)
    text = "".join(inputs.document(pick, "English", "article") for _ in range(320))
    print("| | Time at 2 MB | Time, 200 KB to 2 MB | Time, 2 to 8 MB | Memory, 200 KB to 2 MB |")
    print("|---|---|---|---|---|")
    for name, function in FUNCTIONS.items():
        small, large, huge = (
            cost(function, text[:size]) for size in (200_000, 2 * 10**6, 8 * 10**6)
        )
        ratios = [large[0] / small[0], huge[0] / large[0], large[1] / small[1]]
        print(
            f"| `{name}` | {large[0] * 1000:.2f} ms | {' | '.join(f'{r:.1f}x' for r in ratios)} |"
        )


def cost_of_a_miss() -> None:
    """For a site with more bodies than are remembered, so that the memory is always full."""
    pick = random.Random(1)
    body, serial = inputs.document(pick, "English", "paragraph"), count()

    def seconds(longest_remembered: int) -> float:
        with mock.patch.object(memory, "_LONGEST_SOURCE", longest_remembered):
            return timeit.timeit(
                lambda: api.summarize(f"<!--{next(serial)}-->{body}"), number=20_000
            )

    ratio = statistics.median(seconds(10_000) / seconds(0) for _ in range(7))
    print(f"a summary of one paragraph that is not remembered yet: {ratio - 1:.0%} longer")


def start_up() -> None:
    timed = (
        "import time; t = time.perf_counter(); import html_summary; print(time.perf_counter() - t)"
    )
    imports = [float(subprocess.check_output([sys.executable, "-c", timed])) for _ in range(11)]
    command = [sys.executable, "-m", "html_summary", "summary", "-"]
    runs = timeit.repeat(
        partial(subprocess.check_output, command, input=b"<p>a"), number=1, repeat=11
    )
    print(f"import html_summary: {statistics.median(imports) * 1000:.0f} ms")
    print(f"html-summary summary, start to end: {statistics.median(runs) * 1000:.0f} ms")


def refresh(database: dict[str, object]) -> None:
    project.set_up(database)
    from django.db import connection, transaction

    pick = random.Random(1)
    bodies = [inputs.document(pick, "English", "article")[:10_000] for _ in range(500)]
    insert = "INSERT INTO benchmarks_summarised (body, note) VALUES (%s, '')"
    for batch in range(ROWS // len(bodies)):
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.executemany(insert, [[f"<p>{batch}{body}"] for body in bodies])
    start = time.perf_counter()
    call_command("refresh_summaries", "benchmarks.Summarised", verbosity=0)
    rate = ROWS / (time.perf_counter() - start)
    call_command("refresh_summaries", "benchmarks.Summarised", "--check", verbosity=0)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (
        10**6 if sys.platform == "darwin" else 1000
    )
    print(f"refresh of {ROWS:,} 10 KB rows, {connection.vendor}: {rate:,.0f} rows/s, {peak:.0f} MB")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        sqlite = {"ENGINE": "django.db.backends.sqlite3", "NAME": f"{folder}/rows.sqlite3"}
        refresh(json.loads(sys.argv[1]) if sys.argv[1:] else sqlite)
    start_up()
    cost_of_a_miss()
    growth()
