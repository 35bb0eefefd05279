import shutil

import pytest

from html_summary import strip_html

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]


@pytest.fixture
def page(live_server, password):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        yield browser.new_page(base_url=live_server.url)
        browser.close()


@pytest.mark.parametrize("path", ["/", "/jinja/"])
def test_the_list(page, path):
    page.set_viewport_size({"width": 380, "height": 700})
    page.goto(path)
    assert "flour, water & patience" in page.inner_text("article")
    for title, was_cut in [
        ("slow loaf", True),
        ("puncture", True),
        ("on Monday", False),
        ("Fog", False),
    ]:
        assert page.locator(f"article:has(h2:has-text('{title}')) .more").count() == was_cut
    assert page.evaluate("document.documentElement.scrollWidth") <= 380


def test_search(page):
    page.goto("/search/")
    page.fill("[name=q]", "CAFE")
    page.click("button")
    page.wait_for_selector("mark")
    assert set(page.locator("mark").all_inner_texts()) == {"café"}


def test_nothing_pasted_into_the_playground_runs(page):
    page.goto("/playground/")
    page.fill(
        "textarea",
        "<p>Hi &lt;script&gt;ran=1&lt;/script&gt;<script>ran=1</script><img src=data:, onerror=ran=1>"
        "<ul><li><a href=javascript:ran=1 onclick=ran=1>there</a></ul>",
    )
    with page.expect_navigation():
        page.click("button")
    page.click("#truncate_html a")
    assert page.inner_text("#html_summary") == "Hi <script>ran=1</script> there"
    assert page.evaluate("window.ran") is None


def test_the_admin_change_list(page, password):
    page.goto("/admin/blog/post/")
    page.fill("[name=username]", "admin")
    page.fill("[name=password]", password)
    page.click("[type=submit]")
    assert "flour, water & patience" in page.inner_text("td.field-summary")
    assert page.inner_text("td.field-tags").startswith("sourdough, ")
    assert (
        page.locator("td.field-body_summary").nth(1).inner_text()
        == "The water tank is leaking again."
    )


@pytest.mark.parametrize(
    "html",
    [
        "<p>a<br>b</p><div>c</div><ul><li>d<li>e</ul>f<b>g</b> h",
        "<a><div>a</div>b</a><fieldset><legend>c</legend>d</fieldset><p hidden>x</p>e",
        "<table>a<caption>b<tr><td>c<tr><td>d</table><video>x</video><b><p>e</b>f",
    ],
)
def test_strip_html_has_the_lines_of_inner_text(page, html):
    page.set_content(html)
    assert strip_html(html) == page.inner_text("body")
