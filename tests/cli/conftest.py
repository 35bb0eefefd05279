import os
import sys
from contextlib import ExitStack
from typing import NamedTuple

import pytest

from html_summary.cli.main import main

from .server import Server

COMMAND = [sys.executable, "-m", "html_summary"]
STORY = "The café by the pier has reopened, and the café now serves tea until late in the evening."
PAGE = f"""<!DOCTYPE html>
<html><head><title>Pier news</title><meta name="description" content="All of it"></head>
<body><nav><a href="/" rel="home">Home</a></nav>
<h1>Reopened</h1>
<p class="lead">{STORY}</p></body></html>"""


class Outcome(NamedTuple):
    status: int
    output: str
    errors: str


@pytest.fixture
def run(capsys):
    """Runs the command, and gives its status, its output and its errors."""

    def run(*arguments):
        try:
            status = main(list(map(str, arguments)))
        except SystemExit as stop:
            status = stop.code
        return Outcome(status, *capsys.readouterr())

    return run


@pytest.fixture
def page(tmp_path):
    (tmp_path / "page.html").write_text(PAGE, "utf-8")
    return tmp_path / "page.html"


@pytest.fixture
def start_site(monkeypatch):
    """Starts a server on loopback. `robots_txt=reply(…)` is its answer for /robots.txt."""
    for name in list(os.environ):
        if name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("no_proxy", "*")
    with ExitStack() as servers:
        yield lambda **routes: servers.enter_context(Server(routes))
