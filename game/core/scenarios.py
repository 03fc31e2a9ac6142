"""Scenarios: a changed set-up with a story, and three goals that each earn a star.

A game that has them subclasses `Scenario` with its own set-up and goals, keeps them in its content so that
packs can add more, and has an option `scenario` that holds one's key, or nothing.
"""

from typing import NamedTuple

from msgspec import Struct

STARS = 3
SCENARIO = "scenario"
"""The name of the option."""


class Scenario(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    name: str
    story: str
    art: str


class Briefing(NamedTuple):
    """A scenario as a player reads it before starting."""

    name: str
    story: str
    art: str
    changes: tuple[str, ...]
    """How the set-up and the rules differ, a sentence each."""
    goals: tuple[str, ...]
    seats: int
    """How many seats it is meant for."""


class GoalProgress(NamedTuple):
    met: bool
    """Whether the star would be earned if the game ended now."""
    standing: str
    """How near it is, such as "3 of 5"."""


def chosen_scenario(options: Struct) -> str:
    """Its key, which is empty for a standard game."""
    return getattr(options, SCENARIO, None) or ""
