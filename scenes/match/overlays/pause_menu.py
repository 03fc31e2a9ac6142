"""The pause menu."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from pygame import FRect

from game.core.seats import Seat
from game.table import theme
from game.table.arrange import Column, columns, split
from game.table.input.handler import ENTER
from game.table.nodes import Control, Node, centre_of
from game.table.paint.lettering import grown
from game.table.theme import Layer
from game.table.widgets.buttons import button, button_height, stepper
from game.table.widgets.panels import Dialog, label, scrim
from scenes.app import Screen
from scenes.match.board import PlayerLook
from scenes.match.controls.seat_kinds import KINDS, USUAL_AI, cycled, kind_name
from scenes.menus.keys import KeyList
from scenes.menus.settings import SettingsDialog
from scenes.phones.entry import phones_button

_WIDTH, _STEPPER_WIDTH = 660, 190
_ROW_GAP = 8


def pause_menu(
    screen: Screen,
    seats: Sequence[Seat],
    looks: Sequence[PlayerLook],
    bounds: FRect,
    reseat: Callable[[int, str], None],
    resume: Callable[[], None],
    game_row: Callable[[FRect], Iterable[Node]],
    *,
    saved: bool,
) -> Iterator[Node]:
    if screen.overlay:
        return
    app, row = screen.app, button_height()

    def change_kind(seat: int, step: int) -> None:
        reseat(seat, cycled(KINDS, seats[seat].kind, step))

    height = (len(seats) + 3) * (row + _ROW_GAP)
    dialog = Dialog("pause", "Paused", (grown(_WIDTH), height), bounds.center)
    rows = Column(dialog.body, _ROW_GAP)
    yield scrim("pause", bounds, resume)
    yield from dialog.nodes()
    for number, seat in enumerate(seats):
        face, name, kind = split(rows.take(row), row, 0, grown(_STEPPER_WIDTH), gap=theme.GAP)
        portrait = looks[number].portrait(face.w)
        yield Node(("pause-face", number), portrait, centre_of(face), Layer.DIALOG)
        yield label(("pause-name", number), seat.name, theme.STRONG, name, Layer.DIALOG, "left")
        yield from stepper(
            ("kind", number), kind_name(seat.kind), kind, Layer.DIALOG, partial(change_kind, number)
        )
    rows.take(0)
    yield from game_row(rows.take(row))
    kept = "The game is saved." if saved else "The game is not saved yet."
    settings, keys, leave, close = columns(rows.take(row), 4, _ROW_GAP)
    control = Control(partial(screen.open_overlay, SettingsDialog(screen)))
    yield button("settings", "Settings", settings, Layer.DIALOG, control)
    control = Control(partial(screen.open_overlay, KeyList(screen.close_overlay)))
    yield button("key-list", "Keys", keys, Layer.DIALOG, control)
    yield button("leave", "Title screen", leave, Layer.DIALOG, Control(app.go_home, tip=kept))
    yield button("quit", "Quit", close, Layer.DIALOG, Control(app.quit, tip=kept))
    phones, way_back = columns(rows.take(row), 2, _ROW_GAP)
    yield phones_button(screen, phones, lambda seat: reseat(seat, USUAL_AI))
    yield button("resume", "Resume", way_back, Layer.DIALOG, Control(resume, hotkeys=ENTER), primary=True)
