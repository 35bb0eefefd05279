import pytest

from html_summary.cli import main as cli


@pytest.fixture
def run(capsys):
    """Runs the command, and gives its status, its output and its errors."""

    def run(*arguments):
        cli._fetcher.cache_clear()
        return cli.main(list(map(str, arguments))), *capsys.readouterr()

    return run
