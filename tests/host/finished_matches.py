"""Games that have been played to their end, once for all the tests."""

from functools import cache

from game.commands.autoplay import autoplay
from game.storage.saves.save_file import STEP_LIMIT
from tests.host.hosting import new_match

TABLES = {
    "ravine": "human easy easy",
    "outlive": "human",
    "survivor": "human random random random",
    "out-alive": "human easy",
}


@cache
def _played(game):
    match = new_match(game, TABLES[game], seed=3)
    autoplay(match, STEP_LIMIT, "random" if game in ("outlive", "survivor") else "easy")
    return match


def finished(game, but_for=0):
    match = _played(game)
    return match.branch(len(match.steps) - but_for)
