import pytest
from hypothesis import HealthCheck, settings

from html_summary.core import memory

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=200,
    suppress_health_check=list(HealthCheck),
)
# For a longer search: pytest --hypothesis-profile=deep
settings.register_profile(
    "deep", settings.get_profile("seeded"), derandomize=False, max_examples=10_000
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _nothing_remembered():
    """So that each test reaches the code behind the memory."""
    memory.forget()
