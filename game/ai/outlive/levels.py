"""How the levels differ. They share one way of judging a position, and these habits colour it."""

from dataclasses import dataclass, field

from game.ai.outlive.weights import Weights


@dataclass(frozen=True, slots=True, kw_only=True)
class Level:
    weights: Weights = field(default_factory=Weights)
    routes: int = 0
    """How many plans for the rest of the Day it keeps in mind. With none it takes one hero at a time."""
    whim: float = 0.0
    """The most points by which it overrates a move or a card that takes its fancy."""


EASY = Level(
    weights=Weights(
        can=1.0,
        meal=0.5,
        last_meal=0.9,
        room_power=0.7,
        slot=0.0,
        shield=0.3,
        late_room=0.0,
        saving=0.0,
        relief=0.0,
        spite=0.0,
        reach=0.0,
        food_reach=0.0,
        wariness=0.0,
    ),
    whim=2.5,
)
"""A beginner: it underrates upkeep, saves for nothing, builds late and walks into pressure."""
MEDIUM = Level()
HARD = Level(routes=10)
