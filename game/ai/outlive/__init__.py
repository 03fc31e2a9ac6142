"""Outlive's AI rivals."""

from functools import partial

from game.ai.outlive.levels import EASY, HARD, MEDIUM, Level
from game.ai.policy import Choice, GamePolicies, Policy, Situation
from game.rules.outlive.view import View


def _play(level: Level, situation: Situation[View]) -> Choice:
    from game.ai.outlive.policy import play  # It imports NumPy, which would slow every launch.

    return play(level, situation)


_LEVELS: dict[str, Policy[View]] = {
    "easy": partial(_play, EASY),
    "medium": partial(_play, MEDIUM),
    "hard": partial(_play, HARD),
}

POLICIES = GamePolicies(_LEVELS)
