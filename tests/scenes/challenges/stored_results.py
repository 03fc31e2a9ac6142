"""Results that are written straight to the data folder."""

from datetime import UTC, datetime

import msgspec

from game.rules import standard_rules
from game.storage.home import data_home
from game.storage.results import Player, Result, load_results


def store(game, *, won=True, score=30, name="Ana", rival="medium", house_rules=False, options=None, **fields):
    number, rules = len(load_results().readable) + 1, standard_rules(game)
    players = (
        Player(name, "human", won, score),
        Player("Bo", "horde" if game == "outlive" else rival, not won, 9),
    )
    options = msgspec.to_builtins(rules.schema.options()) | (options or {})
    result = Result(1, game, datetime.now(UTC), options, house_rules, players, {}, 7, number, **fields)
    (data_home() / "results").mkdir(parents=True, exist_ok=True)
    (data_home() / "results" / f"{game}-{number}.json").write_bytes(msgspec.json.encode(result))
    return result
