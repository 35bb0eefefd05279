import pytest

pytestmark = pytest.mark.django_db(transaction=True)
in_a_browser = pytest.mark.browser


def run(page, html, **others):
    page.goto("/playground/")
    for name, value in {"html": html, **others}.items():
        # Typing megabytes with fill() is slow.
        page.locator(f"[name={name}]").evaluate("(box, value) => { box.value = value }", value)
    with page.expect_navigation():
        page.click("button")
    assert page.inner_text("main > h1") == "Playground"


@in_a_browser
def test_the_sample(page):
    page.goto("/playground/")
    assert page.inner_text("#html_summary").startswith("Fish & chips · The best")
    assert "Fish &amp; chipsThe best" in page.inner_text("#truncatechars")
    assert page.inner_text("#word_count").endswith(" words · 1 min read")
    assert page.inner_text("#first_image") == "/photos/van.jpg The blue van 640 × 360"
    assert "find the harbour (https://example.org/map)" in page.inner_text("#email_text")


@in_a_browser
def test_each_result_says_whose_it_is_on_a_phone(page):
    page.goto("/playground/")
    assert page.locator("h3 span:visible").all_inner_texts() == ["Django", "This library"] * 3


@in_a_browser
def test_nothing_pasted_runs(page):
    run(
        page,
        "<p>Hi &lt;script&gt;ran=1&lt;/script&gt;<script>ran=1</script><img src=data:, onerror=ran=1>"
        "<ul><li><a href=javascript:ran=1 onclick=ran=1>there</a></ul>",
    )
    page.click("#truncate_html a")
    assert page.inner_text("#html_summary") == "Hi <script>ran=1</script> · there"
    assert page.evaluate("window.ran") is None


@in_a_browser
def test_nothing_pasted_is_fetched(page):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    run(
        page,
        "</textarea><img src=/pasted.png alt='<img src=/pasted-alt.png>'><iframe src=/pasted></iframe>"
        "<link rel=stylesheet href=/pasted.css><style>@import '/pasted.css';</style>"
        "<p style='background:url(/pasted.png)'>Hi &lt;img src=/pasted-text.png&gt;</p>"
        "<video poster=/pasted.png></video><a href=/pasted>&lt;img src=/pasted-link.png&gt;</a>",
        css="*",
    )
    page.wait_for_load_state("networkidle")
    assert page.inner_text("#first_image").startswith("/pasted.png")
    assert {url.rstrip("/").rpartition("/")[2] for url in requests} == {"playground", "style.css"}


@in_a_browser
def test_where_djangos_filters_raise(page):
    run(page, "for (i = 0; i<n; i++) total += i;\n" * 60)
    assert page.inner_text("#striptags").startswith("Raises SuspiciousOperation")
    assert page.inner_text("#truncatechars").startswith("Raises SuspiciousOperation")
    run(page, "<![foo]><p>Hello")  # Only some releases of Python raise for this.
    assert page.inner_text("#html_summary") == "Hello"


@in_a_browser
def test_a_paste_with_a_large_inline_image(page):
    run(page, f'<img src="data:image/png;base64,{"Ab+/" * 700_000}"><p>A photo.</p>')
    assert page.inner_text("#html_summary") == "A photo."


@in_a_browser
def test_a_paste_that_is_too_large(page, settings):
    settings.DATA_UPLOAD_MAX_MEMORY_SIZE = 1_000_000
    run(page, "word\n" * 20 + "x" * 1_000_000)
    assert "takes up to 1 MB" in page.inner_text("[role=alert]")


@in_a_browser
def test_an_empty_result_is_explained(page):
    run(page, "<div>" * 600 + "Deep")
    assert "past the limit of 500 levels of nesting" in page.inner_text("[role=alert]")
    run(page, " ")
    assert page.inner_text(".errorlist").startswith("Paste some HTML")
    assert page.locator(".output").count() == 0
    run(page, "<script>hidden()</script>")
    for name in ("html_summary", "keywords", "word_count", "first_image", "html_links"):
        shown = page.locator(f"#{name}").evaluate("box => getComputedStyle(box, ':before').content")
        assert shown == '"Nothing."', name


@in_a_browser
def test_the_selector_is_optional(page):
    run(page, "<p>Hello</p>", css="", query="")
    assert page.inner_text("#html_summary") == "Hello"
    assert page.inner_text("#html_select").startswith("Give a selector")


@in_a_browser
def test_a_long_text_scrolls_in_its_own_box(page):
    run(page, f"<pre>{'x = 1; ' * 50}</pre>" + "<p>A line with <a href=/a>a link</a>.</p>" * 500)
    heights = page.locator(".output").evaluate_all("boxes => boxes.map(box => box.offsetHeight)")
    assert max(heights) < 300
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


@in_a_browser
def test_arabic_runs_from_right_to_left(page):
    run(page, "<p>القهوة بالهيل.</p>")
    for name in ("html_summary", "strip_html", "truncate_html", "html_snippet", "email_text"):
        assert page.locator(f"#{name}").evaluate("box => getComputedStyle(box).direction") == "rtl"


def test_a_bad_selector_is_named(client):
    response = client.post("/playground/", {"html": "a", "length": 9, "css": "p >"})
    assert "must be a CSS selector" in response.text
