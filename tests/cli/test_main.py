import json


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


def test_a_bad_option_is_a_usage_error(run, page):
    status, output, errors = run("keywords", "--language", "xx", page)
    assert (status, output, "'xx'" in errors) == (2, "", True)


def test_help(run):
    status, output, errors = run("keywords", "--help")
    assert (status, "--choices A,B" in output, errors) == (0, True, "")
