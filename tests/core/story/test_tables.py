import re

import pytest
import turbohtml
from markdown import markdown

from html_summary import summarize
from html_summary.core.story import tables
from html_summary.core.story.blocks import blocks
from html_summary.core.story.prefixes import NeedsMore, Prefix
from html_summary.core.story.readers import tree_of
from html_summary.core.story.rules import Rule, Rules, selectors_of
from html_summary.core.story.walk import walk
from html_summary.core.summary import is_settled_by

LONG = "The story goes on for a good while. " * 30
CLUTTER = [
    "<figcaption>x</figcaption>",
    '<p class="wp-caption-text">x</p>',
    '<p class="caption">x</p>',
    '<div class="thumbcaption">x</div>',
    "<nav>x</nav>",
    '<div class="toc">x</div>',
    '<div id="TOC">x</div>',
    '<div class="contents local topic">x</div>',
    '<sup class="fn"><a href="#f">1</a></sup>',
    '<a class="footnote-ref" href="#fn1" role="doc-noteref"><sup>1</sup></a>',
    '<a class="footnote-reference brackets" href="#f1">[1]</a>',
    '<sup class="reference"><a href="./Page#cite_note-1">[a]</a></sup>',
    '<sup><a href="#note">12</a></sup>',
    '<a href="#note"><sup>12</sup></a>',
    '<a href="#_ftn1"><span>[1]</span></a>',
    '<a class="headerlink" href="#h">link</a>',
    '<a class="anchor" href="#h">#</a>',
    '<span class="mw-editsection">[edit]</span>',
    '<span class="linenos">1</span>',
    '<pre><span style="color: inherit; padding-left: 5px; padding-right: 5px;">1</span></pre>',
    "<del>x</del><s>x</s>",
    '<span style="text-decoration: line-through">x</span>',
    '<i aria-hidden="true">x</i>',
    '<span class="big sr-only">x</span>',
    '<p class="MsoCaption">x</p>',
    '<p class="MsoToc1">x</p>',
    '<td class="tr-caption">x</td>'.join(["<table>", "</table>"]),
    '<span itemprop="creditText">x</span>',
    '<div class="lightbox"><div class="meta"><span class="informations">x</span></div></div>',
    '<div id="ez-toc-container">x</div>',
    '<ol class="breadcrumb"><li>x</ol>',
    "<aside>x</aside>",
    '<div role="note">x</div>',
    '<div class="hatnote">x</div>',
    '<span class="sidenote">x</span>',
    '<div class="footnotes">x</div>',
    '<span class="MsoFootnoteReference">x</span>',
    '<p class="byline">x</p>',
    '<div class="article-byline">x</div>',
    '<div class="entry-meta">x</div>',
    '<div class="post-date">x</div>',
    '<div class="wp-block-post-date">x</div>',
    '<p itemprop="author">x</p>',
    "<button>x</button><label>x</label>",
    '<a role="button">x</a>',
    '<div class="wp-block-buttons">x</div>',
    '<div class="sharedaddy">x</div>',
    '<figure class="wp-block-embed">x</figure>',
    '<div class="kg-card kg-audio-card">0:00</div>',
    '<div class="kg-file-card">x</div>',
    '<div class="video-js">x</div>',
    '<blockquote class="twitter-tweet">x</blockquote>',
    '<i class="material-symbols-outlined">home</i>',
    '<span style="mso-list: Ignore">·</span>',
    '<pre><span class="ln">1</span></pre>',
    '<div class="gmail_quote">x</div>',
    '<blockquote type="cite">x</blockquote>',
    '<div class="yahoo_quoted">x</div>',
    "<p> https://video.example/1 </p>",
    '<p><a href="https://example.org/">https://example.org/</a></p>',
    "<pre>x</pre>",
    '<div class="ql-code-block-container">x</div>',
    "<table><tr><th>x<th>x<tr><td>x</table>",
    '<div class="wp-block-post-author-name">x</div>',
    '<div class="article__byline">x</div>',
    '<p class="codepen">x</p>',
    '<span style="mso-list:\nIgnore">1.</span>',
    "<!--[if !supportLists]--><span>·</span><!--[endif]-->",
    '<div class="gmail_quote">x<blockquote class="gmail_quote">x</blockquote></div>',
    '<div id="mail-editor-reference-message-container">x</div>',
    '<div class="mce-toc"><h2>Contents</h2>x</div>',
    '<div class="widget-toc">x</div>',
    '<div class="footnote">\n<hr>\n<ol><li id="fn:1">x</ol></div>',
    '<ol class="wp-block-footnotes"><li>x</ol>',
    '<sup class="mce-footnote">[1]</sup><div class="mce-footnotes">x</div>',
    '<p class="MsoFootnoteText">x</p><p class="MsoCommentText">x</p>',
    '<sup><a href="#cmnt1" id="cmnt_ref1">[a]</a></sup>',
    '<ul><li><a href="#a">x</a><ol><li><a href="#b">x</a></ol></ul><ol><li><a href="#c">x</a></ol>',
    '<table class="docutils footnote"><tr><td>x</table><dl class="citation"><dd>x</dl>',
    '<div class="footnote"><a class="footnote-number">1</a><div class="footnote-content">x</div></div>',
    '<p itemprop="datePublished">x</p>',
    '<table><tr><td class="gutter">1 2</table>',
    '<pre><span class="lnt">1</span></pre>',
    '<mat-icon>home</mat-icon><i class="material-icons-round">home</i>',
    '<span style="font-family:Wingdings">J</span><font face="Wingdings 2">ü</font>',
    "<![if !supportLists]><span>·</span><![endif]>",
    '<div class="x_gmail_quote">x<blockquote class="x_gmail_quote">x</blockquote></div>',
    '<p class="quote-inline">RE: x</p><mx-reply><blockquote>x</blockquote></mx-reply>',
]
# Of the selectors whose rules do more than leave an element out, and that `example_of` cannot write.
OTHER_EXAMPLES = [
    '<p style="mso-list:l0">',
    '<p class="MsoListParagraph">',
    "<div style='border:none;border-top:solid #E1E1E1 1.0pt;padding:3.0pt 0in 0in 0in'></div>",
    "<div style='border:none;border-top:solid #B5C4DF 1.0pt;padding:3.0pt 0cm 0cm 0cm'></div>",
    '<a href="#ftnt_ref1"></a><a href="#cmnt_ref1"></a>',
    '<span id="more-12"></span><div style="page-break-after: always"></div>',
]
KEPT = [
    '<a href="#step">12</a>',
    '<div class="footnote">12</div>',
    '<div style="border-top:solid black 1.0pt">12</div>',
    '<a class="reference" href="x">12</a>',
    '<i aria-hidden="false">12</i>',
    '<i style="text-decoration:none; text-line-through:none">12</i>',
    '<i class="stock caption">12</i>',
    '<i aria-hidden="true">12</i><i class="sr-only">twelve</i>',
    '<i class="sr-only">twelve</i> <i aria-hidden="true">12</i>',
    '<span aria-label="twelve"><i aria-hidden="true">1</i><i aria-hidden="true">2</i></span>',
    '<div class="has-byline">12</div>',
    '<span itemprop="author">12</span>',
    "<h3><button>12</button></h3>",
    "<ul><li><label><input type=checkbox>12</label></ul>",
    '<pre class="wp-block-verse">12</pre>',
    '<table role="presentation"><tr><th><td>12</table>',
    "<table><tr><th>12</table>",
    "<table><tr><th><tr><td>12</table>",
    '<span id="more-examples"></span>12',
    '<div style="page-break-after:avoid"></div>12',
    '<h2 id="toc">12</h2>',
    '<div class="post-meta"><h2>12</h2></div>',
    '<div class="with-byline">12</div>',
    '<div aria-hidden="true"><h1>12</h1></div>',
    '<div class="gmail_quote"><blockquote class="gmail_quote">x</blockquote>12</div>',
    '<table><tr><td class="gutter"><p>12<img src=a.png></table>',
    '<div class="x_gmail_quote"><blockquote class="x_gmail_quote">x</blockquote>12</div>',
    '<ul><li><a href="#a">1</a>2</ul>',
]


@pytest.mark.parametrize("html", CLUTTER)
def test_clutter_is_left_out(html):
    assert summarize(f"<div>One.{html}</div> Two") == "One. Two"


@pytest.mark.parametrize(
    "start",
    [
        "<div style='border:none;border-top:solid #E1E1E1 1.0pt;padding:3.0pt 0in 0in 0in'>From: x</div>",
        "<div style='border:none;border-top:solid #B5C4DF 1.0pt;padding:3.0pt 0cm 0cm 0cm'>From: x</div>",
        '<div><p><a href="#ftnt_ref1" id="ftnt1">[1]</a><span>x</span></p></div>',
        '<div><p><a href="#cmnt_ref1" id="cmnt1">[a]</a><span>x</span></p></div>',
    ],
    ids=["Outlook", "Outlook 2010", "a footnote", "a comment"],
)
def test_all_that_follows_some_elements_is_clutter(start):
    assert summarize(f"<p>Approved.</p>{start}<p>Is it so?</p>") == "Approved."


def test_python_markdowns_footnotes_are_left_out():
    html = markdown("Tea[^1] is good.\n\n[^1]: A note.", extensions=["footnotes"])
    assert summarize(html) == "Tea is good."


def example_of(selector):
    """For a selector with no pseudo-class, such as "p.caption" or "[role=note]"."""
    found = re.fullmatch(r"([\w-]*)(?:\.([\w-]+)|#([\w-]+)|\[([\w-]+(?:=[\w-]+)?)\])?", selector)
    if found is None:
        return None
    tag = found[1] or "span"
    element = f'<{tag} class="{found[2] or ""}" id="{found[3] or ""}" {found[4] or ""}>x</{tag}>'
    return f"<table><tr>{element}</table>" if tag == "td" else element


SELECTORS = {
    selector: rule
    for table in vars(tables).values()
    if isinstance(table, list)
    for rule in table
    for selector in selectors_of(rule)
}


@pytest.mark.parametrize("selector", SELECTORS)
def test_each_selector_has_an_example_that_its_rule_acts_on(selector):
    rule = SELECTORS[selector]._replace(selectors=selector)
    built = example_of(selector) or ""
    examples = [built, built.replace(">x<", "><"), *CLUTTER, *OTHER_EXAMPLES]
    rules = Rules([rule])
    roles = (
        role
        for html in examples
        if turbohtml.parse_fragment(html).select(selector)
        for role, _, _ in walk(turbohtml.parse_fragment(html), rules)
    )
    assert rule.role in roles


@pytest.mark.parametrize("selector", ["[data-kind='promo']", "p.promo", ".promo:is(.sidebar *)"])
def test_a_rule_acts(selector):
    tree = turbohtml.parse_fragment("<div class=sidebar><p class=promo data-kind=promo>x</div>")
    assert "left out" in [role for role, _, _ in walk(tree, Rules([Rule("", selector)]))]


@pytest.mark.parametrize(
    "selector", [".sidebar .promo", "figure > .credit", ":is(p,div).promo", "*", "P", "a+b"]
)
def test_a_rule_that_could_not_act_is_refused_by_name(selector):
    with pytest.raises(ValueError, match=re.escape(repr(selector))):
        Rules([Rule("", f"nav, {selector}")])


@pytest.mark.parametrize("html", KEPT)
def test_what_only_looks_like_clutter_stays(html):
    assert summarize(f"See. {html}") == "See. 12"


@pytest.mark.parametrize("attribute", ["class=byline", "class=post-meta", "aria-hidden=true"])
def test_a_wrapper_of_the_story_stays(attribute):
    html = f"<h2>News</h2><div {attribute}><p>It rained.</p><p>{LONG}</p></div>"
    assert summarize(html, 18) == "News · It rained…"


@pytest.mark.parametrize(
    "html",
    [*CLUTTER, *KEPT, f"<div class=byline>By us, and {LONG}</div>", f"<b id=more> {LONG}</b>"],
    ids=lambda html: html[:40],
)
def test_no_verdict_is_given_before_it_is_sure(html):
    html = f"{'x' * 50} {html} {LONG}"
    whole = summarize(html, 60, skip="nothing:last-child")
    settled = [html[:end] for end in range(50, 400) if is_settled_by(html[:end], length=60)]
    assert {summarize(start, 60) for start in settled} <= {whole}


@pytest.mark.parametrize(
    "rule",
    [Rule("", "div:has(> .byline)"), Rule("", "div", lambda div: div.select_one(".byline"))],
    ids=["selector", "test"],
)
def test_a_rule_that_looks_ahead_makes_the_reader_of_a_prefix_wait(rule):
    rules = Rules([rule])
    prefix = Prefix("<p>Sure</p><div><p>Not sure</p><p>yet", is_whole=False)
    found = blocks(walk(tree_of(prefix, rules, None), rules))
    assert next(found).text == "Sure"
    with pytest.raises(NeedsMore):
        next(found)


@pytest.mark.parametrize("block", ["<nav>x</nav>", "<div id=toc>x</div>", "<p class=ad>x</p>"])
def test_a_block_that_is_left_out_still_parts_words(block):
    assert summarize(f"one{block}two", skip=".ad") == "one two"


@pytest.mark.parametrize("padding", [0, 50_000])
def test_clutter_is_used_if_it_is_all_there_is(padding):
    assert summarize(f"<figcaption>Fog</figcaption>{' ' * padding}") == "Fog"


@pytest.mark.parametrize(
    ("html", "summary"),
    [
        ("<h2>Install</h2><pre>make\n\n  tea</pre>", "Install · make tea"),
        ("<h2>Fares</h2><table><tr><th>Adult<td>3</table><nav>x</nav>", "Fares · Adult 3"),
        ("<h2>Install</h2><pre>make</pre><!--more--><p>The long rest.</p>", "Install · make"),
        ("<img src=a.jpg><!--more--><p>Under the photo.</p>", "Under the photo."),
        ("<h2>www.example.org</h2><p>is ours.</p>", "www.example.org · is ours."),
        ("<p>So.</p><b aria-hidden=true>O</b>nce", "So. Once"),
        ("<span class=sfrac>1<span class=sr-only>/</span>2</span> cup", "1/2 cup"),
        ("<h2>Fog</h2><figcaption>x</figcaption>", "Fog"),
        ("<p>https://video.example/1</p>", "https://video.example/1"),
        ("<div id=divRplyFwdMsg>From: us</div><p>Passed on.</p>", "Passed on."),
        ("<p>Yes.</p><hr><div id=divRplyFwdMsg>From: us</div><p>Is it so?</p>", "Yes."),
    ],
)
def test_what_is_used_when_little_is_left(html, summary):
    assert summarize(html) == summary


def test_a_mails_wrapper_is_no_column_of_line_numbers():
    assert (
        summarize('<table><tr><td class="gutter"><p>On its way.</table><p>Thanks.')
        == "On its way. Thanks."
    )
