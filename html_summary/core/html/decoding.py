"""Bytes and their Content-Type to HTML. The parser chooses the encoding, and decodes."""

import re
from contextlib import suppress
from importlib import import_module
from typing import NamedTuple

import turbohtml

from .limits import MAX_CHARACTERS, MAX_TAGS, past
from .parsing import HARMLESS_LENGTH

# Matches <?xml version="1.0"?>. In <?xml version="1.0" encoding="latin1"?> the label is latin1.
XML_DECLARATION = re.compile(
    r"""\s*<\?xml\s(?:[^>]*?encoding\s*=\s*["'](?P<label>[^"'>]*))?""", re.I
)
# In the header `text/html; charset="utf-8"`, these find text/html and utf-8.
_MIME_TYPE = re.compile(r"\s*([\w.+-]+/[\w.+-]+)")
_CHARSET = re.compile(r""";\s*charset\s*=\s*["']?(?P<label>[^\s"';,]+)""", re.I)
# Such as text/xml and application/xhtml+xml.
_XML_TYPE = re.compile(r"(?:text|application)/(?:.+\+)?xml")
# Such as text/plain and application/ld+json.
_TEXT_TYPE = re.compile(r"text/.+|application/(?:.+\+)?json")

# Finds <video src="a.mp4"/>, with the name "video" and the start tag `<video src="a.mp4"`.
# Comments and CDATA sections match too, without a name, so that tags in them are passed over.
# XML allows ">" in an attribute but never "<". So a tag that fails to match is read only as far
# as the next "<", which keeps the time linear. The cap on attributes bounds the memory.
_SELF_CLOSED = re.compile(
    r"""
      <!-- .*? (?: --> | \Z )
    | <!\[CDATA\[ .*? (?: \]\]> | \Z )
    | (?P<start_tag>
        < (?P<name> [a-zA-Z] [^\s/<>"']*+ )
        (?: [^<>"']*+ (?: "[^<"]*+" | '[^<']*+' ) ){0,1000}
        [^<>"'/]*+
      ) />
    """,
    re.VERBOSE | re.DOTALL,
)
# These have no end tag in HTML, where <br></br> would even be two line breaks.
_VOID = frozenset("area base br col embed hr img input link meta source track wbr".split())


class Decoded(NamedTuple):
    html: str
    encoding: str  # Its name in the WHATWG Encoding Standard.


def mime_type_in(content_type: str | None) -> str | None:
    found = _MIME_TYPE.match(content_type or "")
    return found[1].lower() if found else None


def to_html(data: bytes | str, content_type: str | None) -> Decoded:
    """The data as text that an HTML parser reads rightly, be it HTML, XML or plain text."""
    mime_type = mime_type_in(content_type)
    if mime_type is None or mime_type == "text/html":
        return _decode(data, content_type, is_markup=True)
    if _XML_TYPE.fullmatch(mime_type):
        xml, encoding = _decode(data, content_type, is_markup=True)
        return Decoded(_with_end_tags(xml), encoding)
    if _TEXT_TYPE.fullmatch(mime_type):
        text, encoding = _decode(data, content_type, is_markup=False)
        # The parser drops one line end after <pre>, which must not be the text's own.
        return Decoded(f"<pre>\n{turbohtml.escape(text, False)}</pre>", encoding)
    raise ValueError(f"the content type {mime_type} is not HTML, XML or text")


def _decode(data: bytes | str, content_type: str | None, *, is_markup: bool) -> Decoded:
    if len(data) > MAX_CHARACTERS:
        raise past(MAX_CHARACTERS, "characters" if isinstance(data, str) else "bytes")
    if isinstance(data, str):
        text, encoding = data, "UTF-8"
    else:
        encoding = _encoding_of(data, content_type, is_markup=is_markup)
        import_module("turbohtml.detect")  # Registers the codecs that decode as browsers do.
        text = data.decode(f"whatwg-{encoding}")
    return Decoded(text.removeprefix("\ufeff"), encoding)


def _encoding_of(data: bytes, content_type: str | None, *, is_markup: bool) -> str:
    """https://html.spec.whatwg.org/multipage/parsing.html#determining-the-character-encoding"""
    encoding = _labelled(data, _CHARSET.search(content_type or ""))
    if encoding:
        return encoding
    head = data[:HARMLESS_LENGTH] if is_markup else b""
    # The parser tries a byte-order mark, a <meta>, valid UTF-8, and then windows-1252.
    # No limit guards this parse, so it sees tags only as far as they are harmless.
    sniffed = turbohtml.parse(head + data[len(head) :].replace(b"<", b" "), positions=False)
    has_mark_or_meta = sniffed.encoding_confidence == "certain"
    if has_mark_or_meta and mime_type_in(content_type) == "text/html":
        return str(sniffed.encoding)
    return _in_xml_declaration(head) or str(sniffed.encoding)


def _in_xml_declaration(head: bytes) -> str | None:
    encoding = _labelled(head, XML_DECLARATION.match(head[:1024].decode("latin-1")))
    # A declaration that could be read as ASCII is not in UTF-16, whatever it says.
    return "UTF-8" if encoding in ("UTF-16LE", "UTF-16BE") else encoding


def _labelled(data: bytes, found: re.Match[str] | None) -> str | None:
    """The encoding that the label names, if any, unless a byte-order mark overrules it."""
    if found and found["label"]:
        with suppress(LookupError, ValueError):
            return turbohtml.parse(data[:3], encoding=found["label"]).encoding
    return None


def _with_end_tags(xml: str) -> str:
    """Turns <video/> into <video></video>, or an HTML parser would put all the rest inside it."""
    if xml.count("<") > MAX_TAGS:
        raise past(MAX_TAGS, "tags")
    return _SELF_CLOSED.sub(_with_end_tag, xml)


def _with_end_tag(found: re.Match[str]) -> str:
    name = found["name"]
    if name is None or name.lower() in _VOID:
        return found[0]
    return f"{found['start_tag']}></{name}>"
