"""The fitted tables in ``data``, whose README says where they come from."""

from importlib.resources import files


def rows_of(name: str) -> list[list[str]]:
    """The cells of each line. Most languages have no tables, and so no rows."""
    table = files(__package__) / "data" / f"{name}.txt"
    return (
        [line.split() for line in table.read_text("utf-8").splitlines()] if table.is_file() else []
    )
