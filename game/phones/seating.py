"""The seats that guests can take: those of a match that is being set up, or of one that is being played."""

from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from game.phones.guest_cards import GuestCards
    from game.phones.seat_page import SeatPage


class Place(NamedTuple):
    key: Hashable
    """It stays the same when seats before it are removed."""
    name: str
    colour: str
    kind: str
    free: bool
    """Whether a guest may take it unasked, if no other phone has it."""


class Seating:
    """This base has no seats, and stands in between games."""

    title = ""
    started = False
    """Once a match has started, a guest who has a seat cannot choose another."""
    guest_cards: "GuestCards | None" = None
    """Takes the cards that seated guests write, in a game that has such."""

    def places(self) -> Sequence[Place]:
        return ()

    def give(self, seat: int, name: str) -> None:
        """Make the seat a human's with this name. With `can_add`, it may be one past the last."""

    @property
    def can_add(self) -> bool:
        return False

    def vacate(self, seat: int) -> None:
        """Its guest has moved to another seat."""

    def put_on_phones(self, seats: Sequence[int]) -> None:
        """Take note of which seats guests hold."""

    def page(self, seat: int) -> "SeatPage | None":
        """The seat's side of the match, once there is one."""
        return None
