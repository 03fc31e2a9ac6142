"""The seats of a match that is being played."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from game.core.seats import HUMAN
from game.host.host import Host
from game.host.seat import Connection
from game.phones.files import CardFaces
from game.phones.seat_page import BigScreen, SeatPage
from game.phones.seating import Place, Seating


class MatchSeating(Seating):
    """`reseated` is called after any change to who plays where."""

    started = True

    def __init__(
        self,
        title: str,
        host: Host[Any],
        connections: Mapping[int | None, Connection],
        screen: BigScreen,
        faces: CardFaces,
        reseated: Callable[[], None],
    ) -> None:
        self.title = title
        self._host = host
        self._screen = screen
        self._reseated = reseated
        self._played = {step.seat for step in host.history if step.by_human}
        self._held = set[int]()
        """The seats that a phone has had."""
        self._places: list[Place] = []
        self._facts: object = None
        """What `_places` was made from. They are asked for many times a frame."""
        host.on_play.append(lambda seat, remark: self._played.add(seat))
        cards = host.game.cards()
        self._pages = [
            SeatPage(host, connections[seat], screen, cards, faces) for seat in range(len(host.seats))
        ]

    def places(self) -> Sequence[Place]:
        """An AI's seat is taken. So is one that a human has played, unless the screen is inviting."""
        inviting = self._screen.inviting
        if (facts := (self._host.seats, inviting, len(self._held), len(self._played))) != self._facts:
            played = self._held if inviting else self._held | self._played
            self._facts = facts
            self._places = [
                Place(number, seat.name, seat.colour, seat.kind, seat.is_human and number not in played)
                for number, seat in enumerate(self._host.seats)
            ]
        return self._places

    def give(self, seat: int, name: str) -> None:
        if not self._host.seats[seat].is_human:
            self._host.reseat(seat, HUMAN)
        if self._host.seats[seat].name != name:
            self._host.rename(seat, name)
        self._reseated()

    def put_on_phones(self, seats: Sequence[int]) -> None:
        self._held.update(seats)
        if frozenset(seats) != self._host.game.on_phones:
            self._host.put_on_phones(seats)
            self._reseated()

    def page(self, seat: int) -> SeatPage:
        return self._pages[seat]
