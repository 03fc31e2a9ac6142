"""The people who have joined with a phone, and the seats that they hold."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field

from game.core.letters import length, one_line
from game.core.seats import HUMAN, NAME_LIMIT
from game.phones import outgoing
from game.phones.link import Link
from game.phones.seating import Place, Seating


@dataclass(eq=False)
class Guest:
    token_digest: str
    admitted: bool
    """One who came by the typed code is not, until the big screen says so."""
    name: str = ""
    playing: bool = False
    """They hold a seat, or held one in the last game and are to be seated in the next."""
    place: Hashable = None
    """The key of that seat."""
    wanted: tuple[Hashable, str] | None = None
    """The key of a taken seat that they have asked the big screen for, and the name to give it."""
    links: list[Link] = field(default_factory=list)
    last_numbers: dict[str, int] = field(default_factory=dict)
    """Of the last message that was acted on, by tab."""


class Guests:
    def __init__(self) -> None:
        self.all: list[Guest] = []
        self.seating = Seating()

    def __iter__(self) -> Iterator[Guest]:
        return iter(self.all)

    def seat_of(self, guest: Guest) -> int | None:
        return None if guest.place is None else self._index(guest.place)

    def holder(self, seat: int) -> Guest | None:
        key = self.seating.places()[seat].key
        return next((guest for guest in self.all if guest.place == key), None)

    def wanted_seat(self, guest: Guest) -> int | None:
        return self._index(guest.wanted[0]) if guest.wanted else None

    def move_to(self, seating: Seating) -> None:
        """Each player gets the human seat that has their name. Before a start, the others get any seat."""
        self.seating, players = seating, [guest for guest in self.all if guest.playing]
        by_name = {place.name: place.key for place in seating.places() if place.kind == HUMAN}
        for guest in self.all:
            guest.place, guest.wanted = by_name.pop(guest.name, None) if guest.playing else None, None
        for guest in players if not seating.started else ():
            free = [
                seat for seat, place in enumerate(seating.places()) if place.free and not self.holder(seat)
            ]
            if guest.place is None and (free or seating.can_add):
                self.seat(guest, free[0] if free else len(seating.places()), guest.name)
        self.follow_seats()

    def follow_seats(self) -> None:
        """The big screen may have renamed a seat, removed it, or handed it to an AI."""
        places, held = self.seating.places(), list[int]()
        for guest in self.all:
            if (seat := self.seat_of(guest)) is not None and places[seat].kind == HUMAN:
                guest.name = places[seat].name or guest.name
                held.append(seat)
                if self.seating.guest_cards:
                    self.seating.guest_cards.follow_name(guest)
            elif guest.place is not None:
                guest.place, guest.playing = None, False
        self.seating.put_on_phones(held)

    def request_seat(self, guest: Guest, seat: int, name: str) -> str | None:
        """Take a free seat, or ask the big screen for a taken one. Returns why not, if it is refused."""
        places, name, own = self.seating.places(), one_line(name), self.seat_of(guest)
        if self.seating.started and own is not None:
            return "You have a seat. Only the big screen can move you now."
        if seat > len(places) or (seat == len(places) and not self.seating.can_add):
            return "There is no such seat."
        others = [place for index, place in enumerate(places) if index not in (seat, own)]
        if refusal := _name_refusal(name, others):
            return refusal
        if seat == len(places) or seat == own or (places[seat].free and not self.holder(seat)):
            self.seat(guest, seat, name)
        else:
            guest.name, guest.wanted = guest.name if guest.playing else name, (places[seat].key, name)
        return None

    def grant(self, guest: Guest) -> None:
        """The big screen's yes, to a guest who typed the code or who asked for a taken seat."""
        seat, wanted, guest.admitted, guest.wanted = self.wanted_seat(guest), guest.wanted, True, None
        if wanted and seat is not None:
            self.seat(guest, seat, wanted[1])

    def seat(self, guest: Guest, seat: int, name: str) -> None:
        """Whoever held it is left with no seat. If another seat has the name, this one keeps its own."""
        places, own = self.seating.places(), self.seat_of(guest)
        if seat < len(places) and (other := self.holder(seat)):
            other.place, other.playing = None, False
        if own not in (None, seat):
            self.seating.vacate(own)
        others = [place.name for index, place in enumerate(self.seating.places()) if index != seat]
        self.seating.give(seat, places[seat].name if name in others and seat < len(places) else name)
        guest.place, guest.playing, guest.wanted = self.seating.places()[seat].key, True, None
        self.follow_seats()

    def unseat(self, guest: Guest) -> None:
        """The seat is played at the screen from now on."""
        guest.place, guest.playing = None, False
        self.follow_seats()

    def lobby(self, guest: Guest) -> outgoing.Lobby:
        if not guest.admitted:
            return outgoing.Lobby("admission")
        seating, own = self.seating, self.seat_of(guest)
        seats = [self._choice(seat, place) for seat, place in enumerate(seating.places())]
        if own is not None and not guest.wanted:
            writing = seating.guest_cards.page(guest) if seating.guest_cards else None
            return outgoing.Lobby(
                "playing" if seating.started else "seated",
                seating.title,
                seats,
                seating.can_add,
                own,
                writing,
            )
        return outgoing.Lobby(
            "requested" if guest.wanted else "choosing", seating.title, seats, seating.can_add, own
        )

    def _choice(self, seat: int, place: Place) -> outgoing.SeatChoice:
        held = self.holder(seat) is not None
        holder = (
            "On a phone"
            if held
            else "At the screen"
            if place.kind == HUMAN
            else f"{place.kind.capitalize()} AI"
        )
        return outgoing.SeatChoice(place.name, place.colour, holder, place.free and not held)

    def _index(self, key: Hashable) -> int | None:
        return next((seat for seat, place in enumerate(self.seating.places()) if place.key == key), None)


def _name_refusal(name: str, others: Sequence[Place]) -> str | None:
    if not name:
        return "Type your name first."
    if length(name) > NAME_LIMIT:
        return f"A name has at most {NAME_LIMIT} letters."
    if any(place.name == name for place in others):
        return f"Another seat is called {name}. Take that one, or type another name."
    return None
