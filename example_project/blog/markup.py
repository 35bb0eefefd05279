from markdown import markdown


def to_html(body):
    """A body that starts with a tag is an editor's HTML. Any other is Markdown."""
    if body.lstrip("\ufeff \t\r\n").startswith("<"):
        return body
    return markdown(body, extensions=["fenced_code", "tables"])
