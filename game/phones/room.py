"""Everyone who has joined by phone. It runs on the frame's thread, and reads the server's queue."""

import socket
from collections import deque
from collections.abc import Callable, Iterable

from game.core.card_text import CardText
from game.phones import incoming, limits, outgoing
from game.phones.admission import WRONG_KEY, Admission, digest, new_secret
from game.phones.files import CardFaces, page_files
from game.phones.guests import Guest, Guests
from game.phones.link import Link
from game.phones.seat_page import SeatPage
from game.phones.seating import Seating
from game.phones.server import Server

_MESSAGES_A_FRAME = 24
_PAGES_A_FRAME = 2
"""How many pages that sent nothing are brought up to date in one frame."""
_REMEMBERED_TABS = 16


class Room:
    def __init__(
        self, paint: Callable[[CardText], bytes], key: str = "", guests: Iterable[Guest] = ()
    ) -> None:
        self.admission = Admission(key or new_secret())
        self.faces = CardFaces(self.admission.key, paint)
        self.guests = Guests()
        self.guests.all += guests
        self.server: Server | None = None
        self.moves_made = 0
        self._inbox: deque[tuple[Link, incoming.Incoming | None]] = deque()
        self._clock = 0.0
        self._turns = 0
        """Rotates which outdated page goes first."""
        self._lobby_facts: object = None

    @property
    def join_url(self) -> str:
        assert self.server
        return f"http://{self.server.endpoint}/join/{self.admission.key}"

    def serve(self, listener: socket.socket) -> None:
        """Listen here, and nowhere else."""
        if self.server:
            self.server.close()
        self.server = Server(listener, self.admission.is_key, self.faces, self.deliver)

    def close(self) -> None:
        if self.server:
            self.server.close()
            self.server = None

    def deliver(self, link: Link, message: incoming.Incoming | None) -> None:
        """From any thread. `None` means that the link has closed."""
        self._inbox.append((link, message))

    def use(self, seating: Seating | None) -> None:
        self.guests.move_to(seating or Seating())

    def remove(self, guest: Guest, text: str = "The big screen has removed you from this table.") -> None:
        self._release(guest)
        for link in guest.links:
            link.send(outgoing.Refused(text))
        self.guests.all.remove(guest)
        self.guests.follow_seats()

    def refuse(self, guest: Guest) -> None:
        """The big screen's no, to a guest who typed the code or who asked for a taken seat."""
        if not guest.admitted:
            self.remove(guest, "The big screen did not let you in.")
            return
        guest.wanted = None
        for link in guest.links:
            link.send(outgoing.Refusal(0, "The big screen did not give you that seat."))

    def update(self, seconds: float) -> bool:
        """Act on what has arrived, and bring pages up to date. Returns whether the guests have changed."""
        self._clock += seconds
        self.guests.follow_seats()
        heard, acknowledged = list[Guest](), dict[Link, int]()
        for _ in range(min(len(self._inbox), _MESSAGES_A_FRAME)):
            link, message = self._inbox.popleft()
            guest = self._receive(link, message)
            if guest and guest not in heard and not isinstance(message, incoming.Ink):
                heard.append(guest)
            if guest and isinstance(message, incoming.Numbered):
                acknowledged[link] = message.number
        changed = self._show_lobbies()
        self._show_pages(self.guests.all if changed else heard)
        for link, number in acknowledged.items():
            link.send(outgoing.Done(number))
        return changed

    def _receive(self, link: Link, message: incoming.Incoming | None) -> Guest | None:
        if isinstance(message, incoming.Hello):
            return self._greet(link, message)
        guest = next((guest for guest in self.guests if link in guest.links), None)
        if guest and message is None:
            guest.links.remove(link)
            if not guest.links:
                self._went_away(guest)
        elif guest and isinstance(message, incoming.Request):
            if message.number > guest.last_numbers.get(link.tab, -1):
                guest.last_numbers[link.tab] = message.number
                if refusal := self._act(guest, message):
                    link.send(outgoing.Refusal(message.number, refusal))
            return guest
        return None

    def _greet(self, link: Link, hello: incoming.Hello) -> Guest | None:
        token, known = hello.token, digest(hello.token)
        if (guest := next((guest for guest in self.guests if guest.token_digest == known), None)) is None:
            invited = self.admission.is_key(hello.key)
            if refusal := self._joining_refusal(link, hello, invited=invited):
                link.send(outgoing.Refused(refusal, forget=False))
                return None
            token = new_secret()
            self.guests.all.append(guest := Guest(digest(token), admitted=invited))
        link.tab = hello.tab
        guest.links.append(link)
        if len(guest.links) > limits.TABS_A_GUEST:
            guest.links.pop(0).send(outgoing.Refused("This seat is open in another tab.", forget=False))
        for tab in [*guest.last_numbers][:-_REMEMBERED_TABS]:
            del guest.last_numbers[tab]
        link.send(outgoing.Welcome(token, page_files().version))
        link.show(self.guests.lobby(guest))
        return guest

    def _joining_refusal(self, link: Link, hello: incoming.Hello, *, invited: bool) -> str | None:
        if not invited and not hello.code:
            return WRONG_KEY
        if not invited and (refusal := self.admission.code_refusal(hello.code, link.address, self._clock)):
            return refusal
        return None if self._make_room() else f"This table has its {limits.GUESTS} guests."

    def _went_away(self, guest: Guest) -> None:
        self._release(guest)
        if not guest.admitted:
            self.guests.all.remove(guest)

    def _make_room(self) -> bool:
        """For one more guest, if need be by forgetting one who has no seat and has gone."""
        gone = [guest for guest in self.guests if not (guest.links or guest.playing)]
        if gone and len(self.guests.all) >= limits.GUESTS:
            self.guests.all.remove(gone[0])
        return len(self.guests.all) < limits.GUESTS

    def _release(self, guest: Guest) -> None:
        if page := self._page(guest):
            page.disconnected()

    def _act(self, guest: Guest, message: incoming.Request) -> str | None:
        if not guest.admitted:
            return "The big screen has not let you in yet."
        if isinstance(message, incoming.TakeSeat):
            return self.guests.request_seat(guest, message.seat, message.name)
        if isinstance(message, incoming.CardMessage):
            cards = self.guests.seating.guest_cards if guest.place is not None else None
            return (
                cards.handle(guest, message)
                if cards
                else "Cards are written from a seat, at Survivor’s set-up."
            )
        if (page := self._page(guest)) is None:
            return "You have no seat in a game."
        refusal = page.handle(message)
        self.moves_made += refusal is None and isinstance(message, incoming.MakeMove)
        return refusal

    def _page(self, guest: Guest) -> SeatPage | None:
        seat = self.guests.seat_of(guest)
        return None if seat is None else self.guests.seating.page(seat)

    def _show_lobbies(self) -> bool:
        seating = self.guests.seating
        guests = [
            (each, each.admitted, each.name, each.place, each.wanted, bool(each.links))
            for each in self.guests
        ]
        written = seating.guest_cards and [seating.guest_cards.page(guest).cards for guest in self.guests]
        facts, before = (seating, seating.places(), seating.can_add, guests, written), self._lobby_facts
        self._lobby_facts = facts
        if facts != before:
            for guest in self.guests:
                for link in guest.links:
                    link.show(self.guests.lobby(guest))
        return facts != before

    def _show_pages(self, urgent: list[Guest]) -> None:
        pages = [(guest, page) for guest in self.guests if guest.links and (page := self._page(guest))]
        outdated = [
            (guest, page) for guest, page in pages if guest not in urgent and page.is_outdated(self._clock)
        ]
        self._turns += 1
        first = self._turns * _PAGES_A_FRAME % max(1, len(outdated))
        due = [
            *(each for each in pages if each[0] in urgent),
            *(outdated[first:] + outdated[:first])[:_PAGES_A_FRAME],
        ]
        for guest, page in due:
            for message in page.messages(self._clock):
                for link in guest.links:
                    link.show(message)
