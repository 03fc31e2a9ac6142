"""Seeded random streams that cost one integer to copy or save."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from secrets import randbits
from typing import Self, TypeVar

from msgspec import Struct

T = TypeVar("T")

# Knuth's MMIX generator. Its low bits are weak, so only the high half is ever used.
_MULTIPLIER = 6364136223846793005
_INCREMENT = 1442695040888963407
_MASK = 2**64 - 1
LARGEST_SEED = _MASK


def fresh_seed() -> int:
    """All 64 bits are random, since a smaller seed could be found by search from the cards on the table."""
    return randbits(64)


def derive(*parts: int | str) -> int:
    """A 64-bit seed that depends on every part and gives none of them away."""
    return int.from_bytes(blake2b(repr(parts).encode(), digest_size=8).digest(), "big")


class Chance(Struct):
    """One random stream. It gives the same numbers on every platform and Python version."""

    cursor: int

    @classmethod
    def seeded(cls, *parts: int | str) -> Self:
        return cls(derive(*parts))

    def below(self, limit: int) -> int:
        """A whole number from 0 to `limit - 1`."""
        self.cursor = cursor = (self.cursor * _MULTIPLIER + _INCREMENT) & _MASK
        return ((cursor >> 32) * limit) >> 32

    def fraction(self) -> float:
        """A number from 0 up to, but never, 1."""
        return self.below(2**32) / 2**32

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return tuple(order)
