import pytest

from game.ai.search import Budget
from game.ai.survivor import search


@pytest.fixture
def one_trial(monkeypatch):
    """Hard tries each move once."""
    for task, plan in search.PLANS.items():
        monkeypatch.setitem(search.PLANS, task, plan._replace(budget=Budget(trials=1, batch=1)))
