"""How the levels differ. They share one way of playing, and these habits colour it."""

from dataclasses import dataclass, replace


@dataclass(frozen=True, slots=True, kw_only=True)
class Level:
    counts: bool = False
    """Counts the unseen cards and the nights left, and forages by the odds instead of by habit."""
    stake: int
    """The most hearts that habit pays for a forage."""
    reserve: int
    """The hearts that habit keeps back from a forage."""
    well_fed: int
    """Food is served to players with fewer hearts than this, and otherwise kept."""
    thrift: float
    """How much it minds using materials that a better project is waiting for."""
    worthy_blow: int
    """The least damage worth one-use gear, when neither life nor sanity hangs on it."""
    lapses: float = 0.0
    """The chance of overlooking what could be crafted."""
    self_first: bool = False
    """Sees to its own hurts first, unless a teammate is in danger."""


EASY = Level(stake=3, reserve=2, well_fed=6, thrift=0.0, worthy_blow=1, lapses=0.4, self_first=True)
MEDIUM = Level(stake=2, reserve=3, well_fed=5, thrift=0.5, worthy_blow=2)
HARD = replace(MEDIUM, counts=True, thrift=1.0)
REST = replace(MEDIUM, stake=0)
