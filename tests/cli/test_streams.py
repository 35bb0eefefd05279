import os
import subprocess

import pytest

from .conftest import COMMAND, Outcome


def test_control_characters_do_not_reach_the_terminal(run, page):
    page.write_text("<p>\x1b[2Ja</p>")
    assert run("select", "p", page)[1] == "<p>[2Ja</p>\n"


def test_standard_input_gives_utf8_in_any_locale():
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    fragment = "<h2>Tea</h2>&amp; 茶".encode()
    output = subprocess.check_output([*COMMAND, "summary", "-"], input=fragment, env=environment)
    assert output.decode() == "Tea · & 茶\n"


def test_a_closed_pipe_is_quiet(page):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*COMMAND, "text", page], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


FULL = "html-summary: standard output: No space left on device\n"
CLOSED = "html-summary: standard output: it is closed\n"
HEADING = "==> page.html <==\n<h1>Reopened</h1>\n"


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
@pytest.mark.parametrize("unbuffered", ["", "1"], ids=["buffered", "unbuffered"])
@pytest.mark.parametrize(
    ("line", "outcome"),
    [
        ("text page.html page.html >/dev/full", Outcome(1, "", FULL)),
        ("--help >/dev/full", Outcome(1, "", FULL)),
        ("text page.html >&-", Outcome(1, "", CLOSED)),
        ("--version >&-", Outcome(1, "", CLOSED)),
        ("text - <&-", Outcome(1, "", "html-summary: -: standard input is closed\n")),
        ("select h1 missing missing page.html 2>/dev/full", Outcome(1, HEADING, "")),
        ("select h1 missing page.html 2>&-", Outcome(1, HEADING, "")),
        ("select h1 page.html <&- 2>&-", Outcome(0, "<h1>Reopened</h1>\n", "")),
        ("text page.html >/dev/full 2>&1", Outcome(1, "", "")),
        ("nonsense 2>/dev/full", Outcome(2, "", "")),
        ("nonsense 2>&-", Outcome(2, "", "")),
    ],
)
def test_a_full_disk_or_a_closed_stream(page, line, outcome, unbuffered):
    done = subprocess.run(
        ["sh", "-c", f'exec "$@" {line}', "sh", *COMMAND],
        cwd=page.parent,
        env={**os.environ, "PYTHONUNBUFFERED": unbuffered},
        capture_output=True,
        text=True,
    )
    assert Outcome(done.returncode, done.stdout, done.stderr) == outcome
