"""Keywords: the words of a text, the phrases that they make, and the best of those."""

from importlib.resources import files


def rows_of(name: str) -> list[list[str]]:
    """The cells of each line of a fitted table in ``data``. Most languages have no tables."""
    table = files(__name__) / "data" / f"{name}.txt"
    if not table.is_file():
        return []
    return [line.split() for line in table.read_text("utf-8").splitlines()]
