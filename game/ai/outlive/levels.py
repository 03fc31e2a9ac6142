"""How the levels differ. They share one way of judging a position, and these habits colour it."""

from dataclasses import dataclass

from game.ai.outlive.weights import Weights
from game.ai.search import Budget

DEFAULT_WEIGHTS = Weights()


@dataclass(frozen=True, slots=True, kw_only=True)
class SearchSettings:
    """How a move is searched."""

    budget: Budget
    plans: int
    """The most that are tried."""
    margin: float
    """A plan that promises this many points less than the best is not tried."""
    estimate_weight: float
    """How much a plan's promise counts beside its trials, which are too few to average out all luck."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Level:
    weights: Weights = DEFAULT_WEIGHTS
    routes: int = 0
    """How many plans for the rest of the Day it keeps in mind. With none it takes one hero at a time."""
    noise: float = 0.0
    """The most points by which it overrates a move or a card that takes its fancy."""
    search: SearchSettings | None = None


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
        rival_loss=0.0,
        reach=0.0,
        food_reach=0.0,
        pressure_risk=0.0,
    ),
    noise=2.5,
)
"""A beginner: it underrates upkeep, saves for nothing, builds late and walks into pressure."""
MEDIUM = Level()
SIMULATED_RIVAL = Level(noise=1.0)
"""A rival as Hard imagines it: a sound player whose tastes are not quite known."""
HARD = Level(
    routes=10, search=SearchSettings(budget=Budget(24, batch=2), plans=5, margin=3.0, estimate_weight=0.3)
)
