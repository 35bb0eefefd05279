"""What a reader sees but an editor would not quote, and what ends a summary.

Only markup makes clutter: losing real text is worse than keeping a byline. A change to these
tables changes summaries, so it needs a new ``algorithm`` in the fields. A test says so.
"""

import re

from turbohtml import Element, Text

from .rules import MARKER, SET_ASIDE, Rule
from .visible import OTHER_BLOCK

# MediaWiki draws the line of a fraction, and writes its "/" for screen readers only.
_FOR_SCREEN_READERS = (
    ".sr-only:not(.frac *, .sfrac *),"
    " .screen-reader-text, .screen-reader-only, .visually-hidden, .visuallyhidden,"
    " .u-visually-hidden, .govuk-visually-hidden, .usa-sr-only, .show-for-sr, .a-offscreen"
)
_LONGEST_BYLINE = 300
# What a wrapper of the story has, and clutter has not.
_STORY = "article, main, h1, p ~ p"
_SIGN = re.compile(r"[#¶§🔗↩↑^*†‡][\ufe0e\ufe0f]?|\[\d{1,3}\]")
_NOTE_NUMBER = re.compile(r"[\[(]?\d{1,3}[\])]?")
_SMALL_DIGITS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁽⁾", "0123456789()")
# Word writes "text-line-through:none" on plain text.
_STRUCK = re.compile(r"[:\s]line-through\s*(?:[^:\s]|$)", re.I)


def _is_short(element: Element) -> bool:
    """A wrapper of the whole story can have such a name too."""
    words = element.text.split(maxsplit=_LONGEST_BYLINE)
    return sum(map(len, words)) <= _LONGEST_BYLINE and not element.select_one(f"{_STORY}, h2, h3")


def _is_empty(element: Element) -> bool:
    return not element.text.strip() and element.find("img") is None


def _is_numbered_marker(element: Element) -> bool:
    """WordPress writes "more-12". Sphinx gives a label such as "more-examples" a span too."""
    return (element.attr("id") or "").removeprefix("more-").isdigit() and _is_empty(element)


def _has_no_prose(contents: Element) -> bool:
    return not contents.matches("h1, h2, h3, h4, h5, h6, section, :has(> p ~ p)")


def _is_list_marker(element: Element) -> bool:
    return "mso-list:ignore" in "".join((element.attr("style") or "").lower().split())


def _has_no_answers(quote: Element) -> bool:
    """Gmail keeps an answer that was typed between two quotes in the same wrapper."""
    first = quote.select_one(":scope > blockquote")
    others = first.next_siblings if first else ()
    return not any(node.text.strip() for node in others if getattr(node, "tag", "") != "blockquote")


def _is_number(element: Element) -> bool:
    return element.text.strip().isdigit()


def _is_struck(element: Element) -> bool:
    return _STRUCK.search(element.attr("style") or "") is not None


def _is_note_marker(link: Element) -> bool:
    """Whoever generated it, a sign or a raised number that links within the page is a marker."""
    if len(text := link.text.strip()) > 5:
        return False
    plain = text.translate(_SMALL_DIGITS)
    if _NOTE_NUMBER.fullmatch(plain) and (plain != text or link.matches("sup *,:has(sup)")):
        return True
    return _SIGN.fullmatch(text) is not None


def _is_decoration(hidden: Element) -> bool:
    """Text hidden from screen readers stays if they get a twin of it, or if it is the story."""
    text = hidden.text.strip()
    if not text:
        return True
    # A drop cap is the first letter of the word that it touches.
    is_drop_cap = text.isalpha() and (after := hidden.next_sibling) and after.text[:1].islower()
    if (len(text) == 1 and is_drop_cap) or hidden.select_one(_STORY):
        return False
    for nodes in (hidden.preceding, hidden.following):
        beside = next((node for node in nodes if type(node) is Text and node.data.strip()), None)
        if beside is not None and beside.closest(_FOR_SCREEN_READERS):
            return False
    return not (any(map(str.isalnum, text)) and hidden.matches(":not(a, button)[aria-label] > *"))


def is_data_table(table: Element) -> bool:
    """Some mails lay their text out in one column, or in nothing but header cells."""
    return table.find("th") is not None and table.matches(
        ":not([role=presentation], [role=none])"
        ":has(> * > tr > th):has(> * > tr > td):has(> * > tr > * + *)"
    )


CLUTTER = [
    # Captions
    Rule("HTML", "figcaption"),
    Rule("WordPress", ".wp-caption-text, .wp-element-caption, .gallery-caption, .wp-caption-dd"),
    Rule("MediaWiki", ".thumbcaption, .gallerytext"),
    Rule("Blogger", ".tr-caption"),
    Rule("Sphinx, Pandoc", ".caption-text, .caption-number, p.caption"),
    Rule("Word", ".MsoCaption"),
    Rule("Discourse", ".meta:is(.lightbox > *)"),
    Rule("news sites", "[itemprop=caption], [itemprop=creditText], .photo-credit, .image-credit"),
    # Menus and tables of contents
    Rule("HTML, ARIA", "nav, [role=navigation], [role=doc-toc]"),
    Rule(
        "Markdown, MediaWiki", ".toc, .table-of-contents, #toc, #TOC, #markdown-toc", _has_no_prose
    ),
    Rule("Sphinx", ".toctree-wrapper, .contents:is(.topic, .local)"),
    Rule("WordPress", ".wp-block-table-of-contents, #ez-toc-container, #toc_container"),
    Rule("TinyMCE, CKEditor", ".mce-toc, .widget-toc"),
    Rule("Word", ".MsoTocHeading, .MsoToc1, .MsoToc2, .MsoToc3"),
    Rule("Bootstrap", ".breadcrumb, .breadcrumbs", _is_short),
    # Asides and notes
    Rule("HTML, ARIA", "aside, [role=complementary], [role=note], [role=tooltip]"),
    Rule("MediaWiki", ".hatnote, .dablink, .rellink, .ambox, .sistersitebox"),
    Rule("Tufte CSS", ".sidenote, .marginnote"),
    Rule("ARIA, Markdown", "[role=doc-endnotes], [role=doc-footnote], .footnotes"),
    Rule("Python-Markdown", "div.footnote:has(> hr + ol)"),
    Rule("WordPress, TinyMCE", ".wp-block-footnotes, .mce-footnotes"),
    Rule("Word", ".MsoFootnoteText, .MsoEndnoteText, .MsoCommentText"),
    # Footnote markers and permalinks
    Rule("ARIA", "[role=doc-noteref], [role=doc-backlink]"),
    Rule("Markdown", ".footnote-ref, .footnote-reference, .footnoteRef, sup.footnote"),
    Rule("MediaWiki", ".mw-ref, .mw-cite-backlink, .mw-editsection, sup.reference, sup.noprint"),
    Rule("WordPress, TinyMCE", "sup.fn, sup.mce-footnote"),
    Rule("Word", ".MsoFootnoteReference, .MsoEndnoteReference, .MsoCommentReference"),
    Rule("Google Docs", 'a[id^=cmnt_ref][href^="#cmnt"]'),
    Rule("Sphinx", ".headerlink"),
    Rule("any generator", 'a[href^="#"]', _is_note_marker),
    # Bylines and post metadata
    Rule(
        "news sites",
        "[class*=byline]:not(article, [class*=has-], [class*=no-], [class*=with-])",
        _is_short,
    ),
    Rule("WordPress themes", ".entry-meta, .post-meta, .postmetadata, .posted-on", _is_short),
    Rule("blog themes", ".article-meta, .post-date, .post-author, .reading-time", _is_short),
    Rule("WordPress", ".wp-block-post-author, .wp-block-post-date, .wp-block-post-terms"),
    Rule("WordPress", ".wp-block-post-author-name, .wp-block-post-time-to-read"),
    Rule("schema.org", "[itemprop=author]:is(p, div), [itemprop^=date]:is(p, div)", _is_short),
    # Controls. A heading's button opens a section, and an item's label is a to-do.
    Rule("HTML", "button:not(:is(h1, h2, h3, h4, h5, h6) *), label:not(li *)"),
    Rule("ARIA", "[role=button]:not(summary):not(:is(h1, h2, h3, h4, h5, h6) *)", _is_short),
    Rule(
        "WordPress, Ghost", ".wp-block-buttons, .wp-block-button, .kg-button-card, .kg-signup-card"
    ),
    Rule("Jetpack, FeedBurner", ".sharedaddy, .feedflare"),
    # Media players and embeds
    Rule("WordPress", ".wp-block-embed, .wp-embedded-content, .wp-playlist, .mejs-container"),
    Rule("Ghost", ".kg-audio-card, .kg-video-card, .kg-embed-card, .kg-bookmark-card"),
    Rule("Ghost, WordPress", ".kg-file-card, .wp-block-file"),
    Rule("players", ".video-js, .plyr, .jwplayer"),
    Rule("oEmbed", ".twitter-tweet, .instagram-media, .tiktok-embed, .bluesky-embed"),
    Rule("oEmbed", ".twitter-video, .mastodon-embed, .fb-post, .reddit-embed-bq, p.codepen"),
    # The names that an icon font draws as pictures
    Rule("Material", "mat-icon, [class*=material-icons], [class*=material-symbols]"),
    # Lists that Word writes as paragraphs
    Rule("Word", "[style*=ignore i]", _is_list_marker),
    Rule("Word", 'p[style*="mso-list"], p.MsoListParagraph', role=OTHER_BLOCK),
    # Line numbers of code
    Rule("highlighters", ".linenos, .lineno, .linenodiv, .rouge-gutter, .hljs-ln-numbers"),
    Rule("highlighters", ".lnt, .ln:is(pre *), td.gutter"),
    Rule("Pygments", '[style$="padding-left: 5px; padding-right: 5px;"]:is(pre > *)', _is_number),
    # Struck-out text
    Rule("HTML", "del, s, strike"),
    Rule("CSS", "[style*=line-through i]", _is_struck),
    # Text for screen readers, and text hidden from them
    Rule("CSS frameworks", f"{_FOR_SCREEN_READERS}, .skip-link, .mw-jump-link"),
    Rule("ARIA", "[aria-hidden=true i]", _is_decoration),
    # Quoted replies
    Rule("Gmail", "blockquote.gmail_quote, .gmail_attr, .x_gmail_quote"),
    Rule("Gmail", "div.gmail_quote", _has_no_answers),
    Rule("Outlook", "#mail-editor-reference-message-container"),
    Rule("Apple Mail, Thunderbird", "blockquote[type=cite], .moz-cite-prefix"),
    Rule("Yahoo, Proton", ".yahoo_quoted, .protonmail_quote"),
]
# These wrap no clutter, but all that follows one is clutter.
CLUTTERED_REST = [
    # The line over the "From:" of a quoted reply
    Rule("Outlook on the web", "#divRplyFwdMsg, #x_divRplyFwdMsg", role=MARKER),
    Rule("Outlook", 'div[style*="border-top:solid #E1E1E1 1.0pt;padding:3.0pt"]', role=MARKER),
    Rule("Outlook 2010", 'div[style*="border-top:solid #B5C4DF 1.0pt;padding:3.0pt"]', role=MARKER),
    # The link back that starts each footnote and each reviewer's comment
    Rule("Google Docs", 'a[href^="#ftnt_ref"], a[href^="#cmnt_ref"]', role=MARKER),
]

CODE_BLOCKS = [
    Rule("HTML", "pre:not(.wp-block-verse), listing, xmp", role=SET_ASIDE),
]
# An excerpt has no tag that would show these as code, so they are set aside there too.
CODE_IN_DIVISIONS = [
    Rule("Quill, GitHub", ".ql-code-block-container, .gist, .syntaxhighlighter", role=SET_ASIDE),
]
DATA_TABLES = [
    Rule("HTML", "table", is_data_table, SET_ASIDE),
]

MARKERS = [
    Rule("WordPress, Blogger", "#more, a[name=more]", _is_empty, MARKER),
    Rule("WordPress", "span[id^=more-]", _is_numbered_marker, MARKER),
    Rule(
        "CKEditor",
        'div.page-break, div[style*="page-break-after"][style*=always]',
        _is_empty,
        MARKER,
    ),
    Rule("TinyMCE", "img.mce-pagebreak", role=MARKER),
]
