"""A campfire, lit or cold."""

from collections.abc import Iterator
from functools import cache

from game.table import theme
from game.table.nodes import Control, Node, Pose, fading
from game.table.paint.picture import Picture
from game.table.paint.sprays import flames
from game.table.paint.tokens import Drawing, Glow
from game.table.theme import Colour, Layer

_flames = cache(flames)


def campfire(
    foot: tuple[float, float], width: float, shade: tuple[Colour, float], *, lit: bool, tip: str = ""
) -> Iterator[Node]:
    x, y = foot
    pit = Drawing((width, width * 0.375), "camp/fire-pit", (theme.EMBER, 0.12) if lit else shade)
    yield Node(
        "fire-pit", pit, Pose(x, y - pit.size[1] / 2), Layer.SCENERY, Control(tip=tip) if tip else None
    )
    if lit:
        light = Glow((width * 6.5, width * 3), theme.faded(theme.EMBER, 0.62))
        yield fading("firelight", light, Pose(x, y - width * 0.35), Layer.SCENERY, 0.8)
        blaze = width * 0.62
        where = Pose(x, y - width * 0.1 - 1.5 * blaze)
        yield Node("flames", Picture((2 * blaze, 3 * blaze)), where, Layer.WEATHER, sprays=_flames(blaze))
