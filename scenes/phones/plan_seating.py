"""The seats of a match that is being set up, as guests can take them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.core.seats import HUMAN
from game.phones.seating import Place, Seating
from scenes.menus.match_plan import Plan, PlannedSeat

if TYPE_CHECKING:
    from game.phones.guest_cards import GuestCards


class PlanSeating(Seating):
    """Nothing has been dealt, so every seat is free."""

    def __init__(self, plan: Plan, guest_cards: "GuestCards | None" = None) -> None:
        self.guest_cards = guest_cards
        self.title = plan.rules.title
        self._plan = plan
        self._before: dict[PlannedSeat, tuple[str, str]] = {}
        """The kind and the name that each seat had before a guest took it."""

    def places(self) -> Sequence[Place]:
        return [
            Place(seat, seat.name.text.strip(), seat.colour, seat.kind, free=True)
            for seat in self._plan.seats
        ]

    @property
    def can_add(self) -> bool:
        return len(self._plan.seats) < self._plan.rules.seat_counts[-1]

    def give(self, seat: int, name: str) -> None:
        if seat == len(self._plan.seats):
            self._plan.add_seat()
        planned = self._plan.seats[seat]
        self._before.setdefault(planned, (planned.kind, planned.name.text))
        self._plan.fill(planned, HUMAN, name)

    def vacate(self, seat: int) -> None:
        planned = self._plan.seats[seat]
        if planned in self._before:
            self._plan.fill(planned, *self._before.pop(planned))

    def put_on_phones(self, seats: Sequence[int]) -> None:
        self._plan.on_phones = frozenset(seats)
