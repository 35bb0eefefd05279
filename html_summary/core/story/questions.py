"""What the rules ask of an element, where its markup alone does not say what it is."""

import re
from collections.abc import Iterator
from itertools import islice

from turbohtml import Element, Text

from ..html.lists import number_in
from ..html.styles import style_of
from ..html.visible import short_text, texts_beside
from ..text.sentences import has_ended

FOR_SCREEN_READERS = (
    ".sr-only, .screen-reader-text, .screen-reader-only, .visually-hidden, .visuallyhidden,"
    " .u-visually-hidden, .govuk-visually-hidden, .usa-sr-only, .show-for-sr, .a-offscreen"
)
SHORTEST_SIDE_OF_A_PHOTO = 200
_LONGEST_BYLINE = 300
# What a wrapper of the story has, and clutter has not.
_STORY = "article, main, h1, p ~ p"
_CONTROLS = "button, label, [role=button]"
_SIGN = re.compile(r"[#¶§🔗↩↑^*†‡][\ufe0e\ufe0f]?|\[\d{1,3}\]")
_NOTE_NUMBER = re.compile(r"[\[(]?\d{1,3}[\])]?")
_SMALL_DIGITS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁽⁾", "0123456789()")
_has_words = re.compile(r"[^\W\d_]").search


def has_text(element: Element) -> bool:
    return any(map(str.strip, element.strings))


def is_empty(element: Element) -> bool:
    return not has_text(element) and element.find("img") is None


def is_short(element: Element) -> bool:
    """A wrapper of the whole story can have a byline's name too."""
    if short_text(element, _LONGEST_BYLINE) is None:
        return False
    return not element.select_one(f"{_STORY}, h2, h3")


def is_one_sign(element: Element) -> bool:
    return short_text(element, 1) is not None


def has_only_numbers(element: Element) -> bool:
    """A column of line numbers has, and a mail's wrapper of the same name has not."""
    return element.find("img") is None and not any(map(_has_words, element.strings))


def has_no_prose(contents: Element) -> bool:
    return not contents.matches("h1, h2, h3, h4, h5, h6, section, :has(> p ~ p)")


def only_links_within_the_page(element: Element) -> bool:
    for node in element.descendants:
        is_shown = node.data.strip() if type(node) is Text else node.matches("img")
        if is_shown and not node.closest('a[href^="#"]'):
            return False
    return True


def is_numbered_marker(element: Element) -> bool:
    """WordPress writes "more-12". Sphinx gives a label such as "more-examples" a span too."""
    return (element.attr("id") or "").removeprefix("more-").isdigit() and is_empty(element)


def is_list_mark(element: Element) -> bool:
    """Word writes a list's bullets and numbers as text."""
    return style_of(element).get("mso-list") == "ignore"


def has_no_answers(quote: Element) -> bool:
    """Gmail keeps an answer that was typed between two quotes in the same wrapper."""
    first = quote.select_one(":scope > blockquote")
    others = first.next_siblings if first else ()
    return not any(node.text.strip() for node in others if not node.matches("blockquote"))


def is_note_marker(link: Element) -> bool:
    """Whoever generated it, a sign or a raised number that links within the page is a marker."""
    text = (short_text(link, 5) or "").strip()
    plain = text.translate(_SMALL_DIGITS)
    if _NOTE_NUMBER.fullmatch(plain) and (plain != text or link.matches("sup *,:has(sup)")):
        return True
    return _SIGN.fullmatch(text) is not None


def is_no_sign_of_a_fraction(element: Element) -> bool:
    """MediaWiki draws the line of "1 1/2", and writes its signs for screen readers only."""
    return short_text(element, 1) not in ("/", "+")


def is_byline(element: Element) -> bool:
    """False of the name in "It was written by Ann in May"."""
    return is_short(element) and not (_prose_after(element) and _follows_half_a_sentence(element))


def is_mere_control(control: Element) -> bool:
    """False of the button in "Click Save to keep it", and of one that enlarges a picture."""
    text = short_text(control, _LONGEST_BYLINE)
    if text is None or control.select_one(_STORY) or _holds_a_photo(control):
        return False
    # A sign such as "+" may name a key, but "⊕" and "×" only open and close things.
    after = _prose_after(control) if _has_words(text) or text.isascii() else ""
    if not after:
        return True
    goes_on = after[0].isalpha() and not after[0].isupper()
    return not (goes_on or _follows_half_a_sentence(control))


def _holds_a_photo(control: Element) -> bool:
    image = control if control.tag == "img" else control.find("img")
    return image is not None and (
        image.matches("figure *") or number_in(image, "width", 0) >= SHORTEST_SIDE_OF_A_PHOTO
    )


def _prose_after(element: Element) -> str:
    return _nearest_prose(texts_beside(element, after=True))


def _follows_half_a_sentence(element: Element) -> bool:
    before = _nearest_prose(texts_beside(element, after=False))
    return before != "" and not has_ended(before)


def _nearest_prose(texts: Iterator[Text]) -> str:
    found = (node.data.strip() for node in texts if not node.closest(_CONTROLS))
    return next(filter(None, found), "")


def is_decoration(hidden: Element) -> bool:
    """What is hidden from screen readers stays if they get a twin of it, or if it is the story."""
    if not has_text(hidden):
        return hidden.find("img") is None  # A picture's link is often hidden as a repeat.
    text = (short_text(hidden, _LONGEST_BYLINE) or "long").strip()
    # A drop cap is the first letter of the word that it touches.
    after = hidden.next_sibling
    if len(text) == 1 and text.isalpha() and after and after.text[:1].islower():
        return False
    if hidden.select_one(_STORY) or _has_a_twin(hidden):
        return False
    return not (any(map(str.isalnum, text)) and hidden.matches(":not(a, button)[aria-label] > *"))


def _has_a_twin(hidden: Element) -> bool:
    # What is around both is not asked, since a class can be long and have many such children.
    around = set(islice(hidden.ancestors, 8))
    for nodes in (hidden.preceding, hidden.following):
        beside = next((node for node in nodes if type(node) is Text and node.data.strip()), None)
        for outer in islice(beside.ancestors, 4) if beside else ():
            if outer not in around and outer.matches(FOR_SCREEN_READERS):
                return True
    return False


def is_data_table(table: Element) -> bool:
    """Some mails lay their text out in one column, or in nothing but header cells."""
    return table.find("th") is not None and table.matches(
        ":not([role=presentation], [role=none])"
        ":has(> * > tr > th):has(> * > tr > td):has(> * > tr > * + *)"
    )
