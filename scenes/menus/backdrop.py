"""The menus' background, a campfire at sunset, and the positions of the title and cards over it."""

from collections.abc import Iterator

from pygame import FRect

from game.table import theme
from game.table.campfire import campfire
from game.table.nodes import Node, Pose, centre_of
from game.table.paint.landscape import SUNSET, Landscape
from game.table.paint.picture import Picture
from game.table.paint.sprays import FIREFLIES
from game.table.paint.tokens import Drawing, person
from game.table.theme import Layer, Style
from game.table.widgets.panels import label

MARGIN = 20
_TITLE_BOX, _LINE_BOX, _CARD_ROW = FRect(0, 22, 700, 100), FRect(0, 116, 1200, 30), FRect(0, 172, 0, 325)
"""Their tops are measured from that of the smallest table, which is centred in a taller one."""
_LINE = Style("italic", 23, theme.CREAM, shadow=True)
_LIGHTING = SUNSET._replace(orb_at=(0.8, 0.37), stars=110)
_FIGURES = ((-150, "red"), (-88, "blue"), (88, "yellow"), (150, "green"))


def backdrop(bounds: FRect, *, lively: bool) -> Iterator[Node]:
    yield Node("landscape", Landscape(bounds.size, _LIGHTING), centre_of(bounds), Layer.BACKDROP)
    if not lively:
        return
    x, ground = bounds.centerx, bounds.bottom - 26
    for seat, (offset, colour) in enumerate(_FIGURES):
        figure = Drawing((45, 98), person("figure", seat), _LIGHTING.shade, theme.seat_colour(colour))
        yield Node(("company", seat), figure, Pose(x + offset, ground - 62 + abs(offset) / 14), Layer.SCENERY)
    yield from campfire("fire", (x, ground), 104, _LIGHTING.shade, lit=True)
    woods = bounds.move_to(h=bounds.h * 0.3, bottom=bounds.bottom)
    yield Node("fireflies", Picture(woods.size), centre_of(woods), Layer.WEATHER, sprays=(FIREFLIES,))


def masthead(title: str, style: Style, line: str, bounds: FRect) -> Iterator[Node]:
    yield label("logo", title, style, _placed(_TITLE_BOX, bounds), Layer.CONTROLS)
    yield label("tagline", line, _LINE, _placed(_LINE_BOX, bounds), Layer.CONTROLS)


def card_row_box(bounds: FRect) -> FRect:
    """The room for a row of large cards, between the masthead and the fire."""
    return _placed(_CARD_ROW.move_to(w=bounds.w), bounds)


def _placed(box: FRect, bounds: FRect) -> FRect:
    return box.move_to(centerx=bounds.centerx, y=box.y + (bounds.h - theme.BASE_SIZE[1]) / 2)
