"""How the levels differ. A level is skill; temper and tastes belong to the persona."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class Level:
    riddles: float
    """The share of riddles that it knows."""
    hints: tuple[float, float, float]
    """The share of planks that it knows by each hint."""
    thinking: tuple[float, float]
    """The least and most seconds that it spends on a riddle."""
    rashness: float
    """The chance of feeling sure of a wrong idea."""

    attention: float
    """The share of others' Know Thy Neighbor answers that it remembers."""
    insight: float
    """The chance of catching each hint in a biography."""

    wobble: float
    look_interval: int
    """Ticks between looks at a drawing."""
    reaction: int
    """Ticks before it notices new ink."""
    certainty: float
    """How likely a word must look before it is called out while the drawing still grows."""

    noise: float
    """By how many spaces it may misjudge a choice on the island."""

    guile: float
    """From 0 to 1: how far it counts votes, doubts sweet talk and plays the others."""
    silence: float
    """The chance of starting nothing on a turn to talk."""


EASY = Level(
    riddles=0.2,
    hints=(0.06, 0.22, 0.55),
    thinking=(13, 28),
    rashness=0.4,
    attention=0.6,
    insight=0.0,
    wobble=1.5,
    look_interval=8,
    reaction=12,
    certainty=0.6,
    noise=1.5,
    guile=0.2,
    silence=0.35,
)
MEDIUM = Level(
    riddles=0.38,
    hints=(0.14, 0.4, 0.75),
    thinking=(10, 24),
    rashness=0.2,
    attention=0.85,
    insight=0.35,
    wobble=1.0,
    look_interval=6,
    reaction=9,
    certainty=0.5,
    noise=0.5,
    guile=0.6,
    silence=0.15,
)
HARD = Level(
    riddles=0.62,
    hints=(0.3, 0.62, 0.92),
    thinking=(7, 19),
    rashness=0.05,
    attention=1.0,
    insight=0.7,
    wobble=0.7,
    look_interval=4,
    reaction=6,
    certainty=0.4,
    noise=0.0,
    guile=1.0,
    silence=0.0,
)
