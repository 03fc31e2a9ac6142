"""AI seats, and the registry of each game's policies."""

from importlib import import_module
from typing import Any

from game.ai import out_alive, outlive, ravine, survivor
from game.ai.evaluation import Evaluation
from game.ai.policy import RANDOM, Choice, GamePolicies, Policy, Situation, play_at_random
from game.core.errors import unknown

LEVELS = ("easy", "medium", "hard")
"""The kinds that every game has and the menus offer. The others are baselines to measure against."""
ADVISER = "hard"
"""The level whose move is shown as a hint."""

_GAMES: dict[str, GamePolicies] = {
    "ravine": ravine.POLICIES,
    "outlive": outlive.POLICIES,
    "survivor": survivor.POLICIES,
    "out-alive": out_alive.POLICIES,
}


def policies(game: str) -> dict[str, Policy[Any]]:
    """Every kind of AI seat for `game`, by name."""
    return {RANDOM: play_at_random, **_GAMES[game].policies}


def evaluation_of(game: str) -> Evaluation[Any]:
    """How the game's `hard` judges a position."""
    evaluation: Evaluation[Any] = import_module(f"{__name__}.{game.replace('-', '_')}.evaluation").EVALUATION
    return evaluation


def decide(kind: str, situation: Situation[Any]) -> Choice:
    known = policies(situation.rules.key)
    if kind not in known:
        raise unknown("seat", kind, known)
    return known[kind](situation)


def hint_refusal(game: str, view: Any, seat: int) -> str | None:
    return _GAMES[game].hint_refusal(view, seat)
