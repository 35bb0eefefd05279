from django.utils.safestring import mark_safe
from markdown import markdown
from turbohtml.clean import OnDisallowed, Policy, sanitize

_USUAL = Policy.relaxed()
_POLICY = Policy(
    tags=_USUAL.tags | {"details", "summary", "nav", "section", "ruby", "rt", "rp", "kbd"},
    attributes={
        **_USUAL.attributes,
        "*": frozenset({"class", "dir", "hidden", "id", "lang", "style", "title"}),
        "ol": frozenset({"start", "reversed"}),
    },
    # What an editor hid stays hidden. Other styles could lay the post over the rest of the page.
    allowed_styles={"*": {"display": ["^none$"], "font-weight": ["^(normal|bold|[1-9]00)$"]}},
    on_disallowed_tag=OnDisallowed.STRIP,
    remove_with_content=frozenset({"script", "style", "title", "template", "iframe", "svg"}),
)


def to_html(body):
    """A body that starts with a tag is an editor's HTML. Any other is Markdown."""
    if body.lstrip("\ufeff \t\r\n").startswith("<"):
        return body
    return markdown(body, extensions=["fenced_code", "tables"])


def sanitized(html):
    """Even a trusted editor pastes styles and scripts from other sites, without seeing them."""
    return mark_safe(sanitize(html, _POLICY))
