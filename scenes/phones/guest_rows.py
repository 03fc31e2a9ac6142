"""The rows of the phones panel: each seat with whoever holds it, and the guests who have none."""

from collections.abc import Hashable, Iterator, Sequence
from functools import partial

from pygame import FRect

from game.core.seats import HUMAN
from game.phones.guests import Guest
from game.phones.room import Room
from game.phones.seating import Place
from game.table import theme
from game.table.arrange import Column, split
from game.table.nodes import Control, Node, centre_of
from game.table.paint.tokens import Portrait, person
from game.table.theme import Layer
from game.table.widgets.buttons import button, remove_button
from game.table.widgets.panels import heading, label
from scenes.match.controls.seat_kinds import kind_name
from scenes.phones.entry import ToAi

_HEADING, _ROW, _GAP = 22, 38, 4
_NAME_WIDTH, _BUTTON_WIDTH = 170, 104
_LAYER = Layer.DIALOG


class GuestRows:
    def __init__(self, room: Room, to_ai: ToAi) -> None:
        self._room = room
        self._guests = room.guests
        self._to_ai = to_ai
        self._moving: Guest | None = None
        """The guest for whom a seat is being chosen."""

    def nodes(self, box: FRect) -> Iterator[Node]:
        if self._moving not in self._guests.all:
            self._moving = None
        places, rows = self._guests.seating.places(), Column(box, _GAP)
        yield heading("phone-seats", "Seats", rows.take(_HEADING), _LAYER)
        for seat, place in enumerate(places):
            yield from self._seat_row(seat, place, rows.take(_ROW))
        waiting = [guest for guest in self._guests if guest.wanted or (guest.place is None and guest.links)]
        waiting.sort(key=lambda guest: guest.admitted and not guest.wanted)
        room_for = int((box.h - 2 * (_HEADING + _GAP)) // (_ROW + _GAP)) - len(places)
        if waiting:
            yield heading("phone-guests", f"Arriving: {len(waiting)}", rows.take(_HEADING), _LAYER)
        for index, guest in enumerate(waiting[:room_for]):
            yield from self._guest_row(("guest", index), guest, places, rows.take(_ROW))

    def _seat_row(self, seat: int, place: Place, row: FRect) -> Iterator[Node]:
        guest, key = self._guests.holder(seat), ("phone-seat", seat)
        face, row = split(row, _ROW, 0, gap=theme.GAP)
        portrait = Portrait(face.size, person("portrait", seat), theme.seat_colour(place.colour))
        yield Node((key, "face"), portrait, centre_of(face), _LAYER)
        buttons: dict[str, Control] = {}
        if self._moving:
            here = Control(partial(self._move_here, self._moving, seat))
            buttons = (
                {"Cancel": Control(partial(self._start_moving, None))}
                if guest is self._moving
                else {"Here": here}
            )
        elif guest:
            buttons = {
                "Move": Control(partial(self._start_moving, guest), tip="Give this phone another seat"),
                "To screen": Control(partial(self._guests.unseat, guest), tip="Play this seat at the screen"),
            }
            if self._to_ai:
                buttons["To AI"] = Control(partial(self._to_ai, seat), tip="Let an AI play this seat")
        if guest:
            status = ("On a phone", theme.GOOD) if guest.links else ("Phone away", theme.BAD)
        else:
            status = ("At the screen" if place.kind == HUMAN else kind_name(place.kind), theme.MUTED)
        yield from self._row(key, place.name, status, buttons, guest, row)

    def _guest_row(self, key: Hashable, guest: Guest, places: Sequence[Place], row: FRect) -> Iterator[Node]:
        seat, name = self._guests.wanted_seat(guest), guest.wanted[1] if guest.wanted else guest.name
        buttons = {
            "Allow": Control(partial(self._guests.grant, guest)),
            "Refuse": Control(partial(self._room.refuse, guest)),
        }
        if not guest.admitted:
            status = "Typed the room code", theme.GOLD
        elif seat is not None:
            status = f"Asks for {places[seat].name}'s seat", theme.GOLD
        else:
            status = "Choosing a seat", theme.MUTED
            buttons = {
                "Seat": Control(partial(self._start_moving, guest), tip="Choose a seat for this phone")
            }
        yield from self._row(
            key, name or "A new phone", status, buttons, guest, split(row, _ROW, 0, gap=theme.GAP)[1]
        )

    def _row(
        self,
        key: Hashable,
        name: str,
        status: tuple[str, theme.Colour],
        buttons: dict[str, Control],
        guest: Guest | None,
        row: FRect,
    ) -> Iterator[Node]:
        widths = [_BUTTON_WIDTH] * len(buttons)
        name_box, status_box, *boxes, cross = split(row, _NAME_WIDTH, 0, *widths, _ROW, gap=_GAP)
        yield label((key, "name"), name, theme.STRONG, name_box, _LAYER, "left")
        yield label((key, "status"), status[0], theme.SMALL.coloured(status[1]), status_box, _LAYER, "left")
        for (text, control), box in zip(buttons.items(), boxes, strict=True):
            yield button((key, text), text, box, _LAYER, control, primary=text in ("Allow", "Here"))
        if guest:
            control = Control(partial(self._room.remove, guest), tip="Remove this phone from the table")
            yield remove_button((key, "remove"), cross, _LAYER, control)

    def _start_moving(self, guest: Guest | None) -> None:
        self._moving = guest

    def _move_here(self, guest: Guest, seat: int) -> None:
        self._moving = None
        self._guests.seat(guest, seat, guest.name or self._guests.seating.places()[seat].name)
