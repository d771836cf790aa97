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
