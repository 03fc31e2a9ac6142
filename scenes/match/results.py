"""The end of a game."""

from collections.abc import Callable, Iterator, Sequence

from pygame import FRect

from game.core.seats import Seat
from game.table import theme
from game.table.arrange import Column, columns
from game.table.nodes import Node, centre_of
from game.table.paint.tokens import Portrait
from game.table.theme import Layer
from game.table.widgets.buttons import BUTTON_HEIGHT, button
from game.table.widgets.panels import Dialog, label, paragraph, scrim
from scenes.match.board import Epilogue
from scenes.match.prompt import Key

_SEAT_WIDTH, _NARROWEST = 150, 640
_PORTRAIT = 88
_HEIGHT = 290


def results(
    epilogue: Epilogue,
    seats: Sequence[Seat],
    centre: tuple[float, float],
    bounds: FRect,
    keys: Sequence[Key],
    dismiss: Callable[[], None],
) -> Iterator[Node]:
    dialog = Dialog(
        "results", epilogue.headline, (max(_NARROWEST, _SEAT_WIDTH * len(seats)), _HEIGHT), centre
    )
    rows = Column(dialog.body, theme.GAP)
    yield scrim("results", bounds, dismiss, colour="")
    yield from dialog.nodes()
    yield label("summary", epilogue.summary, theme.BODY._replace(size=20), rows.take(30), Layer.DIALOG)
    for number, box in enumerate(columns(rows.take(190), len(seats), theme.GAP, _SEAT_WIDTH)):
        seat, fate, lines = seats[number], epilogue.fates[number], Column(box.move(0, 6), 4)
        portrait = Portrait((_PORTRAIT, _PORTRAIT), number, theme.seat_colour(seat.colour), not fate.happy)
        yield Node(("fate-face", number), portrait, centre_of(lines.take(_PORTRAIT + 6)), Layer.DIALOG)
        yield label(("fate-name", number), seat.name, theme.STRONG, lines.take(24), Layer.DIALOG)
        style = theme.SMALL.coloured(theme.GOOD if fate.happy else theme.MUTED)
        yield paragraph(("fate", number), fate.text, style, lines.take(40), Layer.DIALOG)
    for key, box in zip(keys, columns(rows.take(BUTTON_HEIGHT + 6), len(keys), theme.GAP, 200), strict=True):
        yield button(("results", key.text), key.text, box, Layer.DIALOG, key.control, primary=key.primary)
