import pytest

from game.ai.search import Budget
from game.ai.survivor import foresight


@pytest.fixture
def hasty(monkeypatch):
    """Hard tries each move once."""
    for task, plan in foresight.PLANS.items():
        monkeypatch.setitem(foresight.PLANS, task, plan._replace(budget=Budget(trials=1, batch=1)))
