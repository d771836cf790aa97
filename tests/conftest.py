import gc
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.support.classroom import Class

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=120,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


# The workers take whole files, in this order and then the rest, so that neither ends on a long one.
# The second needs no site, and fills the time in which the first publishes it.
LONGEST_FIRST = [
    *(f"tests/browser/test_{name}.py" for name in ("site", "voila", "lab", "taps", "scenarios")),
    "tests/browser/",
    "tests/tutorial/hosts/",
    "notebooks/",
    "tests/tutorial/test_every_press.py",
]


def pytest_collection_modifyitems(items):
    def place(item):
        places = (index for index, start in enumerate(LONGEST_FIRST) if item.nodeid.startswith(start))
        return next(places, len(LONGEST_FIRST))

    items.sort(key=place)


def pytest_collection_finish():
    """Views are many small dicts. By default they would have the collector walk every test, again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture
def outside_records():
    folder = Path(__file__).parents[2] / "shared" / "records"
    if not folder.is_dir():
        pytest.skip("the outside records are not beside this checkout")
    return folder


@pytest.fixture
def room(tmp_path):
    room = Class(tmp_path / "class.sqlite")
    yield room
    room.file.close()
