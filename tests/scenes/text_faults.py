"""Finding text that is cut short, runs off its piece or the screen, or meets other text."""

from functools import lru_cache
from itertools import combinations

import esper

from game.table.components import Leaving
from game.table.nodes import Node
from game.table.paint import lettering
from game.table.paint.canvas import Canvas
from game.table.paint.lettering import Lettering
from game.table.paint.picture import Magnified, Picture
from game.table.theme import SMALLEST_TEXT, Layer

LARGEST = Lettering(1.5), Lettering(1.5, legible=True)
_SLACK = 2


class _Proof(Canvas):
    """Sets the text and paints nothing, which is quick."""

    def _skip(self, *_, **__):
        pass

    _set = shapes = box = art = glow = haze = wash = place = _skip


@lru_cache(maxsize=4096)
def _written(picture, _lettering):
    if isinstance(picture, Magnified):
        with lettering.growing_by(1):
            return written(picture.original)
    canvas = _Proof(picture.size, 0.1, picture.margin)
    if type(picture).render is Picture.render:
        picture.paint(canvas)
    return canvas.written


def written(picture):
    return _written(picture, lettering.current())


def _nodes():
    staying = (node for entity, node in esper.get_component(Node) if not esper.has_component(entity, Leaving))
    return [node for node in staying if node.layer >= Layer.TABLE]


def _is_log_row(key):
    return isinstance(key, tuple) and key[0] == "log"


def clipped(bounds):
    """What is wrong with the text on the stage, as pairs of a fault and the text."""
    faults = set()
    for node in _nodes():
        lines, room = written(node.picture), node.box.move_to(topleft=(0, 0)).inflate(2 * _SLACK, 2 * _SLACK)
        faults |= {("cut", line.text) for line in lines if line.cut}
        faults |= {("overflows", line.text) for line in lines if not room.contains(line.box)}
        faults |= {
            ("collides", f"{one.text} / {other.text}")
            for one, other in combinations(lines, 2)
            if one.box.inflate(-2 * _SLACK, -2 * _SLACK).colliderect(other.box)
        }
        if node.pose.scale == node.pose.opacity == 1:
            seen = bounds.move(-node.box.x, -node.box.y)
            faults |= {("off the screen", line.text) for line in lines if not seen.contains(line.box)}
    return faults


def undersized():
    """The text on the stage that is set below the smallest size."""
    lines = (line for node in _nodes() for line in written(node.picture))
    return {line.text for line in lines if line.style.size < SMALLEST_TEXT}


def spoilt_by_growing(scene):
    """The faults that the largest text, in either font, adds to a scene. Words must not go missing either."""

    def proof(choice):
        lettering.use(choice)
        scene.refresh()
        worded = {node.key for node in _nodes() if written(node.picture) and not _is_log_row(node.key)}
        return clipped(scene.stage.bounds), worded

    chosen = lettering.current()
    usual, worded = proof(Lettering())
    faults = set()
    for found, still_worded in map(proof, LARGEST):
        faults |= (found - usual) | {("lost", str(key)) for key in worded - still_worded}
    proof(chosen)
    return faults
