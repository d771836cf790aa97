from random import Random

import pytest

from tests.support.classroom import Class


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch):
    rng = Random(1)
    monkeypatch.setattr("tutorial.classroom.tables.token_hex", lambda size: rng.randbytes(size).hex())
    monkeypatch.setattr("tutorial.classroom.room.SystemRandom", lambda: rng)


@pytest.fixture
def room(tmp_path):
    room = Class(tmp_path / "class.sqlite")
    yield room
    room.file.close()
