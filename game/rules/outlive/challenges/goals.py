"""The closed vocabulary of a scenario's goals. Each is judged on the final position."""

from typing import Annotated

from msgspec import Meta, Struct

from game.core.messages import kebab
from game.rules.outlive.effects import Amount, Count


class Goal(Struct, frozen=True, tag=kebab, forbid_unknown_fields=True, omit_defaults=True):
    """What earns one star."""


class Win(Goal, frozen=True):
    """Beat the Horde."""

    by: Count = 0


class Points(Goal, frozen=True):
    """Reach a score."""

    least: Annotated[int, Meta(ge=1, le=200)]


class FullRooms(Goal, frozen=True):
    """End with full rooms."""

    least: Amount


class Survivors(Goal, frozen=True):
    """End with survivors."""

    least: Count


class FixedEquipment(Goal, frozen=True):
    """End with fixed equipment."""

    least: Count


class Pairs(Goal, frozen=True):
    """End with pairs of fixed equipment."""

    least: Amount


class SolvedEvents(Goal, frozen=True):
    """Solve events."""

    least: Amount


class Kills(Goal, frozen=True):
    """Kill prey."""

    least: Count


class Claim(Goal, frozen=True):
    """Solve this event, kill this prey, fix this equipment or end with this room full."""

    card: str


class LowGauge(Goal, frozen=True):
    """End with a low gauge."""

    most: Annotated[int, Meta(ge=-12, le=12)]


class SmallHorde(Goal, frozen=True):
    """Leave the Horde few survivors."""

    most: Count


class HordeEvents(Goal, frozen=True):
    """Let the Horde solve few events."""

    most: Count


AnyGoal = (Win | Points | FullRooms | Survivors | FixedEquipment | Pairs) | (
    SolvedEvents | Kills | Claim | LowGauge | SmallHorde | HordeEvents
)
