"""Each link's address, written so that a mail program can follow it."""

import re

from ..html.addresses import has_scheme, resolve
from ..text.whitespace import one_line

# These stand around an address until its line is whole, when it is known what touches it. No
# text can forge them, since the parser lets no NUL in.
_START, _END = "\0<", "\0>"

# These would be noise. Any other scheme, such as "webcal:", is harmless as plain text.
_is_no_address = re.compile(
    "#(?!#)|(?:javascript|vbscript|data|about):|(?:mailto:|tel:|https?://)?$", re.I
).match
# What a mailer fills in later. The "%C3%" of an encoded letter is none.
_TOKEN = re.compile(
    r"""( \$?\{+[^{}]{1,200}\}+                              # {{ id }}, {% url %}, ${id}
        | \*\|[^|]{1,200}\|\* | [<\[%]%[^%]{1,200}%[>\]%]    # *|UNSUB|*, <%url%>, %%name%%
        | %(?![0-9A-F]{2}%)[A-Za-z][\w.-]{0,60}%             # %name%
        | ^\[+[\w .-]{1,60}\]+ | ^(?:\$|\#\#|-)\w{1,60}(?:\$|\#\#|-$) )  # [name], $NAME$, -name-
    """,
    re.X,
)
_STAND_IN = "mailertoken"
_LONGEST_ADDRESS_WITH_TOKENS = 2000
# A mail program would take what touches an address for a part of it, unless that is the usual
# punctuation. After the bracket of "(address)", only a letter misleads it.
_TOUCHES_START = re.compile(rf"""{_START}(?<=[^\s(\[<"':]{_START})""")
_TOUCHES_END = re.compile(rf"""{_END}(?:(?=\w)|(?<!\){_END})(?![.,;:!?)\]>"']*(?:\s|$)))""")


def address_for(href: str, base: str | None) -> str:
    """The address to show, or "" for none."""
    written = one_line(href)
    if _is_no_address(written):
        return ""
    # Text and tokens, by turns.
    pieces = _TOKEN.split(written) if len(written) <= _LONGEST_ADDRESS_WITH_TOKENS else [written]
    pieces[::2] = [text.replace(" ", "%20") for text in pieces[::2]]
    if has_scheme(written) or not pieces[0]:
        return "".join(pieces)
    # Resolving would encode a token's signs, so a word takes its place meanwhile.
    resolved = (resolve(_STAND_IN.join(pieces[::2]), base) or "").split(_STAND_IN)
    if len(resolved) != len(pieces[::2]):
        return "".join(pieces)
    pieces[::2] = resolved
    return "".join(pieces)


def shown_after(label: str, address: str) -> str:
    """What follows the text of a link, where that text is not its address."""
    return f" ({address}){_END}" if label else f" {address} "


def in_place_of(label: str, address: str) -> str | None:
    """The address, for a link whose text is that address, perhaps as people say it."""
    if _bare(address) != _bare(label):
        return None
    is_short_form = address.startswith("http") and not label.startswith("http")
    return f"{_START}{address if is_short_form or ' ' in label else label}{_END}"


def with_addresses_apart(line: str) -> str:
    line = _TOUCHES_END.sub(" ", _TOUCHES_START.sub(" ", line))
    return line.replace(_START, "").replace(_END, "")


def _bare(address: str) -> str:
    """The address as people say it: "example.org" for "https://example.org/"."""
    for scheme in ("https://", "http://", "mailto:", "tel:"):
        address = address.removeprefix(scheme)
    return address.rstrip("/").replace("%20", " ")
