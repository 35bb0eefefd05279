import pytest

from html_summary import first_image, strip_html, summarize


@pytest.mark.parametrize(
    "shortcode",
    [
        '[gallery ids="4,5"]',
        "[audio https://example.org/a.mp3]",
        "<p>[gallery]</p>",
        "[wpvideo tFnqC9XQ w=680]",
        "[slideshare id=12&amp;doc=owls]",
        '[contact-form-7 id=”4” title="Write to us"]',
        "[rev_slider alias=&#8221;home page&#8221;]",
        '[CP_FORM id="1"][3d-flip-book id="1"]',
        "[et_pb_code]alert(1)[/et_pb_code]",
        "[code lang=js]if (a<b) x()[/code]<br>",
        "[vc_empty_space]",
        "[vc_raw_html]JTNDcCUzRQ==[/vc_raw_html]",
        '[sourcecode language="python"]print(1)[/sourcecode]',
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
        "It holds [where x=1] and for [n=12], or so [/rant].",
        "The effect [mean diff=3.2] is small [CI low=1].",
        "Read a[row_index] and [see https://example.org/a] first.",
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


@pytest.mark.parametrize(
    ("html", "summary"),
    [
        (
            '[et_pb_section fb_built="1"][et_pb_text]Open[/et_pb_text][et_pb_text]Daily[/et_pb_text][/et_pb_section]',
            "Open · Daily",
        ),
        ('Our [team_members id="1"]Ann[/team_members].', "Our Ann."),
        ("[one_half]Left[/one_half][one_half]Right[/one_half]", "Left · Right"),
        ('[dropcap size="3"]O[/dropcap]nce [su_highlight]more[/su_highlight].', "Once more."),
        ('<a title="[url id=1]">Link</a>', "Link"),
    ],
)
def test_what_a_plugins_pair_encloses_is_the_story(html, summary):
    assert summarize(html) == summary


def test_a_closer_far_off_still_makes_a_pair():
    assert summarize(f"[my_box]<p>{'Word ' * 9000}</p>[/my_box]", 10) == "Word Word…"


def test_the_picture_of_a_caption_is_no_clutter():
    assert (
        first_image('[caption id="a"]<a href="/a"><img src="a.jpg"></a> A loaf[/caption]').url
        == "a.jpg"
    )
