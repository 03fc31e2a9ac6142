"""What is chosen before a game."""

from typing import Literal, get_args

from msgspec import Struct

Difficulty = Literal["regular", "hard", "nightmare"]
Expansion = Literal[
    "lost-in-the-city", "relics", "predators", "atomic-blast", "leaders", "rooms", "equipment"
]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    horde: Difficulty = "regular"
    """The Horde plays whenever there is one seat."""
    expansions: tuple[Literal["all", Expansion], ...] = ()
    confirm_turns: bool = True
    """Wait for a deliberate end of turn wherever a reveal would put the turn beyond undo."""

    def includes(self, expansion: Expansion | None) -> bool:
        """`None` is the base game."""
        return expansion is None or expansion in self.expansions or "all" in self.expansions
