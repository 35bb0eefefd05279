"""The blog in Chromium, at a phone's width."""

import pytest
from blog.models import Post

from html_summary import strip_html

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]

MENU = {"/": "Django", "/jinja/": "Jinja2", "/search/": "Search", "/playground/": "Playground"}


def card(page, title):
    return page.locator(f"article:has(h2:has-text('{title}'))")


def search(page, query):
    page.goto("/search/")
    page.fill("[name=q]", query)
    with page.expect_navigation():
        page.click("button")
    return page.locator(".result h2").all_inner_texts()


def log_in(page, password):
    page.goto("/admin/blog/post/")
    page.fill("[name=username]", "admin")
    page.fill("[name=password]", password)
    with page.expect_navigation():
        page.click("[type=submit]")


@pytest.fixture
def admin(page, password):
    log_in(page, password)
    return page


@pytest.mark.parametrize("path", ["/", "/jinja/"])
def test_the_cards(page, path):
    page.goto(path)
    assert "flour, water & patience" in card(page, "slow loaf").inner_text()
    jam = card(page, "Plum jam & the")
    assert "28 Dec 2026 · 2 min read" in jam.inner_text()
    assert "Plums bring their own pectin" in jam.inner_text()
    assert jam.locator("img").evaluate("image => image.decode().then(() => image.naturalWidth)")
    assert card(page, "on Monday").locator("img").count() == 0  # It has only an emoji.
    for title, was_cut in {"slow loaf": 1, "puncture": 1, "on Monday": 0, "Fog": 0}.items():
        assert card(page, title).locator(".more").count() == was_cut


def test_every_page_fits_and_loads_only_the_sites_own_files(page, live_server, add_post):
    add_post(f"<pre>{'rsync --archive ' * 40}</pre><table><tr>{'<td>column' * 40}</table>")
    requests, statuses = [], set()
    page.on("request", lambda request: requests.append(request.url))
    page.on("response", lambda response: statuses.add(response.status))
    posts = [post.get_absolute_url() for post in Post.objects.all()]
    for path in [*MENU, "/search/?q=rsync", "/admin/login/", *posts]:
        page.goto(path)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path
    assert sum(url.endswith(".png") for url in set(requests)) >= 20
    assert [url for url in requests if not url.startswith(live_server.url)] == []
    assert statuses <= {200, 304}


def test_the_menu_shows_the_open_page(page):
    for path, name in MENU.items():
        page.goto(path)
        assert page.locator("nav [aria-current=page]").all_inner_texts() == [name]
        weights = page.locator("nav a").evaluate_all(
            "links => links.map(link => getComputedStyle(link).fontWeight)"
        )
        assert weights.count("600") == 1
        tops = page.locator("nav a").evaluate_all("links => links.map(link => link.offsetTop)")
        assert len(set(tops)) == 1


def test_arabic_runs_from_right_to_left(page, add_post):
    add_post("<p>القهوة مع الهيل في الصباح</p>", "Espresso والقهوة", language="ar")
    for path in ["/", "/jinja/", "/search/?q=القهوة", "/posts/qahwa/", "/posts/new/"]:
        page.goto(path)
        directions = page.locator("article[lang=ar]").evaluate_all(
            "posts => posts.map(post => getComputedStyle(post).direction)"
        )
        assert directions == ["rtl", "rtl"], path


def test_search_finds_titles_and_marks_what_it_found(page, add_post):
    add_post("<div>" * 600)  # Past a limit.
    assert search(page, "loaf") == ["A slow loaf", "Plum jam & the wrinkle test"]
    assert page.locator(".result h2 mark").all_inner_texts() == ["loaf"]
    assert search(page, "CAFE") == ["Le café de la gare"]
    assert set(page.locator(".result p mark").all_inner_texts()) == {"café"}
    assert search(page, "zebra") == []
    assert page.inner_text("[role=status]") == "No post has those words."


def test_the_login_page_says_how_to_get_in(page, password):
    page.goto("/")
    page.click("nav >> text=Admin")
    assert "Log in as admin. make demo prints the password" in page.inner_text("#content")
    assert password not in page.content()


def test_the_admin_change_list(admin):
    loaf, jam = (admin.locator(f"tr:has(th:has-text('{word}'))") for word in ("loaf", "jam"))
    assert "flour, water & patience" in loaf.locator(".field-summary").inner_text()
    assert "sourdough" in loaf.locator(".field-tag_list").inner_text().split(", ")
    assert jam.locator(".field-body_summary").inner_text().startswith("Plums bring their own")


def test_the_admin_searches_words_and_not_markup(admin):
    train = ["Mit dem Nachtzug über die Alpen"]
    for query, titles in {"Frühstück": train, "FRÜHSTÜCK": train, "MsoNormal": []}.items():
        admin.fill("#searchbar", query)
        with admin.expect_navigation():
            admin.press("#searchbar", "Enter")
        assert admin.locator(".field-title").all_inner_texts() == titles


def test_a_post_written_in_the_admin(admin):
    admin.goto("/admin/blog/post/add/")
    admin.fill("[name=title]", "Rain")
    admin.fill("[name=slug]", "rain")
    admin.fill("[name=published]", "2026-12-31")
    admin.fill("[name=body]", "# Wet\n\nThe **compost** is soaked.")
    with admin.expect_navigation():
        admin.click("[name=_save]")
    admin.goto("/")
    assert card(admin, "Rain").locator(".summary").inner_text() == "The compost is soaked."
    assert card(admin, "Rain").locator(".tags a").all_inner_texts() == ["compost"]


def test_the_playground_after_a_login_in_another_tab(page, password):
    other_tab = page.context.new_page()
    other_tab.goto("/playground/")
    log_in(page, password)
    with other_tab.expect_navigation():
        other_tab.click("button")
    assert other_tab.inner_text("#html_summary").startswith("Fish & chips")


@pytest.mark.parametrize("start", ["<p>Compost.</p>", "Compost.\n\n"], ids=["html", "markdown"])
@pytest.mark.parametrize(
    "pasted",
    [
        "<style>h1 { color: red }</style><svg><style>h1 { color: red }</style></svg>",
        "<link rel=stylesheet href='data:text/css,h1{color:red}'><body style='color:red' hidden>",
        "<div style='position:fixed;inset:0'>Over</div><dialog open style='inset:0'>it</dialog>",
        "<script>ran=1</script><img src=/none onerror=ran=1><svg onload=ran=1></svg>",
        "<iframe srcdoc='<script>parent.ran=1</script>'></iframe><a href=javascript:ran=1>Go</a>",
        "<base href=/elsewhere/><meta http-equiv=refresh content='0;/feed/'>",
        "</div></article></main><table><td><b><!--",
        "<plaintext>",
    ],
)
def test_a_pasted_body_neither_restyles_nor_scripts_the_page(page, add_post, start, pasted):
    def the_page_around_it():
        page.goto("/posts/new/")
        page.locator(".body a").evaluate_all("links => links.forEach(link => link.click())")
        page.click("h1", trial=True, timeout=2000)  # It fails if anything lies over the title.
        assert page.inner_text(".body").startswith("Compost.")
        return page.evaluate(
            """[window.ran, document.baseURI, getComputedStyle(document.querySelector("h1")).color,
                document.querySelectorAll("main > .post > .tags, main > aside").length]"""
        )

    post = add_post(start, "Compost")
    before = the_page_around_it()
    post.body += pasted
    post.save()
    assert the_page_around_it() == before


def test_what_an_editor_hid_stays_hidden(page):
    for slug, hidden in {"newsletter": "Open me", "swifts": "Skip to", "tides": "¶"}.items():
        page.goto(f"/posts/{slug}/")
        assert hidden in page.text_content(".body")
        assert hidden not in page.inner_text(".body")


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
