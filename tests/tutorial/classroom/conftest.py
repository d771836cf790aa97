from random import Random

import pytest


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch):
    rng = Random(1)
    monkeypatch.setattr("tutorial.classroom.tables.token_hex", lambda size: rng.randbytes(size).hex())
    monkeypatch.setattr("tutorial.classroom.room.SystemRandom", lambda: rng)
