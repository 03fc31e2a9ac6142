"""What is chosen before a game."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

Difficulty = Literal["regular", "hard", "nightmare"]
Expansion = Literal[
    "lost-in-the-city", "relics", "predators", "atomic-blast", "leaders", "rooms", "equipment"
]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
MOST_TWISTS = 10


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    horde: Difficulty = "regular"
    """The Horde plays whenever there is one seat."""
    expansions: tuple[Literal["all", Expansion], ...] = ()
    confirm_turns: bool = True
    """Wait for a deliberate end of turn wherever a reveal would put the turn beyond undo."""
    escalation: Annotated[int, Meta(ge=0, le=MOST_TWISTS)] = 0
    """How many of the twists are added to the Horde, from the first."""
    scenario: str = ""

    def includes(self, expansion: Expansion | None) -> bool:
        """`None` is the base game."""
        return expansion is None or expansion in self.expansions or "all" in self.expansions
