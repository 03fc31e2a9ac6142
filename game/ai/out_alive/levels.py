"""How the levels differ. They share one policy, and these are its parameters."""

from dataclasses import dataclass

from game.ai.search import Budget


@dataclass(frozen=True, slots=True, kw_only=True)
class Level:
    counts: bool = False
    """Counts the cards that have gone. Others go by the full deck."""
    rearranges: bool = True
    """Picks sets back up when their Tools would do more elsewhere."""
    cures_early: bool = False
    """Cures once its four sets are laid, without waiting until it can signal."""
    wariness: float
    """How much it minds discarding what the next player can use."""
    hoarding: float = 0.0
    """How much it minds discarding a Survival card or a Signal, which are scarce, even a spare one."""
    injures_at: float
    """How many sets a rival must seem to have before it spends an Injury."""
    lapses: float = 0.0
    """The chance of overlooking the discard pile, and of throwing away a card that it has a use for."""
    secretive: bool = False
    """Keeps a set in its hand while an Injury could still ruin it."""
    budget: Budget | None = None
    """For a level that searches before it injures or discards."""


LEVELS = {
    "easy": Level(rearranges=False, cures_early=True, wariness=0, injures_at=0, lapses=0.3),
    "medium": Level(wariness=0.15, injures_at=3),
    "hard": Level(
        counts=True,
        wariness=0.15,
        hoarding=0.15,
        injures_at=2.5,
        secretive=True,
        budget=Budget(80, batch=6, loyalty=1),
    ),
}
