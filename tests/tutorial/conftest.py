import pytest


@pytest.fixture(autouse=True)
def no_random_seed(monkeypatch):
    """Free play picks a seed when none is given. The tests must not depend on which."""
    monkeypatch.setattr("tutorial.activities.play.free_play.randbelow", lambda limit: 12)
