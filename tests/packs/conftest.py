import pytest

from game.packs import checking


@pytest.fixture
def untried(monkeypatch):
    """Leaves out the trial games, which are most of the cost of accepting a pack."""
    monkeypatch.setattr(checking, "random_play_problems", lambda rules: ())
