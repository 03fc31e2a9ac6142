"""Random numbers for AI seats and hints, from which the match's seed cannot be worked out."""

from typing import NamedTuple, Self

from game.core.chance import Chance, derive
from game.core.rules import Rules, S, V

SEARCHABLE_SEEDS = 2**48
"""No hash hides a smaller seed, such as a typed one: all of them could be tried in turn."""


class PolicySeed(NamedTuple):
    """The source of one seat's random numbers. A policy is given only hashes of it."""

    source: int
    seat: int

    @classmethod
    def of(cls, rules: Rules[S, V], first: S, seed: int, seat: int) -> Self:
        """A seed that could be searched for is replaced by what the seat saw dealt in the `first` state."""
        if seed < SEARCHABLE_SEEDS:
            return cls(derive(*rules.dealt(rules.view(first, seat))), seat)
        return cls(seed, seat)

    def chance(self, decision: int) -> Chance:
        return Chance.seeded(self.source, "seat", self.seat, decision)

    @property
    def salt(self) -> int:
        return derive(self.source, "salt", self.seat)
