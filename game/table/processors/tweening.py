"""Eases sprites from one pose to another, or with reduced motion fades them from one to the other."""

import math

import esper

from game.table.components import Leaving, Sprite, Tween
from game.table.nodes import Pose

FAR = 90
"""A sprite that travels further than this passes over the other pieces, and is worth following."""
_DISSOLVE_SECONDS = 0.32


def ease(progress: float) -> float:
    """A gentle start and a long, soft landing."""
    return 1 - (1 - progress) ** 3 * (1 + 3 * progress)


def _travelled(tween: Tween) -> Pose:
    return tween.start.toward(tween.end, ease(tween.elapsed / tween.seconds))


def _dissolved(tween: Tween) -> Pose:
    """Only ever at one end or the other. It fades over a long move, and a short one is made at once."""
    start, end, opacity = tween.start, tween.end, _travelled(tween).opacity
    if not end.opacity:
        return start._replace(opacity=opacity)
    if not start.opacity or math.dist(start[:2], end[:2]) <= FAR:
        return end._replace(opacity=opacity)
    swing = min(1, 2 * tween.elapsed / min(tween.seconds, _DISSOLVE_SECONDS) - 1)
    place = start if swing < 0 else end
    return place._replace(opacity=place.opacity * abs(swing))


class TweenProcessor(esper.Processor):
    def process(self, seconds: float, reduced_motion: bool) -> None:
        for entity, (tween, sprite) in esper.get_components(Tween, Sprite):
            tween.elapsed += seconds
            if tween.elapsed < tween.seconds:
                if tween.elapsed > 0:
                    sprite.pose = _dissolved(tween) if reduced_motion else _travelled(tween)
                continue
            sprite.pose = tween.end
            sprite.raised &= sprite.lit or sprite.focused
            esper.remove_component(entity, Tween)
            if esper.has_component(entity, Leaving):
                esper.delete_entity(entity, immediate=True)
