"""Text for paying readers, taken out of the source.

Ghost and Jetpack do this in the source too. In a tree a marker could be hidden or skipped with
what holds it, and text that follows it could be moved in front of it.
"""

import re

from .tables import SECRET

# Ghost's marker, Jetpack's and Substack's. A try stops at the next "<".
_PAYWALL = re.compile(
    r"<(?:!--\s*+(?:members-only\s*+-->|wp:jetpack/paywall\b)"
    r"""|(?i:div\s[^<]{0,500}?class)=["']?[\w -]{0,200}\bpaywall-jump\b)"""
)
# A card that Ghost shows only to members, and Jetpack's paid block. Each ends at its own closer.
_GATED = re.compile(
    r"<!--\s*+(?:kg-gated-block:begin(?! nonMember:true).*?(?:<!--kg-gated-block:end-->|\Z)"
    r"|wp:premium-content/container\b.*?(?:<!-- /wp:premium-content/container -->|\Z))",
    re.S,
)
# Quicker than either.
_may_have_a_marker = re.compile(r"<!--\s*+(?:members|kg-gated|wp:jetpack|wp:premium)").search
SECRET_ELEMENT = f"<{SECRET}></{SECRET}>"


def public_part(html: str) -> tuple[str, bool]:
    """The HTML less its gated blocks and all from a paywall on, and whether it has a paywall."""
    if "paywall-jump" not in html and not _may_have_a_marker(html):
        return html, False
    marker = _PAYWALL.search(html)
    return _GATED.sub(SECRET_ELEMENT, html[: marker.start() if marker else None]), bool(marker)
