"""Adding up one person's results."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from typing import Any

from game.ai import LEVELS
from game.core.scenarios import SCENARIO
from game.core.seats import HUMAN
from game.rules import standard_rules
from game.storage.results import Result
from scenes.records.scoring import Ladder, Scoring

PEOPLE, HOUSE_RULES, MATCH_PLAY = "People only", "With a pack", "Match play"


@dataclass
class Standing:
    played: int = 0
    wins: int = 0
    streak: int = 0
    """The wins in a row up to now."""
    longest_streak: int = 0
    best: int | None = None

    def add(self, won: bool) -> None:
        self.played += 1
        self.wins += won
        self.streak = self.streak + 1 if won else 0
        self.longest_streak = max(self.longest_streak, self.streak)


def people(results: Iterable[Result]) -> list[str]:
    """The names that humans have played under, the most used first."""
    games = Counter(player.name for result in results for player in result.players if player.is_human)
    return [name for name, _ in games.most_common()]


def level_name(level: str) -> str:
    return f"{level.capitalize()} AI"


def rung_name(ladder: Ladder, rung: str, twists: int = 0) -> str:
    return f"{rung.capitalize()} {ladder.automaton.capitalize()}" + (f" +{twists}" if twists else "")


def usual_rows(scoring: Scoring) -> list[str]:
    return [*scoring.levels.values] if scoring.levels else [*map(level_name, LEVELS), PEOPLE]


def is_standard_game(options: Mapping[str, Any], scoring: Scoring) -> bool:
    """Whether it has no scenario and no twist. Any other is listed under Challenges, in a row of its own."""
    return not (options.get(SCENARIO) or _twists(options, scoring))


def _twists(options: Mapping[str, Any], scoring: Scoring) -> int:
    return options.get(scoring.ladder.twist_option, 0) if scoring.ladder else 0


def category(result: Result, scoring: Scoring) -> str:
    """The row that a game counts in: its scenario or difficulty, or else the strongest AI at the table."""
    name = difficulty(result.game, {player.kind for player in result.players}, result.options, scoring)
    if not result.house_rules:
        return name
    return HOUSE_RULES if is_standard_game(result.options, scoring) else f"{name}, with a pack"


def difficulty(game: str, kinds: Set[str], options: Mapping[str, Any], scoring: Scoring) -> str:
    """`kinds` are those of the seats, and the names of any automata."""
    twists = _twists(options, scoring)
    if key := options.get(SCENARIO):
        briefing = standard_rules(game).scenarios().get(str(key))
        return f"Scenario: {briefing.name if briefing else key}" + (f" +{twists}" if twists else "")
    if scoring.is_match(options):
        return MATCH_PLAY
    if levels := scoring.levels:
        chosen = options.get(levels.option)
        return next((name for name, value in levels.values.items() if value == chosen), levels.others)
    if (ladder := scoring.ladder) and ladder.automaton in kinds:
        return rung_name(ladder, str(options.get(ladder.option) or ladder.rungs[0]), twists)
    if machines := sorted(kinds - {HUMAN}):
        return level_name(next((level for level in reversed(LEVELS) if level in kinds), machines[0]))
    return PEOPLE


def standings(results: Sequence[Result], name: str, scoring: Scoring) -> dict[str, Standing]:
    """By company, for results of one game given the oldest first."""
    rows = defaultdict[str, Standing](Standing)
    for result in results:
        for player in result.players:
            if player.is_human and player.name == name:
                row = rows[category(result, scoring)]
                row.add(player.won)
                if result.conceded or scoring.is_match(result.options):
                    continue
                if not scoring.race:
                    row.best = player.score if row.best is None else max(row.best, player.score)
                elif player.won:
                    row.best = min(row.best or result.length, result.length)
    return dict(rows)
