"""Keeps the passwords in addresses out of all that is printed."""

import re

_LOGIN = re.compile(
    r"""
    (?<=://)
    (?:
        # "ann:secret@" in https://ann:secret@example.org/. A name alone goes too, since it is
        # often a token.
        [^/?\#]* @
        # "ann:se/cret@" in https://ann:se/cret@example.org/, whose "/" should have been escaped.
        # A port or an IPv6 host starts no login: http://localhost:8000/@ann stays whole.
      | [^/?\#:\[]* : (?! \d+ [/?\#] ) .* @
    )
    """,
    re.VERBOSE | re.DOTALL,
)


def without_logins(text: str) -> str:
    """The text without the user name and password of any address in it, even a broken one."""
    return _LOGIN.sub("", text)
