"""AI seats, and the registry of each game's policies."""

from collections.abc import Mapping
from typing import Any

from game.ai import out_alive, outlive, ravine, survivor
from game.ai.policy import Choice, Policy, Situation, play_at_random
from game.core.errors import unknown

LEVELS = ("easy", "medium", "hard")
"""The kinds that every game has and the menus offer. The others are baselines to measure against."""

_POLICIES: dict[str, Mapping[str, Policy[Any]]] = {
    "ravine": ravine.POLICIES,
    "outlive": outlive.POLICIES,
    "survivor": survivor.POLICIES,
    "out-alive": out_alive.POLICIES,
}


def policies(game: str) -> dict[str, Policy[Any]]:
    """Every kind of AI seat for `game`, by name."""
    return {"random": play_at_random, **_POLICIES[game]}


def decide(kind: str, situation: Situation[Any]) -> Choice:
    known = policies(situation.rules.key)
    if kind not in known:
        raise unknown("seat", kind, known)
    return known[kind](situation)
