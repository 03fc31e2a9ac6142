"""Decoration for menu panels: a tree line, empty slots and the empty-list message."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from pygame import FRect

from game.table import theme
from game.table.arrange import Column
from game.table.nodes import Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.landscape import treeline
from game.table.paint.lettering import grown
from game.table.paint.picture import Picture
from game.table.paint.tokens import Drawing, Glow
from game.table.theme import Colour, Layer, faded, mix
from game.table.widgets.panels import paragraph

_WOODS_HEIGHT, _WOODS_INSET, _FOOTER = 210, 7, 72
_GROUND = "#191011"
"""The panel's own colour at that height, so that the woods have no lower edge."""
_TREES = ((1, 96, 64, 22, 0.07), (2, 74, 70, 40, 0))
"""From the back: a seed, the band's height, a tree's, the gap between two, and how much light it takes."""
_EMBLEM, _WORDS = 130, (520, 64)


@dataclass(frozen=True)
class _Haze(Picture):
    """Apart from the trees, since an edge that is painted over something translucent gets a pale fringe."""

    light: Colour

    def paint(self, canvas: Canvas) -> None:
        canvas.wash(canvas.area, tuple(faded(self.light, opacity) for opacity in (0, 0.03, 0.12, 0.3)))


@dataclass(frozen=True)
class _Woods(Picture):
    light: Colour

    def paint(self, canvas: Canvas) -> None:
        area = canvas.area
        for seed, rise, tree, gap, lit in _TREES:
            path, band = treeline(seed, area.w, rise, tree, gap, clearing=0.4), area.move_to(h=rise)
            band.bottom = area.bottom
            canvas.shapes(f'<path d="{path}" fill="{mix(_GROUND, self.light, lit)}"/>', band)


@dataclass(frozen=True)
class EmptySlot(Picture):
    """A place that is not filled yet."""

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.area, "#00000030", self.corner, faded(theme.BRASS, 0.22))


def woods(panel: FRect, light: Colour = theme.EMBER) -> Iterator[Node]:
    """They stand just above the panel's last row of buttons. Panels that overlap need different lights."""
    inside = panel.inflate(-2 * _WOODS_INSET, -2 * _WOODS_INSET)
    box = inside.move_to(h=_WOODS_HEIGHT, bottom=panel.bottom - _FOOTER)
    trees = box.move_to(h=max(rise for _, rise, *_ in _TREES), bottom=box.bottom)
    yield Node(("haze", light), _Haze(box.size, light), centre_of(box), Layer.DIALOG)
    yield Node(("woods", light), _Woods(trees.size, light), centre_of(trees), Layer.DIALOG)


def nothing_yet(key: Hashable, text: str, room: FRect) -> Iterator[Node]:
    """In place of an empty list."""
    whole = FRect(0, 0, min(room.w, grown(_WORDS[0])), _EMBLEM + grown(_WORDS[1])).move_to(center=room.center)
    emblem, words = map(Column(whole, 0).take, (_EMBLEM, whole.h - _EMBLEM))
    light = Glow((3 * _EMBLEM, 2 * _EMBLEM), faded(theme.EMBER, 0.4))
    yield Node((key, "light"), light, centre_of(emblem), Layer.DIALOG)
    yield Node((key, "emblem"), Drawing((_EMBLEM, _EMBLEM), "ravine/fire"), centre_of(emblem), Layer.DIALOG)
    yield paragraph(key, text, theme.BODY._replace(size=20), words, Layer.DIALOG)
