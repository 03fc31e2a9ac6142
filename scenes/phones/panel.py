"""The panel with the QR code, the room code and everyone who has joined."""

from collections.abc import Iterator
from ipaddress import IPv4Address

from pygame import FRect

from game.core.errors import BadInputError
from game.core.seats import HUMAN
from game.phones.room import Room
from game.table import theme
from game.table.arrange import Column, split
from game.table.input.handler import ENTER
from game.table.nodes import Control, Node, centre_of
from game.table.theme import Layer, Style
from game.table.widgets.buttons import button, button_height, stepper
from game.table.widgets.panels import Dialog, label, paragraph, scrim
from scenes.app import Screen
from scenes.match.controls.seat_kinds import cycled
from scenes.phones.entry import ToAi
from scenes.phones.guest_rows import GuestRows
from scenes.phones.qr_code import QrCode

DONE = "phones-done"
_BODY, _QR, _INVITATION_WIDTH, _GUTTER = (1130, 570), 330, 380, 34
_PATIENCE_SECONDS = 25
_CARDS_NOTE = 28
_BACKDROP = "#140e12"
_CODE = Style("title", 34, theme.GOLD)
_LAYER = Layer.DIALOG
_HOW = "Each player scans the code with a phone on the same Wi-Fi, types a name and takes a seat."
_NOBODY = (
    "Nobody has arrived. Check that the phones are on this computer's Wi-Fi and not a guest network, that"
    " no VPN is on, and that the firewall lets Firelight accept connections. Or try another address."
)
_NO_NETWORK = (
    "Only a browser on this computer can reach this address. For phones, join a Wi-Fi network or a hotspot."
)


class PhonesPanel:
    """It hides the table, since the screen may hold a secret of a seat that a phone is about to take."""

    def __init__(self, screen: Screen, room: Room, to_ai: ToAi) -> None:
        self._screen = screen
        self._session = screen.app.phones
        self._room = room
        self._rows = GuestRows(room, to_ai)
        self._addresses = self._session.addresses()
        self._moves_made = room.moves_made
        self._advice = ""

    def follow_phones(self) -> bool:
        """Returns whether there is something else to show."""
        if self._session.gathering and (
            self._all_have_arrived() or self._room.moves_made != self._moves_made
        ):
            self._close()
            return True
        return self._advice != self._current_advice()

    def nodes(self, bounds: FRect) -> Iterator[Node]:
        dialog = Dialog("phones-panel", "Play with phones", _BODY, bounds.center)
        footer = dialog.body.move_to(h=button_height() + 22, bottom=dialog.body.bottom)
        invitation, guests = split(
            dialog.body.move_to(h=footer.top - dialog.body.top), _INVITATION_WIDTH, 0, gap=_GUTTER
        )
        advice, stop, done = split(footer, 0, 170, 170, gap=theme.GAP)
        self._advice = self._current_advice()
        yield scrim(
            "phones-panel",
            bounds,
            self._close,
            _BACKDROP if self._room.guests.seating.started else theme.SCRIM,
        )
        yield from dialog.nodes()
        yield from self._invitation(Column(invitation, 6))
        if cards := self._room.guests.seating.guest_cards:
            text = f"Guests can write secret cards while they wait. So far: {cards.count}."
            note = guests.move_to(h=_CARDS_NOTE, bottom=guests.bottom)
            yield label("guest-cards", text, theme.BODY.coloured(theme.GOLD), note, _LAYER, "left")
            guests.h -= note.h
        yield from self._rows.nodes(guests)
        style = theme.NOTE if self._advice == _HOW else theme.SMALL.coloured(theme.EMBER)
        yield paragraph("phones-advice", self._advice, style, advice, _LAYER, "left")
        control = Control(self._stop, tip="Send every phone away. Their seats are played at the screen.")
        yield button("phones-stop", "Stop phones", stop.inflate(0, -22), _LAYER, control)
        yield button(
            DONE, "Done", done.inflate(0, -22), _LAYER, Control(self._close, hotkeys=ENTER), primary=True
        )

    def _invitation(self, rows: Column) -> Iterator[Node]:
        room = self._room
        assert room.server
        endpoint = room.server.endpoint
        yield Node("qr-code", QrCode((_QR, _QR), room.join_url), centre_of(rows.take(_QR + 6)), _LAYER)
        yield label(
            "phones-or", "Or open this address, and type the room code", theme.NOTE, rows.take(24), _LAYER
        )
        if any(each.host != endpoint.host for each in self._addresses):
            adapter = next((each.adapter for each in self._addresses if each.host == endpoint.host), "")
            tip = f"On {adapter}. " * bool(adapter) + "If phones cannot reach it, try another."
            yield from stepper(
                "phones-address", f"http://{endpoint}", rows.take(44), _LAYER, self._change_address, tip
            )
        else:
            yield label("phones-address", f"http://{endpoint}", theme.STRONG, rows.take(44), _LAYER)
        yield label("room-code", " ".join(room.admission.code), _CODE, rows.take(52), _LAYER)

    def _current_advice(self) -> str:
        if self._room.server and IPv4Address(self._room.server.endpoint.host).is_loopback:
            return _NO_NETWORK
        return _NOBODY if self._session.unvisited_for > _PATIENCE_SECONDS else _HOW

    def _all_have_arrived(self) -> bool:
        guests = self._room.guests
        holders = [
            guests.holder(seat) for seat, place in enumerate(guests.seating.places()) if place.kind == HUMAN
        ]
        expected = [holder for holder in holders if holder or not self._session.returning]
        return bool(expected) and all(holder and holder.links for holder in expected)

    def _change_address(self, step: int) -> None:
        assert self._room.server
        self._addresses = self._session.addresses()
        try:
            self._session.move_to(
                cycled([each.host for each in self._addresses], self._room.server.endpoint.host, step)
            )
        except BadInputError as error:
            self._screen.app.notices.append(f"Firelight {error}.")

    def _stop(self) -> None:
        self._session.stop()
        self._close()

    def _close(self) -> None:
        self._session.gathering = False
        self._screen.close_overlay()
