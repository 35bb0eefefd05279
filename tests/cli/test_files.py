import json
import os
import subprocess
import sys

import pytest

STORY = "The café by the pier has reopened, and the café now serves tea until late in the evening."
PAGE = f"""<!DOCTYPE html>
<html><head><title>Pier news</title><meta name="description" content="All of it"></head>
<body><nav><a href="/" rel="home">Home</a></nav>
<h1>Reopened</h1>
<p class="lead">{STORY}</p></body></html>"""
COMMAND = [sys.executable, "-m", "html_summary"]


@pytest.fixture
def page(tmp_path):
    (tmp_path / "page.html").write_text(PAGE, "utf-8")
    return tmp_path / "page.html"


@pytest.mark.parametrize(
    ("arguments", "output"),
    [
        (["summary", "--length", 15, "--ellipsis", "..."], "The café by..."),
        (["text"], f"Home\n\nReopened\n\n{STORY}"),
        (["keywords", "--count", 1, "--stop-words", "tea,pier"], "café"),
        (["links", "--base-url", "https://example.org/a"], "https://example.org/\tHome\thome"),
        (["select", "h1"], "<h1>Reopened</h1>"),
        (
            ["info"],
            "mime_type: text/html\nencoding: UTF-8\ntitle: Pier news\ndescription: All of it",
        ),
    ],
)
def test_subcommands(run, page, arguments, output):
    assert run(*arguments, page) == (0, f"{output}\n", "")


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


def test_a_failure_is_one_line_and_the_rest_go_on(run, page, tmp_path):
    (tmp_path / "photo.png").write_bytes(b"\x89PNG")
    (tmp_path / "notes.txt").write_text("a <b> c")
    names = ["missing.html", "photo.png", "notes.txt", "page.html"]
    status, output, errors = run("summary", "--json", "--words", 2, *(tmp_path / n for n in names))
    assert status == 1
    assert [json.loads(line)["summary"] for line in output.splitlines()] == ["a <b>…", "The café…"]
    missing, photo = errors.splitlines()
    assert missing.endswith("missing.html: No such file or directory")
    assert "image/png" in photo


def test_several_inputs_are_named(run, page):
    assert run("summary", "--words", 1, page, page)[1] == f"==> {page} <==\nThe…\n" * 2


def test_control_characters_do_not_reach_the_terminal(run, page):
    page.write_text("<p>\x1b[2Ja</p>")
    assert run("select", "p", page)[1] == "<p>[2Ja</p>\n"


def test_a_bad_option_is_a_usage_error(run, page, capsys):
    with pytest.raises(SystemExit, match="2"):
        run("keywords", "--language", "xx", page)
    assert "'xx'" in capsys.readouterr().err


def test_standard_input_gives_utf8_in_any_locale():
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    fragment = "<h1>Tea</h1>&amp; 茶".encode()
    output = subprocess.check_output([*COMMAND, "summary", "-"], input=fragment, env=environment)
    assert output.decode() == "Tea & 茶\n"


def test_a_closed_pipe_is_quiet(page):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*COMMAND, "text", page], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert done.stderr == b""
