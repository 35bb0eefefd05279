import io

import pytest
from django.core.management import call_command


@pytest.fixture
def password(db):
    """Loads the demo twice, as a second ``make demo`` does, and gives the printed password."""
    for _ in range(2):
        call_command("load_demo", stdout=(output := io.StringIO()))
    return output.getvalue().split()[-1]
