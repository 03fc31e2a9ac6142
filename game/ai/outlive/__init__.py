"""Outlive's AI rivals."""

from functools import partial

from game.ai.outlive.dispatch import play
from game.ai.outlive.levels import EASY, HARD, MEDIUM
from game.ai.policy import GamePolicies, Policy
from game.rules.outlive.view import View

_LEVELS: dict[str, Policy[View]] = {
    "easy": partial(play, EASY),
    "medium": partial(play, MEDIUM),
    "hard": partial(play, HARD),
}

POLICIES = GamePolicies(_LEVELS)
