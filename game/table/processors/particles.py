"""Moves the particles of every spray.

A particle's place is a function of the clock and its number, so there is nothing to simulate or to blow up.
"""

import math
from collections.abc import Iterator
from functools import lru_cache

import esper

from game.table.components import Particles
from game.table.nodes import Node, Spray
from game.table.paint.picture import Picture

REST_AFTER = 10.0
"""Seconds without input or play until fire and rain stand still, so that a still table costs nothing."""

_Particle = tuple[Picture, float, float]
"""With its place as fractions of its node's size."""


class ParticleProcessor(esper.Processor):
    def __init__(self) -> None:
        self._clock = 0.0
        self._awake_for = REST_AFTER

    def wake(self) -> None:
        self._awake_for = REST_AFTER

    def process(self, seconds: float, reduced_motion: bool) -> None:
        self._awake_for -= seconds
        awake = self._awake_for > 0 and not reduced_motion
        if awake:
            self._clock += seconds * min(1.0, self._awake_for)  # The last second slows to a stop.
        placed: dict[int, list[_Particle]] = {}  # By spray, since a row of torches shares its own.
        for _, (node, particles) in esper.get_components(Node, Particles):
            if awake or not particles.shown:
                (left, top, width, height), particles.shown = node.box, []
                for spray in node.sprays:
                    if id(spray) not in placed:
                        placed[id(spray)] = [*_place(spray, self._clock)]
                    particles.shown += [
                        (picture, left + x * width, top + y * height) for picture, x, y in placed[id(spray)]
                    ]


@lru_cache(maxsize=2048)
def _scatter(number: int, births: float) -> tuple[float, float]:
    """Where in the source a particle is born this time. It holds for the particle's life."""
    across, down = number + births * 0.37, number * 1.7 + births * 0.61 + 9
    return math.sin(across * 127.1 + 1) * 43758.5453 % 1, math.sin(down * 127.1 + 1) * 43758.5453 % 1


def _place(spray: Spray, clock: float) -> Iterator[_Particle]:
    (left, top, width, height), (travel_x, travel_y) = spray.source, spray.travel
    stages, count, sway, lives = spray.stages, spray.count, spray.sway, clock / spray.life
    for number in range(count):
        births, age = divmod(lives + number / count, 1)
        across, down = _scatter(number, births)
        x = left + width * across + travel_x * age + sway * age * math.sin(age * 6 + down * 40)
        yield stages[int(age * len(stages))], x, top + height * down + travel_y * age
