"""What a win and a length are in each game, and the options that it can be tried with."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from game.rules.out_alive.rounds import LAST_ROUND
from game.rules.outlive.options import DIFFICULTIES
from game.rules.ravine.state import LENGTHS


class Measures(NamedTuple):
    variants: Mapping[str, Mapping[str, object]]
    """Options by their name. The first that can be played is the one that a trial starts with."""
    unit: str
    """Of length."""
    length: Callable[[Any], int] | None
    """From an onlooker's last view. A game whose rounds are fixed has none, and its decisions are counted."""
    score: str = ""
    """What a seat's score is, where it says more than who won."""
    cooperative: bool = False
    longest: int | None = None
    """The length at which the rules give up on a game."""


_HORDES = {
    f"{level.capitalize()} Horde{words}": {"horde": level} | options
    for level in reversed(DIFFICULTIES)  # Medium nearly always beats the others, which would hide a change.
    for words, options in (("", {}), (", expansions", {"expansions": ("all",)}))
}

MEASURES = {
    "ravine": Measures(
        {
            f"{LENGTHS[name]} nights": {"nights": LENGTHS[name]}
            for name in ("Normal", "Difficult", "Beginner")
        },
        "night",
        lambda view: view.night,
        "People rescued",
        cooperative=True,
    ),
    "outlive": Measures(
        _HORDES | {"No Horde": {}, "No Horde, expansions": {"expansions": ("all",)}},
        "decision",
        None,
        "Survival Points",
    ),
    "survivor": Measures(
        {"Short game": {}, "Full game": {"short": False}}, "card", lambda view: len(view.seen)
    ),
    "out-alive": Measures(
        {"No hand limit": {}, "Hand limit": {"hand_limit": True}},
        "round",
        lambda view: view.round,
        longest=LAST_ROUND,
    ),
}
