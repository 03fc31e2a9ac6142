"""What a person has achieved at a scenario."""

from collections.abc import Iterable
from typing import NamedTuple

from game.core.scenarios import SCENARIO, STARS
from game.rules import standard_rules
from game.storage.results import Result


class ScenarioRecord(NamedTuple):
    stars: tuple[bool, ...]
    """A star that is earned in any game is kept."""
    won: bool
    best: int | None


def scenario_record(results: Iterable[Result], name: str, game: str, key: str) -> ScenarioRecord:
    """A game with a pack counts only for a scenario that a pack added."""
    from_a_pack = key not in standard_rules(game).scenarios()
    games = [
        (result, player)
        for result in results
        if (result.game, result.options.get(SCENARIO), result.house_rules) == (game, key, from_a_pack)
        and (player := result.human(name))
        and not result.conceded
    ]
    return ScenarioRecord(
        tuple(any(any(result.stars[star : star + 1]) for result, _ in games) for star in range(STARS)),
        any(player.won for _, player in games),
        max((player.score for _, player in games), default=None),
    )
