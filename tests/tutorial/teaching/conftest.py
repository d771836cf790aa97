import time

import pytest

from tests.support.homework import AtTheDesk, OnThePage
from tests.support.lines import NOON


@pytest.fixture
def clock(monkeypatch):
    """The time of the teacher's device, twenty days after the tests' first line. A test may set it."""
    now = [NOON + 20 * 86_400]
    monkeypatch.setattr(time, "time", lambda: now.append(now[-1] + 1) or now[-1])
    return now


@pytest.fixture
def desk(tmp_path, clock):
    teacher = AtTheDesk(tmp_path / "class.sqlite")
    yield teacher
    teacher.room.file.close()


@pytest.fixture
def page(clock):
    return OnThePage()


@pytest.fixture(params=["page", "desk"])
def teacher(request):
    return request.getfixturevalue(request.param)
