"""The rules: what a reader sees but an editor would not quote, and what ends a summary.

Only markup makes clutter: losing real text is worse than keeping a byline. A change to these
tables changes summaries, so it needs a new ``algorithm`` in the fields. A test says so.
"""

from ..html.rewriting import HOLE
from ..html.visible import OTHER_BLOCK, is_struck
from .questions import (
    FOR_SCREEN_READERS,
    has_no_answers,
    has_no_prose,
    has_only_numbers,
    is_byline,
    is_data_table,
    is_decoration,
    is_empty,
    is_list_mark,
    is_mere_control,
    is_no_sign_of_a_fraction,
    is_note_marker,
    is_numbered_marker,
    is_one_sign,
    is_short,
    only_links_within_the_page,
)
from .rules import END_OF_STORY, MARKER, SET_ASIDE, WITHHELD, Rule

# The tags that we put around what has no element of its own. A document can write them too, and
# so leave out its own text.
FOLDED = "html-summary-folded"
SECRET = "html-summary-secret"

LINE_NUMBERS = [
    Rule("highlighters", ".linenos, .lineno, .linenodiv, .rouge-gutter, .hljs-ln-numbers"),
    Rule("GitHub, Crayon, React", ".blob-num, .crayon-num, .react-syntax-highlighter-line-number"),
    Rule("Chroma", ".lnt, .ln:is(pre *)"),
    Rule("SyntaxHighlighter, Hexo", "td.gutter", has_only_numbers),
    Rule(
        "Pygments",
        '[style$="padding-left: 5px; padding-right: 5px;"]:is(pre > *)',
        has_only_numbers,
    ),
]
# What is no text to a reader at all, so that even a mail leaves it out.
NOT_TEXT = [
    *LINE_NUMBERS,
    # The names and letters that a font draws as pictures
    Rule("Material", "mat-icon, [class*=material-icons], [class*=material-symbols]"),
    Rule("Word", "[style*=wingdings i], font[face*=wingdings i]", is_one_sign),
    # Lists that Word writes as paragraphs
    Rule("Word", "[style*=ignore i]", is_list_mark),
    Rule("Word", 'p[style*="mso-list"], p.MsoListParagraph', role=OTHER_BLOCK),
    Rule("CSS frameworks", FOR_SCREEN_READERS, is_no_sign_of_a_fraction),
]
CLUTTER = [
    *NOT_TEXT,
    Rule("skip, and shortcodes", HOLE),
    # Captions
    Rule("HTML", "figcaption"),
    Rule("WordPress", ".wp-caption-text, .wp-element-caption, .gallery-caption, .wp-caption-dd"),
    Rule("MediaWiki", ".thumbcaption, .gallerytext"),
    Rule("Blogger", ".tr-caption"),
    Rule("Sphinx, Pandoc", ".caption-text, .caption-number, p.caption"),
    Rule("Word", ".MsoCaption"),
    Rule("Discourse", "div.meta:has(> .informations)"),
    Rule("news sites", "[itemprop=caption], [itemprop=creditText], .photo-credit, .image-credit"),
    # Menus and tables of contents
    Rule("HTML, ARIA", "nav, [role=navigation], [role=doc-toc]"),
    Rule(
        "Markdown, MediaWiki", ".toc, .table-of-contents, #toc, #TOC, #markdown-toc", has_no_prose
    ),
    Rule("Sphinx", ".toctree-wrapper, .contents:is(.topic, .local)"),
    Rule("WordPress", ".wp-block-table-of-contents, #ez-toc-container, #toc_container"),
    Rule("TinyMCE, CKEditor", ".mce-toc, .widget-toc"),
    Rule("Word", ".MsoTocHeading, .MsoToc1, .MsoToc2, .MsoToc3"),
    Rule(
        "any generator",
        "ul:not(ul *, ol *), ol:not(ul *, ol *)",
        only_links_within_the_page,
        failure_is_final=True,
    ),
    Rule("Bootstrap", ".breadcrumb, .breadcrumbs", is_short),
    # Asides and notes
    Rule("HTML, ARIA", "aside, [role=complementary], [role=note], [role=tooltip]"),
    Rule("MediaWiki", ".hatnote, .dablink, .rellink, .ambox, .sistersitebox"),
    Rule("Tufte CSS", ".sidenote, .marginnote"),
    Rule("ARIA, Markdown", "[role=doc-endnotes], [role=doc-footnote], .footnotes"),
    Rule("Python-Markdown", "div.footnote:has(> hr + ol)"),
    Rule("docutils", ".footnote:is(table, dl), .citation:is(table, dl), .footnote-list"),
    Rule("Substack", "div.footnote:has(> .footnote-content)"),
    Rule("WordPress, TinyMCE", ".wp-block-footnotes, .mce-footnotes"),
    Rule("Word", ".MsoFootnoteText, .MsoEndnoteText, .MsoCommentText"),
    # Footnote markers and permalinks
    Rule("ARIA", "[role=doc-noteref], [role=doc-backlink]"),
    Rule("Markdown", ".footnote-ref, .footnote-reference, .footnoteRef, sup.footnote"),
    Rule("MediaWiki", ".mw-ref, .mw-cite-backlink, .mw-editsection, sup.reference, sup.noprint"),
    Rule("WordPress, TinyMCE", "sup.fn, sup.mce-footnote"),
    Rule("Word", ".MsoFootnoteReference, .MsoEndnoteReference, .MsoCommentReference"),
    Rule("Google Docs", 'a[id^=cmnt_ref][href^="#cmnt"]'),
    Rule("Sphinx, Substack", ".headerlink, .footnote-anchor"),
    Rule("any generator", 'a[href^="#"]', is_note_marker),
    Rule("any generator", 'sup:has(> a[href^="#"])', has_only_numbers),
    # Bylines and post metadata
    Rule(
        "news sites",
        "[class*=byline]:not(article, [class*=has-], [class*=no-], [class*=with-])",
        is_byline,
    ),
    Rule("WordPress themes", ".entry-meta, .post-meta, .postmetadata, .posted-on", is_byline),
    Rule("blog themes", ".article-meta, .post-date, .post-author, .reading-time", is_byline),
    Rule("WordPress", ".wp-block-post-author, .wp-block-post-date, .wp-block-post-terms"),
    Rule("WordPress", ".wp-block-post-author-name, .wp-block-post-time-to-read"),
    Rule("schema.org", "[itemprop=author]:is(p, div), [itemprop^=date]:is(p, div)", is_byline),
    # Controls. A heading's button opens a section, and an item's label is a to-do.
    Rule("HTML", "button:not(:is(h1, h2, h3, h4, h5, h6) *), label:not(li *)", is_mere_control),
    Rule("ARIA", "[role=button]:not(summary, :is(h1, h2, h3, h4, h5, h6) *)", is_mere_control),
    Rule("WordPress, MediaWiki", ".skip-link, .mw-jump-link"),
    # Calls to subscribe, to share and to buy
    Rule("WordPress", ".wp-block-buttons, .wp-block-button, .wp-block-jetpack-subscriptions"),
    Rule("Ghost", ".kg-button-card, .kg-signup-card, .kg-cta-card, .gh-post-upgrade-cta"),
    Rule("Substack", ".subscription-widget-wrap, .subscription-widget-wrap-editor"),
    Rule("Substack", ".subscription-widget, .subscribe-widget, .captioned-button-wrap"),
    Rule("Substack", "p.button-wrapper, .image-link-expand"),
    Rule("Jetpack, FeedBurner", ".sharedaddy, .feedflare"),
    # Media players and embeds
    Rule("WordPress", ".wp-block-embed, .wp-embedded-content, .wp-playlist, .mejs-container"),
    Rule("Ghost", ".kg-audio-card, .kg-video-card, .kg-embed-card, .kg-bookmark-card"),
    Rule("Ghost, WordPress", ".kg-file-card, .wp-block-file"),
    Rule("players", ".video-js, .plyr, .jwplayer"),
    Rule("oEmbed", ".twitter-tweet, .instagram-media, .tiktok-embed, .bluesky-embed"),
    Rule("oEmbed", ".twitter-video, .mastodon-embed, .fb-post, .reddit-embed-bq, p.codepen"),
    # Text that is hidden from screen readers
    Rule("ARIA", "[aria-hidden=true i]", is_decoration),
    # Quoted replies
    # Outlook on the web puts "x_" before each class in a mail that it quotes.
    Rule("Gmail", "blockquote.gmail_quote, blockquote.x_gmail_quote, .gmail_attr, .x_gmail_attr"),
    Rule("Gmail", "div.gmail_quote, div.x_gmail_quote", has_no_answers),
    Rule("Outlook", "#mail-editor-reference-message-container"),
    Rule("Apple Mail, Thunderbird", "blockquote[type=cite], .moz-cite-prefix"),
    Rule("Yahoo, Proton", ".yahoo_quoted, .protonmail_quote"),
    Rule("Matrix, Mastodon", "mx-reply, .quote-inline"),
    Rule("XenForo", ".bbCodeBlock--quote, .bbCodeQuote"),
]
# These wrap no clutter, but all that follows one is clutter.
CLUTTERED_REST = [
    # The line over the "From:" of a quoted reply
    Rule("Outlook on the web", "#divRplyFwdMsg, #x_divRplyFwdMsg", role=END_OF_STORY),
    Rule(
        "Outlook", 'div[style*="border-top:solid #E1E1E1 1.0pt;padding:3.0pt"]', role=END_OF_STORY
    ),
    Rule(
        "Outlook 2010",
        'div[style*="border-top:solid #B5C4DF 1.0pt;padding:3.0pt"]',
        role=END_OF_STORY,
    ),
    # The link back that starts each footnote and each reviewer's comment
    Rule("Google Docs", 'a[href^="#ftnt_ref"], a[href^="#cmnt_ref"]', role=END_OF_STORY),
]

CODE_BLOCKS = [
    Rule("HTML", "pre:not(.wp-block-verse), listing, xmp", role=SET_ASIDE),
]
DATA_TABLES = [
    Rule("HTML", "table", is_data_table, SET_ASIDE),
]
# An excerpt has no tag that would show these as what they are, so they are set aside there too.
OTHER_CODE = [
    Rule("Quill, GitHub", ".ql-code-block-container, .gist, .syntaxhighlighter", role=SET_ASIDE),
    Rule("diagrams", ".mermaid, .plantuml", role=SET_ASIDE),
]
CLOSED_DETAILS = [
    Rule("HTML", FOLDED, role=SET_ASIDE),
]

# What the author took back is never quoted, since it would read as if it stood.
STRUCK = [
    Rule("HTML", "del, s, strike"),
    Rule("CSS", "[style*=line-through i]", is_struck),
]
SPOILERS = [
    Rule("paywalls, and shortcodes", SECRET, role=WITHHELD),
    Rule("forums, Matrix", ".spoiler, [data-mx-spoiler]", role=WITHHELD),
    Rule("Reddit, Discourse", ".md-spoiler-text, .spoiled", role=WITHHELD),
    Rule("XenForo", ".bbCodeSpoiler, .bbCodeBlock--spoiler, .bbCodeInlineSpoiler", role=WITHHELD),
    Rule("Invision, Shortcodes Ultimate", ".ipsSpoiler, .su-spoiler", role=WITHHELD),
    Rule("Telegram", "tg-spoiler, .tg-spoiler", role=WITHHELD),
]

MARKERS = [
    Rule("WordPress, Blogger", "#more, a[name=more]", is_empty, MARKER),
    Rule("WordPress", "span[id^=more-]", is_numbered_marker, MARKER),
    Rule(
        "CKEditor",
        'div.page-break, div[style*="page-break-after"][style*=always]',
        is_empty,
        MARKER,
    ),
    Rule("TinyMCE", "img.mce-pagebreak", role=MARKER),
]
