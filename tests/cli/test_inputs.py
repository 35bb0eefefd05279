import subprocess
import sys

import pytest

from .conftest import PAGE


@pytest.mark.parametrize(
    "data",
    [
        PAGE.replace("\n", "\r\n").encode(),
        PAGE.replace("\n", "\r").encode(),
        PAGE.replace("<p ", "<P ").replace("h1>", "H1>").replace("title>", "TITLE>").encode(),
        PAGE.encode("utf-8-sig"),
        PAGE.encode("utf-16"),
        PAGE.encode("cp1252"),
        PAGE.replace("<head>", "<head><meta charset=macintosh>").encode("mac-roman"),
    ],
    ids=range(7),
)
def test_however_the_file_was_saved(run, page, data):
    clean = run("text", page)
    page.write_bytes(data)
    assert run("text", page) == clean


def test_an_xhtml_file_is_read_as_xhtml(run, tmp_path):
    (tmp_path / "chapter.XHTML").write_text("<title/><video/><p>After</p>")
    assert run("text", tmp_path / "chapter.XHTML") == (0, "After\n", "")


def test_an_html_file_is_read_as_html(run, page):
    page.write_bytes("<?xml version='1.0' encoding='koi8-r'?><meta charset=utf-8>é".encode())
    assert run("text", page).output == "é\n"


@pytest.mark.parametrize("package", ["httpx2", "protego"])
def test_without_the_extra(run, start_site, monkeypatch, package):
    monkeypatch.setitem(sys.modules, package, None)
    for module in ("fetch", "http"):
        monkeypatch.delitem(sys.modules, f"html_summary.cli.{module}", raising=False)
    assert f"needs {package}: install" in run("text", f"{start_site().url}/page").errors


def test_a_file_loads_nothing_that_only_fetching_needs(page):
    program = "import sys, html_summary.cli.main as cli; cli.main(); print(*sys.modules)"
    printed = subprocess.check_output([sys.executable, "-c", program, "info", page], text=True)
    assert {"asyncio", "django", "httpx2", "protego", "ssl"} & set(printed.split()) == set()
