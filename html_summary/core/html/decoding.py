"""Bytes and their Content-Type to HTML. The parser chooses the encoding, and decodes."""

import re
from contextlib import suppress
from importlib import import_module

import turbohtml

from .limits import MAX_CHARACTERS, past
from .parsing import HARMLESS_LENGTH

XML_DECLARATION = re.compile(r"""\s*<\?xml\s(?:[^>]*?encoding\s*=\s*["']([^"'>]*))?""", re.I)
_MIME_TYPE = re.compile(r"\s*([\w.+-]+/[\w.+-]+)")
_CHARSET = re.compile(r""";\s*charset\s*=\s*["']?([^\s"';,]+)""", re.I)
_MARKUP = re.compile(r"text/html|(?:text|application)/(?:.+\+)?xml")
# In XHTML these can close themselves. To an HTML parser, all the rest would be their content.
_SELF_CLOSED = re.compile(r"<(script|style|title|textarea|iframe)\b([^<>]*)/>")
_OTHER_TEXT = re.compile(r"text/.+|application/(?:.+\+)?json")


def mime_type_in(content_type: str | None) -> str | None:
    found = _MIME_TYPE.match(content_type or "")
    return found[1].lower() if found else None


def to_html(data: bytes | str, content_type: str | None) -> tuple[str, str]:
    """The HTML, and the WHATWG name of its encoding. Plain text is escaped into HTML."""
    mime_type = mime_type_in(content_type)
    is_markup = mime_type is None or _MARKUP.fullmatch(mime_type) is not None
    if not is_markup and not _OTHER_TEXT.fullmatch(mime_type or ""):
        raise ValueError(f"the content type {mime_type} is not HTML, XML or text")
    if isinstance(data, str):
        text, encoding = data, "UTF-8"
    else:
        encoding = _encoding_of(data, content_type, is_markup)
        import_module("turbohtml.detect")  # Registers the codecs that decode as browsers do.
        text = data.decode(f"whatwg-{encoding}")
    text = text.removeprefix("\ufeff")
    if mime_type == "application/xhtml+xml":
        text = _SELF_CLOSED.sub(r"<\1\2></\1>", text)
    return (text if is_markup else f"<pre>\n{turbohtml.escape(text, False)}</pre>"), encoding


def _encoding_of(data: bytes, content_type: str | None, is_markup: bool) -> str:
    if len(data) > MAX_CHARACTERS:
        raise past(MAX_CHARACTERS, "bytes")
    if encoding := _labelled(data, _CHARSET.search(content_type or "")):
        return encoding
    head = data[:HARMLESS_LENGTH] if is_markup else b""
    if encoding := _labelled(data, XML_DECLARATION.match(head[:1024].decode("latin-1"))):
        # A declaration that could be read as ASCII is not in UTF-16, whatever it says.
        return "UTF-8" if encoding.startswith("UTF-16") else encoding
    # No limit guards this parse, so it sees tags only as far as they are harmless.
    sample = head + data[len(head) :].replace(b"<", b" ")
    return str(turbohtml.parse(sample, positions=False).encoding)


def _labelled(data: bytes, label: re.Match[str] | None) -> str | None:
    """The encoding with that label, if there is one, unless a byte-order mark overrules it."""
    if label and label[1]:
        with suppress(LookupError, ValueError):
            return turbohtml.parse(data[:3], encoding=label[1]).encoding
    return None
