"""What a reader sees but an editor would not quote, and what ends a summary.

Only markup makes clutter: losing real text is worse than keeping a byline. A change to these
tables changes summaries, so it needs a new ``algorithm`` in the fields. A test says so.
"""

import re

from turbohtml import Element, Text

from .rules import MARKER, SET_ASIDE, Rule
from .visible import OTHER_BLOCK

_FOR_SCREEN_READERS = (
    ".sr-only, .screen-reader-text, .screen-reader-only, .visually-hidden, .visuallyhidden,"
    " .u-visually-hidden, .govuk-visually-hidden, .usa-sr-only, .show-for-sr, .a-offscreen"
)
_LONGEST_BYLINE, _SHORTEST_STORY = 300, 1000
_SIGN = re.compile(r"[#¶§🔗↩↑^*†‡][\ufe0e\ufe0f]?|\[\d{1,3}\]")
_NOTE_NUMBER = re.compile(r"[\[(]?\d{1,3}[\])]?")
_SMALL_DIGITS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁽⁾", "0123456789()")
# Word writes "text-line-through:none" on plain text.
_STRUCK = re.compile(r"[:\s]line-through\s*(?:[^:\s]|$)", re.I)


def _is_short(element: Element) -> bool:
    """A wrapper of the whole story can have such a name too."""
    words = element.text.split(maxsplit=_LONGEST_BYLINE)
    return sum(map(len, words)) <= _LONGEST_BYLINE and not element.select_one("h1, article, p ~ p")


def _is_empty(element: Element) -> bool:
    return not element.text.strip()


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
    if len(text) > _SHORTEST_STORY and hidden.select_one("article, main, h1, p ~ p"):
        return False
    for nodes in (hidden.preceding, hidden.following):
        beside = next((node for node in nodes if type(node) is Text and node.data.strip()), None)
        if beside is not None and beside.closest(_FOR_SCREEN_READERS):
            return False
    return not (any(map(str.isalnum, text)) and hidden.matches(":not(a, button)[aria-label] > *"))


def _has_header_cells(table: Element) -> bool:
    """Some mail templates lay text out in nothing but header cells."""
    return table.find("th") is not None and table.matches(":has(> * > tr > th):has(> * > tr > td)")


CLUTTER = [
    # Captions
    Rule("HTML", "figcaption"),
    Rule("WordPress", ".wp-caption-text, .wp-element-caption, .gallery-caption, dd.wp-caption-dd"),
    Rule("MediaWiki", ".thumbcaption, .gallerytext"),
    Rule("Blogger", ".tr-caption"),
    Rule("Sphinx, Pandoc", ".caption-text, .caption-number, p.caption"),
    Rule("Word", ".MsoCaption"),
    Rule("Discourse", ".meta:is(.lightbox > *)"),
    Rule("news sites", "[itemprop=caption], [itemprop=creditText], .photo-credit, .image-credit"),
    # Menus and tables of contents
    Rule("HTML, ARIA", "nav, [role=navigation], [role=doc-toc]"),
    Rule("Markdown, MediaWiki", ".toc, .table-of-contents, #toc, #TOC, #markdown-toc"),
    Rule("Sphinx", ".toctree-wrapper, .contents:is(.topic, .local)"),
    Rule("WordPress", ".wp-block-table-of-contents, #ez-toc-container, #toc_container"),
    Rule("Word", ".MsoTocHeading, .MsoToc1, .MsoToc2, .MsoToc3"),
    Rule("Bootstrap", ".breadcrumb, .breadcrumbs", _is_short),
    # Asides and notes
    Rule("HTML, ARIA", "aside, [role=complementary], [role=note], [role=tooltip]"),
    Rule("MediaWiki", ".hatnote, .dablink, .rellink, .ambox, .sistersitebox, #coordinates"),
    Rule("Tufte CSS", ".sidenote, .marginnote"),
    Rule("ARIA, Markdown", "[role=doc-endnotes], [role=doc-footnote], .footnotes"),
    # Footnote markers and permalinks
    Rule("ARIA", "[role=doc-noteref], [role=doc-backlink]"),
    Rule("Markdown", ".footnote-ref, .footnote-reference, .footnoteRef, sup.footnote"),
    Rule("MediaWiki", ".mw-ref, .mw-cite-backlink, .mw-editsection, sup.reference, sup.noprint"),
    Rule("WordPress", "sup.fn"),
    Rule("Word", ".MsoFootnoteReference, .MsoEndnoteReference, .MsoCommentReference"),
    Rule("Sphinx", ".headerlink"),
    Rule("any generator", 'a[href^="#"]', _is_note_marker),
    # Bylines and post metadata
    Rule("news sites", ".byline, [class*=-byline]:not([class*=has-], [class*=no-])", _is_short),
    Rule("WordPress themes", ".entry-meta, .post-meta, .postmetadata, .posted-on", _is_short),
    Rule("blog themes", ".article-meta, .post-date, .post-author, .reading-time", _is_short),
    Rule("WordPress", ".wp-block-post-author, .wp-block-post-date, .wp-block-post-terms"),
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
    # The names that an icon font draws as pictures
    Rule("Material", "mat-icon, [class*=material-icons], [class*=material-symbols]"),
    # Lists that Word writes as paragraphs
    Rule("Word", '[style*="mso-list"]:is([style*="list:Ignore" i], [style*="list: Ignore" i])'),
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
    Rule("Gmail", ".gmail_quote, .gmail_attr"),
    Rule("Apple Mail, Thunderbird", "blockquote[type=cite], .moz-cite-prefix"),
    Rule("Yahoo, Proton", ".yahoo_quoted, .protonmail_quote"),
]
# Outlook does not wrap a quoted reply, but marks where it starts.
QUOTED_REST = [Rule("Outlook", "#divRplyFwdMsg, #x_divRplyFwdMsg", role=MARKER)]

CODE_BLOCKS = [
    Rule("HTML", "pre:not(.wp-block-verse), listing, xmp", role=SET_ASIDE),
]
# An excerpt has no tag that would show these as code, so it leaves them out like a summary.
CODE_IN_DIVISIONS = [
    Rule("Quill, GitHub", ".ql-code-block-container, .gist, .syntaxhighlighter", role=SET_ASIDE),
]
DATA_TABLES = [
    Rule("HTML", "table:not([role=presentation], [role=none])", _has_header_cells, SET_ASIDE),
]

MARKERS = [
    Rule("WordPress, Blogger", "#more, span[id^=more-], a[name=more]", _is_empty, MARKER),
    Rule("CKEditor", 'div.page-break, div[style*="page-break-after"]', _is_empty, MARKER),
    Rule("TinyMCE", "img.mce-pagebreak", role=MARKER),
]
