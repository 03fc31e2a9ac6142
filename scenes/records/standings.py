"""Adding up one person's results."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.ai import LEVELS
from game.storage.results import Result
from scenes.records.scoring import Ladder

PEOPLE, HOUSE_RULES = "People only", "With a pack"


@dataclass
class Standing:
    played: int = 0
    wins: int = 0
    streak: int = 0
    """The wins in a row up to now."""
    longest_streak: int = 0
    best: int | None = None

    def add(self, won: bool, score: int) -> None:
        self.played += 1
        self.wins += won
        self.streak = self.streak + 1 if won else 0
        self.longest_streak = max(self.longest_streak, self.streak)
        self.best = score if self.best is None else max(self.best, score)


def people(results: Iterable[Result]) -> list[str]:
    """The names that humans have played under, the most used first."""
    games = Counter(player.name for result in results for player in result.players if player.is_human)
    return [name for name, _ in games.most_common()]


def level_name(level: str) -> str:
    return f"{level.capitalize()} AI"


def rung_name(ladder: Ladder, rung: str) -> str:
    return f"{rung.capitalize()} {ladder.automaton.capitalize()}"


def company(result: Result, ladder: Ladder | None) -> str:
    """The row that a game counts in: the automaton's difficulty, or else the strongest AI at the table."""
    kinds = {player.kind for player in result.players}
    if result.house_rules:
        return HOUSE_RULES
    if ladder and ladder.automaton in kinds:
        return rung_name(ladder, str(result.options.get(ladder.option) or ladder.rungs[0]))
    if machines := sorted({player.kind for player in result.players if not player.is_human}):
        return level_name(next((level for level in reversed(LEVELS) if level in kinds), machines[0]))
    return PEOPLE


def standings(results: Sequence[Result], name: str, ladder: Ladder | None) -> dict[str, Standing]:
    """By company, for results of one game given the oldest first."""
    rows = defaultdict[str, Standing](Standing)
    for result in results:
        for player in result.players:
            if player.is_human and player.name == name:
                rows[company(result, ladder)].add(player.won, player.score)
    return dict(rows)
