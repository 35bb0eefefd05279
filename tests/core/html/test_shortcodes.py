import pytest

from html_summary import strip_html, summarize


@pytest.mark.parametrize(
    "shortcode",
    [
        '[gallery ids="4,5"]',
        "[audio https://example.org/a.mp3]",
        "<p>[gallery]</p>",
        "\r\n[playlist /]\r\n",
        "[embed]https://example.org/v[/embed]",
        '[video src="a.mp4"][/video]',
        '[caption id="a" width="9"]<a href="/a"><img src="a.jpg"></a> A loaf[/caption]',
    ],
)
def test_a_shortcode_is_left_out(shortcode):
    assert summarize(f"One. {shortcode} Two.") == "One. Two."


@pytest.mark.parametrize(
    "prose",
    [
        "See the [video] below.",
        "[video games are fun]",
        "Watch [video at https://example.org/v of the mayor] now.",
        "[Draft] Their [sic] notes.",
        'Type <code>[gallery ids="4"]</code> there.',
        'Type [[gallery ids="4"]] there.',
        '[chart type="pie"]',
    ],
)
def test_what_may_be_prose_stays(prose):
    assert summarize(prose) == strip_html(prose)


def test_an_address_on_the_first_line_is_an_embed():
    assert summarize("https://video.example/1\r\n\r\nWe sang.") == "We sang."


def test_a_caption_is_used_if_it_is_all_there_is():
    assert summarize('[caption id="a"]<img src="a.jpg"> A loaf[/caption]') == "A loaf"


def test_wherever_a_prefix_ends_in_one():
    for padding in range(0, 700, 3):
        html = f"{' ' * padding}One. [caption id=a]{'A loaf. ' * 20}[/caption] {'Two. ' * 900}"
        assert summarize(html, 15) == "One. Two. Two…"
