import pytest

from html_summary import select, strip_html


def test_select_gives_outermost_matches():
    html = "<!-- c -->" * 3000 + "<div>a<div>b</div></div><template><div>t</div></template><div>c"
    assert select(html, "div") == ["<div>a<div>b</div></div>", "<div>c</div>"]
    assert select(html, "div div") == ["<div>b</div>"]


def test_select_knows_a_whole_page():
    html = "<!doctype html><html lang=en><title>T</title><body class=home><p>a"
    assert select(html, "head > title, body.home > p") == ["<title>T</title>", "<p>a</p>"]


def test_a_selected_row_keeps_its_cells_apart():
    [row] = select("<table><tr class=key><td>Yes<td>12<tr><td>No</table>", "tr.key")
    assert strip_html(row) == "Yes 12"


def test_a_bad_selector():
    with pytest.raises(ValueError, match=r"css must be a CSS selector.*'p\['"):
        select("", "p[")
