"""One seat's connection to a match. All that a client learns or does for that seat goes through it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from game.ai.policy import Choice
from game.core.messages import Action, Event
from game.core.seats import with_names
from game.host.decision import Decision, Offer, Spot
from game.host.host import Host
from game.host.log import LogLine
from game.host.narration import Section
from game.host.playback import Views

PASSED = "That decision has passed."


class Connection:
    """It gives out only what its seat may know. An onlooker's has no seat, and is never asked anything."""

    def __init__(self, host: Host[Any], seat: int | None) -> None:
        self.seat = seat
        self._host = host
        self._open: Decision | None = None
        self._opened_after = 0
        """The seat's count of `Host.interruptions` when that decision opened."""
        self._checked: tuple[int, bool] | None = None
        self._last_id = 0

    def view(self) -> Any:
        """The position that the screens have reached."""
        return self._host.playback.views(self.seat)

    def table(self) -> list[Section]:
        """That position, in words."""
        return [
            section._replace(
                title=self._named(section.title),
                entries=[entry._replace(text=self._named(entry.text)) for entry in section.entries],
            )
            for section in self._host.game.table(self.view(), self.seat)
        ]

    def spot_name(self, spot: Spot) -> str:
        return self._named(self._host.game.spot_name(self.view(), spot))

    def events(self) -> list[Event]:
        return self._host.playback.log.events(self.seat)

    def log(self) -> Iterator[LogLine]:
        """The newest line first."""
        host = self._host
        return host.playback.log.lines(self.seat, host.seats, partial(host.game.narrate, view=self.view()))

    @property
    def knows_a_secret(self) -> bool:
        return bool(self._host.view(self.seat) != self._host.view(None))

    def decision(self) -> Decision | None:
        """What the seat is being asked. A new one opens only when the screens have caught up."""
        host = self._host
        if self.seat is not None and self._checked != (host.revision, host.caught_up):
            self._checked = host.revision, host.caught_up
            self._open = self._follow(self.seat)
        return self._open

    def watched_decision(self) -> Decision | None:
        """The same decision, worded from an onlooker's view, for a screen that other humans can see."""
        decision, game = self.decision(), self._host.game
        if decision is None or self.seat is None:
            return None
        view = self._host.view(None)
        partly = game.open_offer(view, self.seat)
        worded = self._worded(partly or game.offer(view, self.seat), self.seat)
        return replace(worded, id=decision.id, withheld=partly is not None)

    def submit(self, decision_id: int, action: Action, then: Sequence[Action] = ()) -> str | None:
        """Take an action and any sequels. Returns why not, if it is refused and nothing has changed."""
        decision, host = self.decision(), self._host
        if decision is None or decision.id != decision_id or self.seat is None:
            return PASSED
        if decision.timed:
            host.timed_input.send(self.seat, action)
        elif refusal := host.refusal(self.seat, action):
            return refusal
        else:
            host.play(self.seat, action, then=then)
        return None

    def undo_refusal(self) -> str | None:
        if self.seat is None:
            return "There is nothing to undo."
        return (
            "Undo stops here: the clock is running."
            if self._host.tick()
            else self._host.undo_refusal(self.seat)
        )

    def undo(self) -> str | None:
        """Take back the seat's last decision. Returns why not, if it is refused."""
        if not (refusal := self.undo_refusal()) and self.seat is not None:
            self._host.undo(self.seat)
        return refusal

    @property
    def last_decided_in_private(self) -> bool:
        before = None if self.seat is None else self._host.before_last_decision(self.seat)
        return self.seat is not None and before is not None and self._is_private(before, self.seat)

    @property
    def must_decide_in_private(self) -> bool:
        """Whether the match, which may be ahead of the screens, waits on a private decision of this seat."""
        return self.seat in self._host.humans_to_act() and self._is_private(self._host.view, self.seat)

    def hint_refusal(self) -> str | None:
        if self.seat is None or self.decision() is None:
            return "There is no decision to give a hint on."
        return self._host.hint_refusal(self.seat)

    def ask_for_hint(self) -> None:
        if self.seat is not None and not self.hint_refusal():
            self._host.seek_advice(self.seat)

    def hint(self) -> Choice | None:
        """The advice that was asked for, the first time that this is called after it is ready."""
        return None if self.seat is None else self._host.advice(self.seat)

    def _follow(self, seat: int) -> Decision | None:
        """The open decision keeps its id for as long as it reads the same, whatever other seats do."""
        host = self._host
        if (asked := self._asked(seat)) is None:
            return None
        undisturbed = self._opened_after == host.interruptions[seat]
        if self._open and undisturbed and replace(asked, id=self._open.id) == self._open:
            return self._open
        if not host.caught_up:
            return None
        self._last_id, self._opened_after = self._last_id + 1, host.interruptions[seat]
        return replace(asked, id=self._last_id)

    def _asked(self, seat: int) -> Decision | None:
        host = self._host
        if seat not in host.humans:
            return None
        if host.tick():
            offer = host.game.timed_offer(host.view(seat), seat)
            return offer and self._worded(offer, seat, timed=True)
        if seat not in host.humans_to_act() or host.automatic_move(seat):
            return None
        worded = self._worded(host.game.offer(host.view(seat), seat), seat)
        return replace(worded, private=self._is_private(host.view, seat))

    def _worded(self, offer: Offer, seat: int, *, timed: bool = False) -> Decision:
        """A timed move is not checked here, since the rules ask a seat only now and then on the clock."""
        host, named = self._host, self._named
        legal = set() if timed else set(host.actions(seat))
        moves = [
            replace(
                move,
                label=named(move.label),
                warning=named(move.warning),
                refusal="" if timed or move.action in legal else host.refusal(seat, move.action) or "",
            )
            for move in offer.moves
        ]
        return Decision(0, named(offer.prompt), moves, named(offer.placing), timed)

    def _is_private(self, views: Views, seat: int) -> bool:
        game = self._host.game
        return game.is_private(views(seat), seat) and (
            game.hands_over_each_secret or views(seat) != views(None)
        )

    def _named(self, text: str) -> str:
        return with_names(text, self._host.seats)


def connect_all(host: Host[Any]) -> dict[int | None, Connection]:
    """A connection for each seat, and under `None` one for an onlooker."""
    return {seat: Connection(host, seat) for seat in (*range(len(host.seats)), None)}
