"""The pause menu."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect

from game.core.seats import Seat
from game.table import theme
from game.table.arrange import Column, columns, split
from game.table.nodes import Control, Node, centre_of
from game.table.theme import Layer
from game.table.widgets.buttons import BUTTON_HEIGHT, button, stepper, switch
from game.table.widgets.panels import Dialog, label, scrim
from scenes.app import Screen
from scenes.match.board import Sitter
from scenes.match.seating import KINDS, cycled, kind_name

_SPEEDS = {0.6: "Relaxed", 1.0: "Normal", 1.6: "Brisk", 3.0: "Fast"}
_WIDTH, _STEPPER_WIDTH = 500, 190
_ROW_GAP = 8


def pause_menu(
    screen: Screen,
    seats: Sequence[Seat],
    cast: Sequence[Sitter],
    bounds: FRect,
    reseat: Callable[[int, str], None],
    resume: Callable[[], None],
) -> Iterator[Node]:
    app = screen.app

    def change_kind(seat: int, step: int) -> None:
        reseat(seat, cycled(KINDS, seats[seat].kind, step))

    def change_speed(step: int) -> None:
        app.change(speed=cycled(list(_SPEEDS), app.settings.speed, step))

    height = (len(seats) + 3) * (BUTTON_HEIGHT + _ROW_GAP) + 3 * _ROW_GAP
    dialog = Dialog("pause", "Paused", (_WIDTH, height), bounds.center)
    rows = Column(dialog.body, _ROW_GAP)
    yield scrim("pause", bounds, resume)
    yield from dialog.nodes()
    for number, seat in enumerate(seats):
        face, name, kind = split(rows.take(BUTTON_HEIGHT), BUTTON_HEIGHT, 0, _STEPPER_WIDTH, gap=theme.GAP)
        portrait = cast[number].portrait(face.w)
        yield Node(("pause-face", number), portrait, centre_of(face), Layer.DIALOG)
        yield label(("pause-name", number), seat.name, theme.STRONG, name, Layer.DIALOG, "left")
        yield from stepper(
            ("kind", number), kind_name(seat.kind), kind, Layer.DIALOG, partial(change_kind, number)
        )
    rows.take(_ROW_GAP)
    words, dial = split(rows.take(BUTTON_HEIGHT), 0, _STEPPER_WIDTH)
    yield label("speed-label", "Animation speed", theme.BODY, words.move(4, 0), Layer.DIALOG, "left")
    speed = _SPEEDS.get(app.settings.speed, f"×{app.settings.speed:g}")
    yield from stepper("speed", speed, dial, Layer.DIALOG, change_speed)
    box, control = rows.take(BUTTON_HEIGHT), Control(app.toggle_fullscreen)
    yield switch("fullscreen", "Fullscreen (F11)", box, Layer.DIALOG, control, on=app.settings.fullscreen)
    rows.take(_ROW_GAP)
    leave, close, back = columns(rows.take(BUTTON_HEIGHT), 3, theme.GAP)
    kept = "The game is saved. Continue brings it back."
    yield button("leave", "Title screen", leave, Layer.DIALOG, Control(app.go_home, tip=kept))
    yield button("quit", "Quit", close, Layer.DIALOG, Control(app.window.quit, tip=kept))
    yield button("resume", "Resume", back, Layer.DIALOG, Control(resume), primary=True)
