"""Flames, and a campfire that is lit or cold."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from functools import cache

from game.table import theme
from game.table.nodes import Control, Node, Pose, fading
from game.table.paint import sprays
from game.table.paint.picture import Picture
from game.table.paint.tokens import Drawing, Glow
from game.table.theme import Colour, Layer

_sprays = cache(sprays.flames)


@dataclass(frozen=True)
class FlameArea(Picture):
    """The box that flames rise in, twice their width. The fire sound plays while one is on the stage."""


def flames(key: Hashable, foot: tuple[float, float], width: float) -> Node:
    pose = Pose(foot[0], foot[1] - 1.5 * width)
    return Node(key, FlameArea((2 * width, 3 * width)), pose, Layer.WEATHER, sprays=_sprays(width))


def campfire(
    key: Hashable,
    foot: tuple[float, float],
    width: float,
    shade: tuple[Colour, float],
    *,
    lit: bool,
    tip: str = "",
) -> Iterator[Node]:
    x, y = foot
    pit = Drawing((width, width * 0.375), "camp/fire-pit", (theme.EMBER, 0.12) if lit else shade)
    yield Node(key, pit, Pose(x, y - pit.size[1] / 2), Layer.SCENERY, Control(tip=tip) if tip else None)
    if lit:
        light = Glow((width * 6.5, width * 3), theme.faded(theme.EMBER, 0.62))
        yield fading((key, "light"), light, Pose(x, y - width * 0.35), Layer.SCENERY, 0.8)
        yield flames((key, "flames"), (x, y - width * 0.1), width * 0.62)
