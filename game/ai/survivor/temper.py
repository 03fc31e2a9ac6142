"""An AI castaway's hidden personality, which weights its talk and its votes."""

from functools import lru_cache
from typing import NamedTuple

from game.core.chance import Chance
from game.rules.survivor.content import Castaway

_FULL = 10
_MOST_LIKING = 0.8


class Temper(NamedTuple):
    """The defaults are nobody's in particular. They stand for a person, and for a rival in a forecast."""

    loyalty: float = 0.5
    grudge: float = 0.5
    cunning: float = 0.5
    daring: int = 0
    """1 for the bold, and -1 for the careful."""
    likings: tuple[float, ...] = ()
    """For each seat, and for no reason."""
    liar: bool = False
    """Whether it will promise what it does not mean, at this council."""

    def liking(self, seat: int) -> float:
        return self.likings[seat] if self.likings else 0.0


NEUTRAL = Temper()


@lru_cache(maxsize=64)
def temper_of(persona: Castaway, guile: float, salt: int, seat: int, seats: int, councils: int) -> Temper:
    """Its likings last all game. Lying is settled once a council, by how far cunning outweighs loyalty."""
    loyalty, grudge, cunning = persona.loyalty / _FULL, persona.grudge / _FULL, persona.cunning / _FULL
    daring = ("bold" in persona.tastes) - ("careful" in persona.tastes)
    chances = (Chance.seeded(salt, seat, "liking", other) for other in range(seats))
    likings = tuple(between(chance, -_MOST_LIKING, _MOST_LIKING) for chance in chances)
    liar = Chance.seeded(salt, seat, "lies", councils).fraction() < (1 - loyalty + cunning * guile) / 2
    return Temper(loyalty, grudge, cunning, daring, likings, liar)


def random_temper(seats: int, chance: Chance) -> Temper:
    """A temper that a rival might have."""
    likings = tuple([between(chance, -_MOST_LIKING, _MOST_LIKING) for _ in range(seats)])
    loyalty, grudge, cunning = chance.fraction(), chance.fraction(), chance.fraction()
    return Temper(loyalty, grudge, cunning, 0, likings, chance.fraction() > loyalty)


def between(chance: Chance, least: float, most: float) -> float:
    return least + (most - least) * chance.fraction()
