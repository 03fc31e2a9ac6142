"""How the levels differ. They judge positions in the same way, with their own weights and effort."""

from dataclasses import dataclass

from game.ai.outlive.weights import Weights
from game.ai.search import Budget

DEFAULT_WEIGHTS = Weights()


@dataclass(frozen=True, slots=True, kw_only=True)
class SearchSettings:
    """The effort for a move and for a step of the Night."""

    budget: Budget
    plans: int
    """The most that are tried."""
    margin: float
    """A plan whose estimate is this many points below the best is not tried."""
    estimate_weight: float
    """How much a plan's estimate counts beside its trials, which are too few to average out all luck."""
    night_budget: Budget
    night_options: int
    night_margin: float


@dataclass(frozen=True, slots=True, kw_only=True)
class Level:
    weights: Weights = DEFAULT_WEIGHTS
    routes: int = 0
    """The width of the beam search for the rest of the Day. With 0 it takes one hero at a time."""
    counts_cards: bool = False
    """It predicts the Horde's moves from the cards that have not been drawn."""
    noise: float = 0.0
    """The most points that are added at random to the worth of a move or a card."""
    search: SearchSettings | None = None
    """With this it also searches the draft."""


EASY = Level(
    weights=Weights(
        first_supply=0.2,
        supply_rise=1.5,
        room=1.2,
        spare_room=0.0,
        eve_spare_room=0.0,
        slot=0.0,
        saving=0.0,
        relief=0.0,
        rival_loss=0.0,
        denial=0.0,
        reach=0.0,
        food_reach=0.0,
        eve_food_reach=0.0,
        pressure_risk=0.0,
    ),
    noise=2.5,
)
"""A beginner: it underrates upkeep, saves for nothing, builds late and walks into pressure."""
MEDIUM = Level()
SIMULATED_RIVAL = Level(noise=1.0)
"""A rival in Hard's trials: Medium, with noise because its weights are not known."""
HARD = Level(
    routes=10,
    counts_cards=True,
    search=SearchSettings(
        budget=Budget(30, batch=3),
        plans=4,
        margin=2.5,
        estimate_weight=0.6,
        night_budget=Budget(4, batch=1),
        night_options=4,
        night_margin=1.0,
    ),
)
