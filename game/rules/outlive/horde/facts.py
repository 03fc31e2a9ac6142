"""The Horde's choices and their reasons, as saves store them. The narration puts them into words."""

from typing import Literal

from msgspec import Struct

from game.rules.outlive.content import Objective

ObstacleKind = Literal[
    "occupied",
    "occupant-must-move",
    "too-far",
    "no-stock",
    "no-prey",
    "prey-too-strong",
    "no-slot",
    "too-much-broken",
    "no-new-equipment",
    "no-search-tiles",
]

HeroCriterion = Literal["strength", "symbol", "prey", "player"]
"""The lowest hero, one that reaches a matching symbol or the strongest prey, and the player's pick."""
PlaceCriterion = Literal["symbol", "prey", "on-foot", "distance", "clockwise", "ring-order", "card-order"]
"""`ring-order` breaks a tie for a hero that is off the board, and `card-order` for a hunt from afar."""


class Obstacle(Struct, frozen=True, omit_defaults=True):
    """Why the Horde cannot collect an objective at a location."""

    location: str
    kind: ObstacleKind
    number: int = 0
    """The prey's strength, or how much broken equipment the Horde has."""
    prey: str = ""


class Motive(Struct, frozen=True, omit_defaults=True):
    """Why this hero went, and why there. Criteria are listed only if they ruled something out."""

    strength: int
    objective: Objective
    site: str
    obstacles: tuple[Obstacle, ...] = ()
    """To the main objective, if the hero went for the secondary one."""
    hero_by: tuple[HeroCriterion, ...] = ()
    """Empty if no other hero could collect the objective."""
    place_by: tuple[PlaceCriterion, ...] = ()
    """Empty if the hero could collect it nowhere else."""
    places_in_reach: int = 1
    """How many of the entry's locations the hero could go to, or hunt from afar."""
    aids: tuple[str, ...] = ()
    """The equipment that takes the hero there, lets it hunt from afar, or kills the prey outright."""


class Errand(Struct, frozen=True, omit_defaults=True):
    """One way to serve an entry of a Horde card."""

    hero: int
    location: str
    site: str
    """Where the entry's objectives are. It is another location only for a hunt from afar."""
    bomb: str | None = None
    """The equipment to discard for the kill, if the entry would otherwise fail."""


class Order(Struct, frozen=True):
    errand: Errand
    motive: Motive
