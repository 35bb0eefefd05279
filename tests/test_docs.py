"""Runs the examples in the README and the docs."""

import doctest
import re
import shlex
from html import unescape
from pathlib import Path

import pytest
from django.test.utils import isolate_apps

from html_summary.cli.main import main
from tests.test_filters import django, jinja

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page):
    return re.findall(r"^```(\w+)\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def lines(text):
    return [line.strip() for line in text.splitlines() if line.strip()]


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page)], ids=lambda page: page.name
)
@isolate_apps("tests.testapp", "wagtail")
def test_examples(page, tmp_path, monkeypatch, capsys):
    body = next(code for kind, code in blocks(ROOT / "docs/tasks.md") if kind == "html")
    monkeypatch.chdir(tmp_path)
    Path("owls.html").write_text(body, "utf-8")
    names = {"__name__": "tests.testapp.models"}
    examples = iter(blocks(page))
    for kind, code in examples:
        if kind == "html":
            body = code
        elif kind in ("django", "jinja"):
            rendered = (django if kind == "django" else jinja)(
                code, page={"body": body}, body=body, query="vole OR nests"
            )
            form, expected = next(examples)
            assert lines({"output": rendered, "shown": unescape(rendered)}[form]) == lines(expected)
        elif kind == "python":
            exec(code, names)
        elif kind == "pycon":
            example = doctest.DocTestParser().get_doctest(code, names, page.name, str(page), 0)
            assert doctest.DocTestRunner().run(example, clear_globs=False).failed == 0
            names = example.globs
        elif kind == "console":
            for command, expected in re.findall(r"\$ html-summary (.*)\n([^$]*)", code):
                assert (main(shlex.split(command)), capsys.readouterr().out) == (0, expected)
        else:
            assert kind == "sh"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
