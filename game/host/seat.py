"""One seat's connection to a match. All that a client learns or does for that seat goes through it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from game.ai.policy import Choice
from game.core.messages import Action, Event
from game.core.seats import with_names
from game.host.decision import Decision, Offer, Spot
from game.host.goals import goals_section
from game.host.host import Host
from game.host.log import LogLine
from game.host.narration import Section
from game.host.playback import Views

PASSED = "That decision has passed."
NOT_OFFERED = "That cannot be done now."


class Connection:
    """It gives out only what its seat may know. An onlooker's has no seat, and is never asked anything."""

    def __init__(self, host: Host[Any], seat: int | None) -> None:
        self.seat = seat
        self._host = host
        self._open: Decision | None = None
        self._opened_after = 0
        """The seat's count of `Host.interruptions` when that decision opened."""
        self._opened_on_clock = 0, 0
        """The counts of races, and of the seat's answers, when the last timed decision opened."""
        self._checked: object = None
        self._last_id = 0

    def view(self) -> Any:
        """The position that the screens have reached."""
        return self._host.playback.views(self.seat)

    def table(self) -> list[Section]:
        """That position in words, beginning with any afterword and any scenario's goals."""
        host, view = self._host, self.view()
        goals = [goals_section(host.briefing, host.goals(view))] if host.briefing else []
        named = [
            section._replace(
                title=self._named(section.title),
                entries=[entry._replace(text=self._named(entry.text)) for entry in section.entries],
            )
            for section in (*goals, *host.game.table(view, self.seat))
        ]
        ended = host.caught_up and host.outcome()
        return [*(host.game.afterword(host.finished_match(), self.seat) if ended else ()), *named]

    def spot_name(self, spot: Spot) -> str:
        return self._named(self._host.game.spot_name(self.view(), spot))

    def events(self) -> list[Event]:
        return self._host.playback.log.events(self.seat)

    def log(self) -> Iterator[LogLine]:
        """The newest line first."""
        host = self._host
        return host.playback.log.lines(self.seat, host.seats, partial(host.game.narrate, view=self.view()))

    def public_log_since_move_of(self, seat: int) -> Iterator[LogLine]:
        """What everyone has been shown since the last decision of `seat`, the newest line first."""
        host = self._host
        log = host.playback.log.since(step for step in host.history if step.seat == seat)
        return log.lines(None, host.seats, partial(host.game.narrate, view=self.view()))

    @property
    def knows_a_secret(self) -> bool:
        return bool(self._host.view(self.seat) != self._host.view(None))

    def decision(self) -> Decision | None:
        """What the seat is being asked. A new one opens only when the screens have caught up."""
        host, clock, seat = self._host, self._host.timed_input, self.seat
        if seat is None:
            return None
        now = host.revision, host.caught_up, clock.races, clock.answers[seat], clock.stretch
        if self._checked != now:
            self._checked = now
            self._open = (
                self._follow_timed(seat) if seat in host.humans and host.tick() else self._follow(seat)
            )
        return self._open

    def watched_decision(self) -> Decision | None:
        """The same decision, worded from an onlooker's view, for a screen that other humans can see."""
        decision, game = self.decision(), self._host.game
        if decision is None or self.seat is None:
            return decision
        view = self._host.view(None)
        partly = game.open_offer(view, self.seat)
        if decision.timed and partly is None:
            return decision
        worded = self._worded(partly or game.offer(view, self.seat), self.seat, timed=decision.timed)
        return replace(worded, id=decision.id, withheld=partly is not None)

    def submit(self, decision_id: int, action: Action, then: Sequence[Action] = ()) -> str | None:
        """Take an action and any sequels. Returns why not, if it is refused and nothing has changed."""
        decision, host = self.decision(), self._host
        if decision is None or decision.id != decision_id or self.seat is None:
            return PASSED
        if decision.timed:
            return self._queue(self.seat, decision, action)
        if not (refusal := host.refusal(self.seat, action)):
            host.play(self.seat, action, then=then)
        return refusal

    def hold_clock(self, decision_id: int, typed: str = "") -> str | None:
        """Buzz or begin to type, and call again whenever the text changes. Returns why not, if refused."""
        decision, text = self.decision(), typed.strip()
        if decision is None or decision.id != decision_id or self.seat is None:
            return PASSED
        if not (decision.timed and decision.text):
            return NOT_OFFERED
        if text and (refusal := self._timed_refusal(self.seat, decision.text.buttons[0].action(text))):
            return refusal
        if decision.text.holds_clock:
            self._host.timed_input.hold(self.seat, decision.text, text)
        return None

    def release_clock(self) -> None:
        """Stop typing without answering. Call it when a client goes away: some holds have no limit."""
        if self.seat is not None:
            self._host.timed_input.release(self.seat)

    def seconds_to_type(self) -> float | None:
        """The real seconds left for the answer that is being typed, if it has a limit."""
        return None if self.seat is None else self._host.timed_input.seconds_to_type(self.seat)

    @property
    def clock_held(self) -> bool:
        """Whether the clock stands still because any seat is typing."""
        return self._host.timed_input.held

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

    def _queue(self, seat: int, decision: Decision, action: Action) -> str | None:
        host, button = self._host, decision.text_button(action)
        if refusal := self._timed_refusal(seat, action) if decision.offers(action) else NOT_OFFERED:
            return refusal
        if isinstance(action, host.game.transient):
            host.timed_input.send(seat, action)
        else:
            host.timed_input.answer(seat, action, ends_tick=button is not None and button.ends_tick)
        return None

    def _timed_refusal(self, seat: int, action: Action) -> str | None:
        return self._host.game.timed_refusal(self._host.view(seat), seat, action)

    def _follow_timed(self, seat: int) -> Decision | None:
        """A timed decision keeps its id until the seat answers or the clock restarts, however it changes."""
        host = self._host
        if host.automatic_move(seat):
            return None
        if not (host.clock_start_shown and (offer := host.game.timed_offer(host.view(seat), seat))):
            return None
        now = host.timed_input.races, host.timed_input.answers[seat]
        if not (self._open and self._open.timed and self._opened_on_clock == now):
            self._last_id, self._opened_on_clock = self._last_id + 1, now
        return replace(self._worded(offer, seat, timed=True), id=self._last_id)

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
        return Decision(
            0,
            named(offer.prompt),
            moves,
            named(offer.placing),
            timed,
            text=offer.text,
            drawing=offer.drawing,
            pictures=[picture._replace(caption=named(picture.caption)) for picture in offer.pictures],
            seconds_left=offer.seconds_left and offer.seconds_left * host.timed_input.stretch,
            for_all=offer.for_all,
        )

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
