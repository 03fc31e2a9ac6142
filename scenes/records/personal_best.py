"""The line of the results screen that sets a game beside each human's best."""

from collections.abc import Sequence

from game.core.letters import isolated
from game.storage.results import Result
from scenes.records.scoring import Scoring
from scenes.records.standings import category, standings


def personal_bests(result: Result, earlier: Sequence[Result], scoring: Scoring, *, counts: bool) -> str:
    """Among the games in the same row of the records. One that does not count sets no best."""
    row, earlier = category(result, scoring), [each for each in earlier if each.game == result.game]

    def best(name: str, results: Sequence[Result]) -> int | None:
        standing = standings(results, name, scoring).get(row)
        return standing.best if standing else None

    humans, parts = [player.name for player in result.players if player.is_human], []
    for name in humans:
        before, after = best(name, earlier), best(name, [*earlier, result] if counts else earlier)
        if after is not None:
            news = "" if after == before else ", your first" if before is None else f", beating {before}"
            parts.append(f"{after}{news}" if len(humans) == 1 else f"{isolated(name)} {after}")
    return f"{scoring.best} ({row}): {', '.join(parts)}" if parts else ""
