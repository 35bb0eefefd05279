"""Whatever a caller or a template passes, as a string of HTML."""

from .decoding import to_html


def as_html(value: object) -> str:
    if type(value) is str:
        return value
    if value is None:
        return ""
    if isinstance(value, bytes | bytearray | memoryview):
        return to_html(bytes(value), None)[0]
    if hasattr(value, "__html__"):
        value = value.__html__()
    # A plain copy, since Markup would escape whatever is added to it.
    return str.__str__(str(value))
