"""Opens the room of phones when asked, and gives it the seats of whichever screen has some."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from game.core.errors import BadInputError
from game.phones.addresses import USUAL_PORT, Address, Endpoint, listen, own_addresses
from game.storage.phone_tables import PhonePlayer, PhoneTable, load_phone_table, phone_table_write
from game.storage.write_queue import WriteQueue

if TYPE_CHECKING:
    from game.phones.room import Room
    from game.phones.seating import Seating


class PhoneSession:
    def __init__(self, write_queue: WriteQueue) -> None:
        self.room: Room | None = None
        self.gathering = False
        """The next match is to wait, with the QR code on show, until its phones have arrived."""
        self.returning = False
        """The room was reopened for a saved game, so it knows who is expected."""
        self.unvisited_for = 0.0
        """Seconds for which no phone has been connected at this address."""
        self._write_queue = write_queue
        self._make_seating: Callable[[Room], Seating] | None = None
        self._save: Path | None = None
        self._stored: PhoneTable | None = None

    def open(self, endpoint: Endpoint | None = None, save: Path | None = None) -> "Room":
        """With no endpoint, the likeliest address is used. With `save`, its players get their seats back."""
        from game.phones.guests import Guest
        from game.phones.room import Room
        from scenes.phones.card_faces import card_jpeg

        if self.room is None:
            table = load_phone_table(save) if save else None
            players = table.players if table else ()
            guests = [
                Guest(each.token_digest, admitted=True, name=each.name, playing=True) for each in players
            ]
            room = Room(card_jpeg, table.key if table else "", guests)
            port = table.port if table else None if endpoint else USUAL_PORT
            room.serve(listen(endpoint or Endpoint(_likeliest_host(table), 0), port))
            self.room, self.returning, self.unvisited_for = room, bool(guests), 0
            if self._make_seating:
                room.use(self._make_seating(room))
        return self.room

    def addresses(self) -> list[Address]:
        """Where it could listen, the likeliest first."""
        return own_addresses()

    def reopen_for(self, save: Path) -> str | None:
        """Open the room again if this game was left with phones in it. Returns why not, if it cannot be."""
        if self.room is None and load_phone_table(save):
            try:
                self.open(save=save)
            except BadInputError as error:
                return f"Firelight {error}. Everyone plays at the screen."
            self.gathering = True
        return None

    def move_to(self, host: str) -> None:
        if self.room:
            self.room.serve(listen(Endpoint(host, 0), USUAL_PORT))
            self.unvisited_for = 0
            self._store()

    def offer_seats(self, make: "Callable[[Room], Seating]", save: Path | None = None) -> None:
        """The screen that is opening has seats. `save` is its match's."""
        self._make_seating, self._save, self._stored = make, save, None
        if self.room:
            self.room.use(make(self.room))

    def withdraw_seats(self, *, finished: bool = False) -> None:
        """That screen is closing."""
        if finished:
            self._write(None)
        self._make_seating = self._save = None
        if self.room:
            self.room.use(None)

    def update(self, seconds: float) -> bool:
        """Returns whether the guests have changed."""
        if self.room is None:
            return False
        self.unvisited_for = (
            0 if any(guest.links for guest in self.room.guests) else self.unvisited_for + seconds
        )
        changed = self.room.update(seconds)
        if changed:
            self._store()
        return changed

    def stop(self) -> None:
        """Send every guest away. Their seats are played at the screen."""
        if room := self.room:
            for guest in [*room.guests]:
                room.remove(guest, "This table is no longer played with phones.")
            self._write(None)
        self.close()

    def close(self) -> None:
        """Pages go on trying to reconnect, and succeed if the game is continued."""
        if self.room:
            self.room.close()
        self.room, self.gathering = None, False

    def _store(self) -> None:
        if (room := self.room) and room.server:
            seated = (guest for guest in room.guests if guest.place is not None)
            players = tuple(PhonePlayer(guest.token_digest, guest.name) for guest in seated)
            self._write(
                PhoneTable(1, *room.server.endpoint, room.admission.key, players) if players else None
            )

    def _write(self, table: PhoneTable | None) -> None:
        if self._save and table != self._stored:
            self._stored = table
            self._write_queue.put(phone_table_write(self._save, table))


def _likeliest_host(table: PhoneTable | None) -> str:
    hosts = [address.host for address in own_addresses()]
    return table.host if table and table.host in hosts else next(iter(hosts), "127.0.0.1")
