"""Text for paying readers, taken out of the source.

Ghost and Jetpack do this in the source too. In a tree a marker could be hidden or skipped with
what holds it, and text that follows it could be moved in front of it.
"""

import re

from .tables import SECRET

# Ghost's marker, Jetpack's and Substack's. Each part stops at the next "<".
_PAYWALL = re.compile(
    r"<(?:!--\s*+(?:members-only\s*+-->|wp:jetpack/paywall\b)|div\b[^<>]*\bpaywall-jump\b)"
)
# A card that Ghost shows only to members, and Jetpack's paid block. Each ends at its own closer.
_GATED = re.compile(
    r"<!--\s*+(?:kg-gated-block:begin(?! nonMember:true).*?(?:<!--kg-gated-block:end-->|\Z)"
    r"|wp:premium-content/container\b.*?(?:<!-- /wp:premium-content/container -->|\Z))",
    re.S,
)
SECRET_ELEMENT = f"<{SECRET}></{SECRET}>"


def before_paywall(html: str) -> str:
    if "paywall" not in html and "members-only" not in html:
        return html
    marker = _PAYWALL.search(html)
    return html[: marker.start()] if marker else html


def without_gated_blocks(html: str) -> str:
    if "kg-gated" not in html and "premium-content" not in html:
        return html
    return _GATED.sub(SECRET_ELEMENT, html)
