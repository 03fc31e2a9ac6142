"""Eases sprites from one pose to another."""

import esper

from game.table.components import Leaving, Sprite, Tween


def ease(progress: float) -> float:
    """A gentle start and a long, soft landing."""
    return 1 - (1 - progress) ** 3 * (1 + 3 * progress)


class Tweening(esper.Processor):
    def process(self, seconds: float) -> None:
        for entity, (tween, sprite) in esper.get_components(Tween, Sprite):
            tween.elapsed += seconds
            if tween.elapsed < tween.seconds:
                if tween.elapsed > 0:
                    sprite.pose = tween.start.toward(tween.end, ease(tween.elapsed / tween.seconds))
                continue
            sprite.pose = tween.end
            sprite.raised &= sprite.lit or sprite.focused
            esper.remove_component(entity, Tween)
            if esper.has_component(entity, Leaving):
                esper.delete_entity(entity, immediate=True)
