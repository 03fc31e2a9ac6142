"""Runs a match for the window. The state and the seed stay here; the screen gets views and events."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, Generic, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game import ai
from game.ai.policy import Choice, situation
from game.ai.worker import AiWorker
from game.core.chance import fresh_seed
from game.core.match import Match, Moment, Step
from game.core.messages import Action
from game.core.outcome import Outcome
from game.core.rules import V
from game.core.seats import Seat
from game.storage.autosave import Autosave
from game.storage.practice import PracticeRule, mark_imported


class Played(NamedTuple):
    seat: int
    remark: str
    moments: Sequence[Moment[Any]]


class Host(Generic[V]):
    def __init__(self, match: Match[Any, V], ai_worker: AiWorker, autosave: Autosave | None) -> None:
        self._match = match
        self._ai_worker = ai_worker
        self.autosave = autosave
        self.game = match.rules.key
        self.content = match.rules.content
        self.view = match.view
        self.actions = match.actions
        self.refusal = match.refusal
        self.undo_refusal = match.undo_refusal
        self.compact = match.compact
        self.options = match.options
        self.is_transient: Callable[[Step], bool] = lambda step: False
        """Whether a step is not worth a save of its own."""
        self.scripted: Callable[[int], Action | None] = lambda seat: None
        """The move that a lesson has set down for an AI seat, which then need not think."""
        self._unsaved = False
        """Fleeting steps have been taken since the autosave was last given the match."""
        self._practice = PracticeRule(match)
        self._sequels: set[int] = set()
        """The steps that a short cut took, each after the one before it."""

    @property
    def seats(self) -> Sequence[Seat]:
        return self._match.seats

    @property
    def history(self) -> Sequence[Step]:
        return self._match.steps

    @property
    def humans(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.is_human]

    @property
    def save_path(self) -> Path | None:
        return self.autosave.path if self.autosave else None

    @property
    def saved(self) -> bool:
        """Whether the match is on the disk as it now stands."""
        return bool(self.autosave and self.autosave.write_queue.settled and not self._unsaved)

    @property
    def saving(self) -> bool:
        """A move made now would wait for the disk, so those that nobody clicked for are put off a frame."""
        return bool(self.autosave and self.autosave.writing)

    def snapshot(self) -> Callable[[int | None], V]:
        """Views of the match as it is now, whatever is played afterwards."""
        return partial(self._match.rules.view, self._match.state)

    def before_last_decision(self, seat: int) -> Callable[[int | None], V] | None:
        """Views of the position that an undo by `seat` would go back to."""
        last = self._match.last_decision(seat)
        return None if last is None else partial(self._match.rules.view, self._match.states[last])

    def outcome(self) -> Outcome | None:
        return self._match.outcome()

    def finished_match(self) -> Match[Any, V]:
        """The whole truth, once it can spoil nothing."""
        assert self.outcome(), "the game is not over"
        return self._match

    def ai_to_act(self) -> int | None:
        """AI seats go before humans who could act at the same time, so a human has the last word."""
        return next((seat for seat in self._match.to_act() if not self.seats[seat].is_human), None)

    def humans_to_act(self) -> list[int]:
        return [seat for seat in self._match.to_act() if self.seats[seat].is_human]

    def play(self, seat: int, action: Action, remark: str = "", then: Sequence[Action] = ()) -> Played:
        self._before_changing()
        self._practice.before_decision()
        moments = self._match.play(seat, action, remark)
        for sequel in then:
            if self.refusal(seat, sequel):
                break
            self._sequels.add(len(self.history))
            moments += self._match.play(seat, sequel)
        self._unsaved = True
        if not self.is_transient(self.history[-1]):
            self.save()
        return Played(seat, remark, moments)

    def think(self) -> None:
        """Have the next AI seat start thinking, if it has not."""
        if not self._ai_worker.busy and (seat := self.ai_to_act()) is not None and not self.scripted(seat):
            self._ask(self.seats[seat].kind, seat)

    def hint_refusal(self, seat: int) -> str | None:
        return ai.hint_refusal(self.game, self.view(seat), seat)

    def seek_advice(self, seat: int) -> None:
        """Have a human's decision thought over. AI seats go first, so the worker is free."""
        self._ask(ai.ADVISER, seat)

    def advice(self) -> Choice | None:
        return self._ai_worker.poll()

    def _ask(self, kind: str, seat: int) -> None:
        self._ai_worker.ask(kind, situation(self._match, seat), lambda action: not self.refusal(seat, action))

    def play_ai(self) -> Played | None:
        """Take the next AI seat's move, if it is ready."""
        if (seat := self.ai_to_act()) is None:
            return None
        self.think()
        if self.saving:
            return None
        choice = Choice(action) if (action := self.scripted(seat)) else self._ai_worker.poll()
        return None if choice is None else self.play(seat, choice.action, choice.remark)

    def undo(self, seat: int) -> None:
        """Take back the last decision of `seat`, and as much of its short cut as the rules allow."""
        self._before_changing()
        self._practice.before_undo()
        self._match.undo(seat)
        while len(self.history) in self._sequels and not self.undo_refusal(seat):
            self._match.undo(seat)
        self._sequels = {step for step in self._sequels if step < len(self.history)}
        self.save()

    def reseat(self, seat: int, kind: str) -> None:
        self._before_changing()
        self._match.reseat(seat, kind)
        self._practice.after_reseating()
        self.save()

    def _before_changing(self) -> None:
        self._ai_worker.cancel()  # Whatever an AI seat is thinking about will no longer be the position.
        if self.autosave:
            self.autosave.wait()

    def rename(self, names: Sequence[str]) -> None:
        """A seat that a human has played keeps the name that they gave it."""
        played = {step.seat for step in self.history if step.by_human}
        seats = tuple(
            seat if number in played else replace(seat, name=names[number])
            for number, seat in enumerate(self.seats)
        )
        if seats != self.seats:
            self._match.seats = seats
            self.save()

    def rematch(self, options: Struct | None = None) -> Match[Any, V]:
        """The same seats and options, newly shuffled."""
        match = Match.start(self._match.rules, options or self.options, self.seats, fresh_seed())
        if self._match.imported:
            mark_imported(match)
        return match

    def save(self) -> None:
        self._unsaved = False
        if self.autosave:
            self.autosave.save()

    def flush(self) -> None:
        """Try at once to save whatever is not saved."""
        if self._unsaved:
            self.save()
        if self.autosave:
            self.autosave.flush()

    def close(self) -> None:
        self._ai_worker.cancel()
        self.flush()
        if self.autosave:
            self.autosave.close()
