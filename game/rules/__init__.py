"""The games' rules, in plain Python, and the registry of them."""

from functools import cache

from game.core.errors import unknown
from game.core.rules import AnyRules
from game.rules.out_alive.rules import OutAlive
from game.rules.outlive.rules import Outlive
from game.rules.ravine.rules import Ravine
from game.rules.survivor.rules import Survivor

GAMES: dict[str, type[AnyRules]] = {rules.key: rules for rules in (Ravine, Outlive, Survivor, OutAlive)}


def rules_type(game: str) -> type[AnyRules]:
    if game not in GAMES:
        raise unknown("game", game, GAMES)
    return GAMES[game]


@cache
def standard_rules(game: str) -> AnyRules:
    """The rules of `game` over the content that ships with it."""
    return rules_type(game).standard()
