import pytest
from hypothesis import given
from hypothesis import strategies as st

from html_summary import keywords, snippet, strip_html, summarize, truncate_html


@pytest.mark.parametrize(
    "end",
    [
        "a.",
        "a?",
        "a:",
        "a,",
        "a —",
        "a…",
        "है।",
        "هل؟",
        'a."',
        "a. »",
        "a.)",
        "a.[6]",
        "a.[note 1]",
        "a.⁶",
    ],
)
def test_a_stop_needs_only_a_space(end):
    assert summarize(f"<h2>{end}</h2><p>Next</p>") == f"{end} Next"


@pytest.mark.parametrize("end", ["a", "12", "a)", 'a"', "a[6]", "m²", "💚"])
def test_any_other_end_gets_the_separator(end):
    assert summarize(f"<p>{end}</p><p>Next</p>") == f"{end} · Next"


@pytest.mark.parametrize(
    ("html", "summary"),
    [
        ("One<br>Two", "One Two"),
        ("one<br>&nbsp;<br>two", "one · two"),
        ("<table><tr><td>A<td>B<tr><td>c</table>", "A B · c"),
        ("<div>left at the</div><p>back door</p>", "left at the back door"),
        ("<p>We sell<p>iPhones", "We sell · iPhones"),
        ("<p>სახლი<p>ბაღი", "სახლი · ბაღი"),
        ("<h2>Bring</h2><p>rope</p>", "Bring · rope"),
        ("<ul><li><p>rope<li><p>chalk</ul>", "rope · chalk"),
        ('<p style="mso-list:l0">rope<p style="mso-list:l0">chalk', "rope · chalk"),
        ('<i style="display:block">one</i><i style="display:block">two</i>', "one · two"),
        ('<p style="white-space:pre-wrap">One\nTwo\n\nThree</p>', "One Two · Three"),
        ("<p>· Rope<p>· Chalk", "· Rope · Chalk"),
    ],
)
def test_joins(html, summary):
    assert summarize(html) == summary


@pytest.mark.parametrize("separator", [" · ", "/", " and then "])
def test_the_separator_is_no_word(separator):
    html = "<li>a<li>b<li>c"
    assert summarize(html, separator=separator, words=2) == f"a{separator}b…"


@given(st.sampled_from([" · ", "/", " X Y ", "|| "]), st.integers(1, 40))
def test_the_separator_counts_and_never_ends_a_summary(separator, length):
    summary = summarize("<li>rope<li>dry chalk<li>水と茶<li>figs", length, separator=separator)
    assert len(summary) <= length
    assert summary.removesuffix("…")[-1:] not in set(separator)


@pytest.mark.parametrize("html", ["<p>雨。</p><p>晴れ</p>", "雨。<br>\n晴れ", "<h2>雨。</h2>晴れ"])
def test_no_space_follows_full_width_punctuation(html):
    assert summarize(html) == "雨。晴れ"


TABLE = "<table><tr><th>Item<th>Cost<tr><td>Tea<td>2</table>"


@pytest.mark.parametrize(
    ("html", "summary", "truncated"),
    [
        ("<h1>Owls</h1><p>They hunt.</p><h1>More</h1>", "They hunt. More", False),
        ("<nav>x</nav><h1>Owls</h1><h2>Diet</h2>Mice.", "Diet · Mice.", False),
        ("<h1>Owls</h1><h1>Diet</h1>", "Diet", False),
        (
            '<h4>Birds</h4><h3 class="graf graf--title">Owls</h3>They hunt.',
            "Birds · They hunt.",
            False,
        ),
        ("<h1>Sold out</h1><figcaption>x</figcaption>", "Sold out", False),
        ("<h1><div>Barn</div>owls<br><br>today</h1>They hunt.", "They hunt.", False),
        ("<h1>Owls<p>They hunt.</h1>At dusk.", "They hunt. At dusk.", False),
        ("<h1>Owls</h1><h3 class=graf--title>Owls</h3>They hunt.", "They hunt.", False),
        ("<h1>Install</h1><pre>make</pre>", "make", False),
        (f"<h1>{'long ' * 99}</h1>They hunt.", "They hunt.", False),
        ("<h1>Why <i class=spoiler>x</i> dies</h1>Read on.", "Read on.", True),
        ("<h2>Install<sup class=fn>1</sup></h2><pre>make</pre>", "Install · make", False),
    ],
)
def test_the_title_goes(html, summary, truncated):
    assert (summarize(html), summarize(html).truncated) == (summary, truncated)


def test_snippets_and_keywords_still_read_the_title():
    html = "<h1>Kestrels</h1><p>They hover.</p>"
    assert snippet(html, "kestrel") == "<mark>Kestrels</mark> · They hover."
    assert "Kestrels" in keywords(html)


@pytest.mark.parametrize(
    ("html", "summary"),
    [
        (
            "<p>Never run this:</p><pre>x</pre><p>Make a backup.</p>",
            "Never run this: … Make a backup.",
        ),
        (f"<p>Run</p><pre>x</pre>{TABLE}<p>and wait.</p>", "Run … and wait."),
        ("<p>It is tidy.</p><pre>x</pre><p>That is all.</p>", "It is tidy. That is all."),
        ("<p>Never run, e.g.</p><pre>x</pre><p>Back up.</p>", "Never run, e.g. … Back up."),
        ("<h2>Install</h2><pre>x</pre><p>Done.</p>", "Install · Done."),
        (f"<p>Our prices:</p>{TABLE}", "Our prices…"),
        (f"<p>It is cheap.</p>{TABLE}", "It is cheap."),
        ("<p>It flows so:</p><div class=mermaid>x</div>", "It flows so…"),
        (
            "<p>Guess.</p><details>x<summary>Answer</summary><p>x</details>Next",
            "Guess. Answer … Next",
        ),
        ("<p>Watch this</p><p>https://video.example/1</p><p>We sang.</p>", "Watch this … We sang."),
        ("<p>I cried when <i class=spoiler>x</i>. Go.</p>", "I cried when …. Go."),
        ("<p><span data-mx-spoiler>x</span> dies.</p>", "… dies."),
        ("<p>Good. <i class=spoiler>x</i> Go.</p>", "Good. Go."),
        ("<h2>It was <i class=spoiler>x</i></h2><p>Go.", "It was … Go."),
        ("<p>The code is<!--members-only--> x</p>", "The code is…"),
    ],
)
def test_a_gap_shows_and_counts_as_truncated(html, summary):
    assert (summarize(html), summarize(html).truncated) == (summary, True)


@pytest.mark.parametrize(
    ("html", "summary"),
    [
        (
            "<p>See:</p><p>https://a.example/</p><p>www.b.example</p>",
            "See: https://a.example/ www.b.example",
        ),
        ("<p>So</p><pre> </pre><p>It is.</p>", "So · It is."),
        ("<details open><summary>Why?</summary>So.</details>", "Why? So."),
        ("<h2>Why?</h2><details>So.</details>", "Why? So."),
        ("<p>Yes.</p><div id=divRplyFwdMsg>From: us</div><p>Is it so?</p>", "Yes."),
    ],
)
def test_where_none_of_the_story_is_left_out(html, summary):
    assert (summarize(html), summarize(html).truncated) == (summary, False)


def test_a_last_gap_ends_as_a_cut_does():
    html = f"<p>Hello. Our prices:</p>{TABLE}"
    assert summarize(html, 18) == "Hello. Our prices…"
    assert summarize(html, 17) == "Hello. Our…"
    assert summarize(html, ellipsis=" [more]") == "Hello. Our prices [more]"
    assert summarize(html, whole_sentences=True) == "Hello."


def test_a_gap_divides_no_paragraph_and_is_no_word():
    html = "<p>A <i class=spoiler>x</i> b see.</p><p><i class=spoiler>x</i> d.</p><p>E.</p>"
    assert summarize(html, paragraphs=1) == "A … b see."
    assert summarize(html, words=2) == "A … b…"


@pytest.mark.parametrize(
    ("html", "summary"),
    [
        ("<p>Click <button>Save</button> to keep it.</p>", "Click Save to keep it."),
        ("<p>Tick <b><label>Remember me</label></b>.</p>", "Tick Remember me."),
        ("<p><a role=button>Save</a> keeps it.</p>", "Save keeps it."),
        (
            "<p>Done. <button>Like</button> <button>Share</button> <button>Save</button></p>",
            "Done.",
        ),
        ("<p>Click <button>File</button> <button>+</button> now.</p>", "Click File + now."),
        ("<p><button>保存</button>を押す。</p>", "保存を押す。"),
        ("<p>Written by <i class=byline>Ann</i> in May.</p>", "Written by Ann in May."),
        ("<p>Voles <a href=#n>[1]</a>; mice <a href=#n>[2]</a> !</p>", "Voles; mice !"),
        ("<p>Swifts<label>⊕</label> sleep aloft.</p>", "Swifts sleep aloft."),
        (
            "<p>Voles&nbsp;<a href=#n>[1]</a> , mice <del>x</del>. (<s>x</s> Rats)</p>",
            "Voles, mice. (Rats)",
        ),
        ("<p>Voles<sup><a href=#a>1</a>, <a href=#b>2</a></sup>.</p>", "Voles."),
        ("<p>Use <del>Java</del> .NET or <i class=ad>x</i>.</p>", "Use .NET or."),
    ],
)
def test_clutter_leaves_no_hole(html, summary):
    assert summarize(html, skip=".ad") == summary
    assert strip_html(truncate_html(html, skip=".ad")) == summary


def test_a_colon_never_seems_to_announce_what_follows_a_quotation():
    html = (
        "<p>She wrote:</p><blockquote class=twitter-tweet>I resign.</blockquote><p>It is a lie.</p>"
    )
    assert summarize(html) == "She wrote: … It is a lie."


def test_struck_text_is_never_quoted_as_if_it_stood():
    assert snippet("<p>Dogs are <s>not</s> allowed.", "not") == "Dogs are allowed."
    assert summarize("<del>Dogs are allowed.</del>") == ""
