"""A seat's claim to an award, and the wording that the claims share."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from game.core.letters import isolated


class Title(NamedTuple):
    name: str
    emoji: str
    """An OpenMoji code."""
    interest: int
    """From 1 to 9: how much a table would enjoy hearing it."""


class Nomination(NamedTuple):
    title: Title
    seat: int
    fact: str
    """What earned it, with names filled in."""
    strength: float = 0
    """Ranks the claims to one title."""


def quoted(text: str) -> str:
    return f"“{isolated(text)}”"


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number} times")


def most(seats: Iterable[int], at_least: int) -> list[tuple[int, int]]:
    """The seats that occur most often, each with that number, if it is `at_least`."""
    counts = Counter(seats)
    top = max([at_least, *counts.values()])
    return [(seat, top) for seat, number in counts.items() if number == top]
