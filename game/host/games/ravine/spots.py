"""The names of the things on Ravine's table that a move can start or end at."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Held:
    holder: int | None
    """`None` is the camp pile."""
    card: str


@dataclass(frozen=True)
class Mat:
    seat: int


@dataclass(frozen=True)
class Figure:
    """A player standing in the camp, who takes whatever their mat would."""

    seat: int


@dataclass(frozen=True)
class Recipe:
    item: str


@dataclass(frozen=True)
class Stake:
    """The heart token that stands for paying this many."""

    hearts: int


@dataclass(frozen=True)
class ForageTile:
    """The tile for spending the Day on this many hearts, or on a rest."""

    hearts: int


SHELTER = "shelter"
SAY = "say"
"""The menu of things to say to teammates."""
