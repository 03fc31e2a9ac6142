"""How the levels differ. They share one policy, and these are its parameters."""

from dataclasses import dataclass, replace


@dataclass(frozen=True, slots=True, kw_only=True)
class Level:
    counts: bool = False
    """Counts the cards that have gone and the nights that are left. Others go by the full decks."""
    forages: bool = True
    rash: bool = False
    """Pays all but two hearts for a forage, without weighing what that is likely to bring."""
    well_fed: int
    """Food is served to players with fewer hearts than this, and otherwise kept."""
    thrift: float
    """How much it minds using materials that a better project is waiting for."""
    min_damage_for_gear: int
    """The least damage worth one-use gear, when neither life nor sanity hangs on it."""
    keeps_wreckage_food: bool = False
    """Keeps Wreckage food until someone is in danger."""
    lapses: float = 0.0
    """The chance of overlooking what could be crafted."""
    self_first: bool = False
    """Sees to its own hurts first, unless a teammate is in danger."""


EASY = Level(rash=True, well_fed=6, thrift=0.0, min_damage_for_gear=1, lapses=0.4, self_first=True)
MEDIUM = Level(keeps_wreckage_food=True, well_fed=5, thrift=0.3, min_damage_for_gear=2)
HARD = replace(MEDIUM, counts=True, thrift=0.55)
REST = replace(MEDIUM, forages=False)
