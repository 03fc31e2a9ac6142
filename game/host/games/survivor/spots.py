"""The things on Survivor's table that can be pointed at."""

from dataclasses import dataclass

from game.rules.survivor.actions import Party

DIE, PAPER = "die", "paper"
ALOUD = "aloud"
"""Picked up, on a phone, to say something to everyone."""


@dataclass(frozen=True)
class Who:
    party: Party


@dataclass(frozen=True)
class Ear:
    """Picked up to whisper to a seat."""

    seat: int


@dataclass(frozen=True)
class Option:
    """One of a poll's answers or an incident's choices."""

    number: int


@dataclass(frozen=True)
class Item:
    """Picked up to pay with."""

    key: str
