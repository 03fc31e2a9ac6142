"""Moves the particles of every spray.

A particle's place is a function of the clock and its number, so there is nothing to simulate or to blow up.
"""

import math
from collections.abc import Iterator

import esper

from game.table.components import Particles
from game.table.nodes import Node, Spray
from game.table.paint.picture import Picture

REST_AFTER = 10.0
"""Seconds without input or play until fire and rain stand still, so that a still table costs nothing."""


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
        for _, (node, particles) in esper.get_components(Node, Particles):
            if awake or not particles.shown:
                particles.shown = [each for spray in node.sprays for each in _place(spray, node, self._clock)]


def _scatter(number: float) -> float:
    return math.sin(number * 127.1 + 1) * 43758.5453 % 1


def _place(spray: Spray, node: Node, clock: float) -> Iterator[tuple[Picture, float, float]]:
    box, (left, top, width, height) = node.box, spray.source
    for number in range(spray.count):
        births, age = divmod(clock / spray.life + number / spray.count, 1)
        across, down = _scatter(number + births * 0.37), _scatter(number * 1.7 + births * 0.61 + 9)
        x = left + width * across + spray.travel[0] * age + spray.sway * age * math.sin(age * 6 + down * 40)
        y = top + height * down + spray.travel[1] * age
        yield spray.stages[int(age * len(spray.stages))], box.x + x * box.w, box.y + y * box.h
