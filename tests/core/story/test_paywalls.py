"""What is withheld reaches no summary, excerpt, snippet, keyword or card."""

import pytest

from html_summary import first_image, keywords, snippet, strip_html, summarize, truncate_html

SECRET = "The Gardener did it. <img src=/gardener.jpg><video poster=/gardener.png></video>"
WITHHELD = [
    "<div class=spoiler>{}</div>",
    "<span data-mx-spoiler=plot>{}</span>",
    "<details class=spoiler open>{}</details>",
    "[su_spoiler title=x]{}[/su_spoiler]<br>",
    "<img class=spoiler style=display:block src=/gardener.jpg><p class=spoiler>{}",
    "[SPOILER=Ending][spoiler]a[/spoiler] if a<b {}[/spoiler]<br>",
    '[mepr-active rule="1"]{}[/mepr-active]',
    '<DIV data-a="b>c" CLASS="paywall-jump"></DIV>{}',
    "<div class='kg-video-card spoiler'>{}</div>",
    "<!--members-only-->{}",
    "<aside hidden><!--members-only--></aside><figcaption>{}</figcaption>",
    "<table><tr><td><!--members-only--></td></tr>{}</table>",
    "<!-- wp:jetpack/paywall /-->{}",
    '<div class="paywall-jump" style="display: none;"></div>{}',
    '<!--kg-gated-block:begin nonMember:false memberSegment:"status:-free" -->{}<!--kg-gated-block:end-->',
    "<!-- wp:premium-content/container -->{}<!-- /wp:premium-content/container -->",
]


@pytest.mark.parametrize("before", ["", "<p>Three tips.</p>", "<pre>code</pre>"])
@pytest.mark.parametrize("form", WITHHELD)
def test_it_is_withheld_even_if_it_is_all_there_is(form, before):
    html = before + form.format(SECRET * 99)
    summary, excerpt = summarize(html, skip="aside"), truncate_html(html, tags="+img")
    shown = [summary, excerpt, snippet(html, "gardener"), keywords(html), first_image(html)]
    assert "gardener" not in repr(shown).lower()
    assert (summary.truncated, excerpt.truncated) == (True, True)
    assert "Gardener" in strip_html(html)


def test_a_paywall_in_one_item_withholds_the_next():
    items = ["<p>Three tips.</p><!--members-only-->", SECRET]
    assert (summarize(items), first_image(items)) == ("Three tips.", None)


def test_what_follows_a_gated_block_is_public_and_so_is_one_for_all():
    gate = "<!--kg-gated-block:begin nonMember:{} -->{}<!--kg-gated-block:end-->"
    assert (
        summarize(gate.format("false", "One.") + gate.format("true", "Two.") + " Three.")
        == "Two. Three."
    )


def test_a_post_about_the_marker_is_whole():
    assert (
        summarize("<p>Type <code>&lt;!--members-only--&gt;</code> there.")
        == "Type <!--members-only--> there."
    )
