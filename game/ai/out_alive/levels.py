"""How the levels differ. They share one policy, and these are its parameters."""

from dataclasses import dataclass

from game.ai.search import Budget


@dataclass(frozen=True, slots=True, kw_only=True)
class Level:
    counts: bool = False
    """Counts the cards that have gone, and looks less far ahead when behind. Others go by the full deck."""
    hands_sampled: int = 0
    """How many hands it deals the next player, to judge a discard. With none, it goes by what it has seen."""
    wariness: float
    """How much it minds discarding what the next player can use."""
    guards: bool = False
    """Values a cure by the chance of needing it, and meets last a need that can be ruined."""
    injury_worth: float = 0.45
    """On the scale of `RescueOdds.gain`, where a card that every route lacks is worth about 1."""
    choosiness: float = 0.0
    """On that scale, how much better than an average card the top discard must be."""
    injures_at: float
    """How many sets a rival must have before it spends an Injury."""
    times_injuries: bool = False
    """Spends them sooner late in the game and when it holds several, since only one can be played a turn."""
    lapses: float = 0.0
    """The chance of overlooking the discard pile, and of throwing away a card that it has a use for."""
    budget: Budget | None = None
    """For a level that searches for the Injury to play and its victim."""


LEVELS = {
    "easy": Level(wariness=0, injures_at=0, lapses=0.3),
    "medium": Level(wariness=0.15, injures_at=3),
    "hard": Level(
        counts=True,
        hands_sampled=12,
        wariness=0.65,
        guards=True,
        injury_worth=1.2,
        choosiness=0.16,
        injures_at=3,
        times_injuries=True,
        budget=Budget(48, batch=6, loyalty=1),
    ),
}
