from tests.testapp.models import StreamPage

VIDEO = "https://example.org/video"


def items(*pairs):
    return [{"type": kind, "value": value} for kind, value in pairs]


def stream(*pairs):
    """A stream as it is when it has just been loaded."""
    return StreamPage._meta.get_field("body").to_python(items(*pairs))


def embed(key):
    return f'<embed embedtype="image" id="{key}" format="fullwidth" alt="Loaf"/>'


def link(key, kind="page"):
    return f'<a linktype="{kind}" id="{key}">here</a>'
