"""The last two points of a first lesson, which are the same at every table."""

from collections.abc import Callable
from typing import Any

from scenes.lessons.lesson import Look
from scenes.match.controls.hint import HINT


def parting(advice: str, when: Callable[[Any], object] = lambda view: True) -> tuple[Look, Look]:
    """`advice` is one sentence on how to play the rest."""
    return (
        Look(
            "Help is at hand",
            "Hint (H) shows what a strong player would do, and why. Undo (Z) takes back a move, unless it "
            "led to a reveal or a throw. F1 opens the rules at the part that you are playing.",
            at=[("prompt", HINT)],
            when=when,
        ),
        Look(
            "The table is yours",
            f"{advice} This bar always says what to do next, and a few more tips will come up as you play.",
            at=["prompt"],
        ),
    )
