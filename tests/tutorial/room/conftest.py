from random import Random

import pytest

from tests.tutorial.room.driver import Class


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch):
    rng = Random(1)
    monkeypatch.setattr("tutorial.room.tables.token_hex", lambda size: rng.randbytes(size).hex())
    monkeypatch.setattr("tutorial.room.room.SystemRandom", lambda: rng)


@pytest.fixture
def room(tmp_path):
    room = Class(tmp_path / "class.sqlite")
    yield room
    room.store.close()
