from html_summary import read_page, summarize

STORY = "The ferry now leaves at noon, an hour later than before, and calls at both of the islands."


def test_title_and_description():
    head = "<svg><title>Icon</title></svg><title> Tea &amp;\n jam</title><meta name=Description content=Plain>"
    page = read_page(head)
    assert (page.title, page.description) == ("Tea & jam", "Plain")
    assert (
        read_page(head + "<meta property=og:description content='A &lt;b&gt;'>").description
        == "A <b>"
    )
    assert read_page("<meta property=og:title content=Shared>").title == "Shared"
    assert (read_page(b"").title, read_page(None).description) == ("", "")


def test_the_article_starts_where_the_story_does():
    page = read_page(
        f"""<nav><a href=/>Home</a></nav><div class=cookie-banner><p>We use cookies, as all do.</div>
        <article><h1>A later ferry</h1><p class=byline>By the harbour desk, with further reporting
        from the islands and the pier.</p><p>2 January</p><p>It is official.</p><p>{STORY}</p>
        <h2>Fares</h2><ul><li>Adults 3</ul>{f"<p>{STORY}</p>" * 4}</article><footer>Imprint</footer>"""
    )
    text = summarize(page.article, 2000)
    assert text.startswith(f"It is official. {STORY} Fares · Adults 3 · ")
    assert text.endswith(STORY)
    assert type(page.article) is str


def test_a_story_split_by_an_advert_is_whole():
    part = f"<p>{STORY} {STORY}</p>"
    page = read_page(
        f"<div><div class='text one'><p>First, {STORY} {STORY}</p></div><div>Advert</div>"
        f"<div class='text two'>{part * 5}</div></div>"
    )
    assert summarize(page.article).startswith("First, ")


def test_a_notice_does_not_beat_a_story_in_divs():
    page = read_page(
        f"<div class=law><p>We use cookies, and more cookies.</div><main>{f'<div>{STORY}</div>' * 6}"
    )
    assert summarize(page.article).startswith(STORY)


def test_the_article_falls_back_to_the_body():
    assert read_page("<title>T</title><b>Hello</b> there").article == "<b>Hello</b> there"
