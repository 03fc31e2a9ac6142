"""What one seat's page shows, and what its messages do. Both go through that seat's connection."""

import secrets
from collections.abc import Mapping
from itertools import islice
from typing import Any, Protocol

from game.ai.policy import Choice
from game.core.card_text import CardText
from game.core.seats import mention, with_names
from game.core.words import listed
from game.host.decision import Decision
from game.host.host import Host
from game.host.seat import PASSED, Connection
from game.phones import incoming, outgoing, questions
from game.phones.files import CardFaces
from game.phones.submissions import submit

LOG_LINES = 80
PAUSED = "The game is paused on the big screen."
_TRANSIENT_SECONDS = 0.25
"""Ticks and other seats' ink reach a page no more often than this."""


class BigScreen(Protocol):
    """What the window tells the phones about itself."""

    @property
    def paused(self) -> bool: ...

    @property
    def awaiting_click(self) -> bool:
        """Whether the event on show stays until someone continues."""

    @property
    def inviting(self) -> bool:
        """Whether it was opened with `--phones`, and is waiting for its first guests."""

    def go_on(self) -> None: ...


class SeatPage:
    def __init__(
        self,
        host: Host[Any],
        connection: Connection,
        screen: BigScreen,
        cards: Mapping[str, CardText],
        faces: CardFaces,
    ) -> None:
        assert connection.seat is not None
        self._seat = connection.seat
        self._host = host
        self._connection = connection
        self._screen = screen
        self._cards = cards
        self._faces = faces
        self._prefix = secrets.token_hex(6)
        """Begins every id, so that one from another seat, match or run of the program matches none here."""
        self._hint_for: int | None = None
        self._advice: Choice | None = None
        self._shared_way_on = "", ""
        """The ids of the last decision that any human could make for all, and of its primary move."""
        self._slow_parts: list[outgoing.Outgoing] = []
        self._notes = questions.TableNotes({}, {}, {})
        self._shown_position: object = None
        self._shown_state: object = None
        self._shown_revision = self._shown_at = 0.0

    def is_outdated(self, now: float) -> bool:
        if self._hint_for is not None and self._advice is None and (advice := self._connection.hint()):
            self._advice = advice
        moved_on = self._shown_revision != self._host.revision and now - self._shown_at >= _TRANSIENT_SECONDS
        return moved_on or self._shown_state != self._state()

    def messages(self, now: float) -> list[outgoing.Outgoing]:
        """All that the page shows."""
        decision, paused = self._connection.decision(), self._screen.paused
        if decision is None or decision.id != self._hint_for:
            self._hint_for = self._advice = None
        if decision and decision.for_all and (way_on := [move for move in decision.moves if move.primary]):
            self._shared_way_on = self._id(decision.id), questions.move_id(way_on[0])
        position = self._position(), decision and decision.id
        if position != self._shown_position:
            self._shown_position, self._slow_parts = position, [self._table(), self._log()]
        self._shown_state, self._shown_revision, self._shown_at = self._state(), self._host.revision, now
        pictures = decision.pictures if decision else ()
        running = not (paused or self._connection.clock_held)
        return [
            *self._slow_parts,
            self._turn(decision),
            outgoing.Pictures([*map(questions.picture, pictures)]),
            outgoing.Clock(
                decision.seconds_left if decision else None, running, self._connection.seconds_to_type()
            ),
        ]

    def handle(self, message: incoming.SeatMessage) -> str | None:
        """Returns why not, if it is refused."""
        connection = self._connection
        if self._screen.paused and not isinstance(message, incoming.Ink | incoming.StopTyping):
            return PAUSED
        if isinstance(message, incoming.Undo):
            return connection.undo() if message.id == self._undo_id() else PASSED
        if isinstance(message, incoming.GoOn):
            if message.id and message.id == self._go_on_id():
                self._screen.go_on()
            return None  # If someone else continued first, it has still happened.
        if (decision := connection.decision()) is None or message.decision != self._id(decision.id):
            return None if self._is_harmlessly_late(message) else PASSED
        if not isinstance(message, incoming.AskHint):
            return submit(connection, decision, message)
        if not (refusal := connection.hint_refusal()):
            self._hint_for, self._advice = decision.id, None
            connection.ask_for_hint()
        return refusal

    def disconnected(self) -> None:
        self._connection.release_clock()

    def _is_harmlessly_late(self, message: incoming.AboutDecision) -> bool:
        """Ink or typing that was on its way as a race ended, or a Go on that another seat sent first."""
        if isinstance(message, incoming.MakeMove):
            return (message.decision, message.move) == self._shared_way_on
        return isinstance(message, incoming.Ink | incoming.Typing | incoming.StopTyping)

    def _position(self) -> object:
        """It changes with every step but a tick or a stroke."""
        host = self._host
        return (
            host.playback.changes,
            sum(host.interruptions),
            host.caught_up or bool(host.timed_input.waiting),
        )

    def _state(self) -> object:
        clock, screen = self._host.timed_input, self._screen
        timed = clock.races, clock.answers[self._seat], clock.held, clock.stretch
        return self._position(), timed, screen.paused, screen.awaiting_click, self._hint_for, self._advice

    def _id(self, part: object) -> str:
        return f"{self._prefix}-{part}"

    def _undo_id(self) -> str:
        return self._id(f"undo-{self._host.interruptions[self._seat]}")

    def _go_on_id(self) -> str:
        return self._id(f"go-on-{len(self._connection.events())}") if self._screen.awaiting_click else ""

    def _question(self, decision: Decision) -> outgoing.Question:
        spot_name, hint_refusal = self._connection.spot_name, self._connection.hint_refusal() or ""
        return questions.question(self._id(decision.id), decision, self._notes, spot_name, hint_refusal)

    def _turn(self, decision: Decision | None) -> outgoing.Turn:
        connection = self._connection
        return outgoing.Turn(
            self._question(decision) if decision else None,
            "" if decision else self._status(),
            self._screen.paused,
            self._undo_id(),
            connection.undo_refusal() or "",
            self._go_on_id(),
            self._hint(decision) if decision and self._hint_for is not None else None,
        )

    def _status(self) -> str:
        host = self._host
        if host.caught_up and host.outcome():
            ending = host.epilogue(self._connection.view(), self._connection.events())
            return with_names(
                f"{ending.headline}. {ending.summary} You: {ending.fates[self._seat].text}", host.seats
            )
        others = [seat for seat in host.humans_to_act() if seat != self._seat] if host.caught_up else []
        if others and not host.tick():
            return with_names(f"Waiting for {listed(map(mention, others))}.", host.seats)
        latest = next(self._connection.log(), None)
        return latest.text if latest else "The game begins."

    def _hint(self, decision: Decision) -> outgoing.Hint:
        if (advice := self._advice) is None:
            return outgoing.Hint("Thinking it over…")
        if (move := decision.plainest_move(advice.action)) is None or not advice.reason:
            return outgoing.Hint("Hard could not work this one out.")
        return outgoing.Hint(with_names(advice.reason, self._host.seats), questions.button(move, self._notes))

    def _table(self) -> outgoing.Table:
        sections = self._connection.table()
        entries = [entry for section in sections for entry in section.entries]
        faces = {entry.card: self._card(entry.card) for entry in entries if entry.card}
        in_hand = [entry for section in sections if section.own for entry in section.entries if entry.card]
        self._notes = questions.TableNotes(
            {each.spot: faces[each.card] for each in entries if each.card and each.spot is not None},
            {each.spot: each.text for each in in_hand if each.spot is not None},
            {each.previews: each.text for each in entries if each.previews},
        )
        return outgoing.Table(
            [
                outgoing.Area(
                    section.title,
                    [
                        outgoing.Item(each.text, faces[each.card] if each.card else None)
                        for each in section.entries
                    ],
                    section.own,
                    section.current,
                )
                for section in sections
            ]
        )

    def _card(self, key: str) -> outgoing.Card:
        card = self._cards[key]
        return outgoing.Card(card.title, card.rules, self._faces.path(card), card.flavour)

    def _log(self) -> outgoing.Log:
        lines = islice(self._connection.log(), LOG_LINES)
        return outgoing.Log([outgoing.Entry(line.text, line.heading) for line in lines])
