"""Runs a match: its AI seats, its clock and its autosave. The state and the seed stay here."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from pathlib import Path
from typing import Any, Generic

from msgspec import Struct
from msgspec.structs import replace

from game import ai
from game.ai.policy import Choice, situation
from game.ai.worker import AiWorker
from game.core.chance import fresh_seed
from game.core.match import Match, Moment, Step
from game.core.messages import Action, Event
from game.core.outcome import Outcome
from game.core.rules import V
from game.core.seats import Seat
from game.host.advice import AdviceQueue
from game.host.games.registry import hosted_game
from game.host.goals import scenario_goals
from game.host.narration import Epilogue, SeatEnding
from game.host.playback import Playback
from game.host.timed_input import Tick, TimedInput
from game.setups.codes import match_code
from game.storage.practice import PracticeRule, counts_in_records, mark_imported
from game.storage.saves.autosave import Autosave


class Host(Generic[V]):
    """A client shows the events in `playback`, then calls `advance`. Humans act through a `Connection`."""

    def __init__(self, match: Match[Any, V], ai_worker: AiWorker, autosave: Autosave | None) -> None:
        self._match = match
        self._ai_worker = ai_worker
        self.autosave = autosave
        self.key = match.rules.key
        self.content = match.rules.content
        self.options = match.options
        self.view = match.view
        self.briefing = match.rules.briefing(match.options)
        self.goals = partial(scenario_goals, match.rules, self.briefing)
        self.actions = match.actions
        self.refusal = match.refusal
        self.undo_refusal = match.undo_refusal
        self.game = hosted_game(self.key, self.content, match.seats)
        self.playback = Playback(self.view, self.game.transient)
        self.playback.listeners.append(self._mind_the_clock)
        self.timed_input = TimedInput()
        self.revision = 0
        """Goes up with every change to the match."""
        self.interruptions = [0] * len(match.seats)
        """How often each seat's decision has been ended: by its own move, an undo or a change of seats."""
        self.on_play: list[Callable[[int, str], None]] = []
        """Each is called with the seat and its remark, once a move's events are in the playback."""
        self.on_cut: list[Callable[[], None]] = []
        """Each is called when the playback has jumped to the match's position."""
        self.scripted: Callable[[int], Action | None] = lambda seat: None
        """The move that a lesson has set down for an AI seat, which then need not think."""
        self._unsaved = False
        """Transient steps have been taken since the autosave was last given the match."""
        self._automating = False
        """Automatic moves are made only after another move, so that an undo or a reload stops at one."""
        self._advice = AdviceQueue(ai_worker, partial(self._ask, ai.ADVISER))
        self._practice = PracticeRule(match)
        self._sequels: set[int] = set()
        """The steps that a short cut took, each after the one before it."""
        self._name_ai_seats(self.game.names(self.view(None)))
        self.cut()

    @property
    def seats(self) -> Sequence[Seat]:
        return self._match.seats

    @property
    def history(self) -> Sequence[Step]:
        return self._match.steps

    @property
    def humans(self) -> list[int]:
        return self.game.humans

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

    @property
    def caught_up(self) -> bool:
        """Whether the screens show the match as it is."""
        return not self.playback.playing and self.playback.views == self.view

    @property
    def clock_start_shown(self) -> bool:
        """Whether the screens have reached the event that last started the clock."""
        return not any(self.game.starts_clock(each.event, each.view(None)) for each in self.playback.unshown)

    def before_last_decision(self, seat: int) -> Callable[[int | None], V] | None:
        """Views of the position that an undo by `seat` would go back to."""
        last = self._match.last_decision(seat)
        return None if last is None else partial(self._match.rules.view, self._match.states[last])

    def outcome(self) -> Outcome | None:
        return self._match.outcome()

    @property
    def conceded(self) -> bool:
        return self._match.conceded

    @property
    def counts_in_records(self) -> bool:
        return counts_in_records(self._match)

    def code(self) -> str | None:
        """The set-up's code, for its host to pass on. It holds the seed, so no `Connection` gives it out."""
        return match_code(self._match)

    def epilogue(self, view: V, events: Sequence[Event]) -> Epilogue:
        """How the game ended."""
        outcome = self.outcome()
        assert outcome, "the game is not over"
        if not self.conceded:
            return self.game.epilogue(view, outcome, events)
        fates = [
            SeatEnding("Conceded" * (player in self.humans), False) for player in range(len(outcome.scores))
        ]
        return Epilogue("Conceded", "The game was given up before its end.", fates)

    def finished_match(self) -> Match[Any, V]:
        """The whole truth, once it can spoil nothing."""
        assert self.outcome(), "the game is not over"
        return self._match

    def ai_to_act(self) -> int | None:
        """AI seats go before humans who could act at the same time, so a human has the last word."""
        return next((seat for seat in self._match.to_act() if not self.seats[seat].is_human), None)

    def humans_to_act(self) -> list[int]:
        return [seat for seat in self._match.to_act() if self.seats[seat].is_human]

    def tick(self) -> Tick | None:
        """The clock, if one runs on the decision at hand."""
        return None if self.conceded else self.game.tick(self.view(None))

    def automatic_move(self, seat: int) -> Action | None:
        return self.game.automatic_move(self.view(seat), seat) if self._automating else None

    def catch_up(self) -> None:
        """Every event has been shown."""
        assert not self.playback.playing
        self.playback.views = self.view

    def cut(self) -> None:
        """Drop whatever is still to be shown."""
        self.playback.cut_to(self.view, self.history)
        self.timed_input.restart()
        for tell in self.on_cut:
            tell()

    def advance(self) -> bool:
        """Take a step that waits for no human, if one is ready: an AI's, a clock's, or an automatic move."""
        self.timed_input.waiting = False
        if self.ai_to_act() is not None:
            return self._play_ai()
        waiting = self.humans_to_act()
        for seat in () if self.saving else waiting:
            if action := self.automatic_move(seat):
                self.play(seat, action)
                return True
        tick = self.tick() if waiting else None
        return tick is not None and self._keep_time(waiting, tick)

    def play(self, seat: int, action: Action, remark: str = "", then: Sequence[Action] = ()) -> None:
        self._before_changing()
        self._practice.before_decision()
        before = partial(self._match.rules.view, self._match.state)
        moments = self._match.play(seat, action, remark)
        for sequel in then:
            if self.refusal(seat, sequel):
                break
            self._sequels.add(len(self.history))
            moments += self._match.play(seat, sequel)
        self._unsaved = self._automating = True
        idled = isinstance(action, self.game.transient)
        self._advice.position_changed([each for each in self.humans_to_act() if each != seat or idled])
        self.interruptions[seat] += not idled
        if not self.game.is_transient(self.history[-1]):
            self.save()
        if shorter := self.game.compacted(self.history):
            self._match.compact(*shorter)
        self.playback.add(before, moments, seat, remark)
        for tell in self.on_play:
            tell(seat, remark)

    def think(self) -> None:
        """Have the next AI seat start thinking, if it has not."""
        if not self._ai_worker.busy and (seat := self.ai_to_act()) is not None and not self.scripted(seat):
            self._ask(self.seats[seat].kind, seat)

    def hint_refusal(self, seat: int) -> str | None:
        return ai.hint_refusal(self.key, self.view(seat), seat)

    def seek_advice(self, seat: int) -> None:
        self._advice.request(seat)

    def advice(self, seat: int) -> Choice | None:
        """AI seats have the worker first."""
        return self._advice.collect(seat) if self.ai_to_act() is None else None

    def undo(self, seat: int) -> None:
        """Take back the last decision of `seat`, and as much of its short cut as the rules allow."""
        self._before_changing()
        self._practice.before_undo()
        self._match.undo(seat)
        while len(self.history) in self._sequels and not self.undo_refusal(seat):
            self._match.undo(seat)
        self._sequels = {step for step in self._sequels if step < len(self.history)}
        self._automating = False
        self._start_afresh()

    def reseat(self, seat: int, kind: str) -> None:
        self._before_changing()
        self._match.reseat(seat, kind)
        self._practice.after_reseating()
        self._start_afresh()

    def rename(self, seat: int, name: str) -> None:
        self._before_changing()
        self._match.seats = (
            *self.seats[:seat],
            replace(self.seats[seat], name=name),
            *self.seats[seat + 1 :],
        )
        self.game.seats = self.seats
        self.save()
        self._reword()

    def put_on_phones(self, seats: Collection[int]) -> None:
        """These humans have screens of their own. The rest share the window."""
        if frozenset(seats) != self.game.on_phones:
            self._before_changing()
            for seat in self.game.on_phones ^ frozenset(seats):
                self.timed_input.release(seat)
            self.game.on_phones = frozenset(seats)
            self._reword()

    def concede_refusal(self) -> str | None:
        if self.outcome():
            return "The game is over."
        return None if self.humans else "Only AI seats are playing."

    def concede(self) -> None:
        """End the game as a loss for every human."""
        assert not self.concede_refusal()
        self._before_changing()
        self._match.conceded = True
        self._start_afresh()

    def _reword(self) -> None:
        """The position is the same, so clocks, queued answers and open decisions carry on."""
        self._advice.position_changed(self.humans_to_act())
        self.playback.changes += 1

    def _start_afresh(self) -> None:
        self.game.seats = self.seats
        self.game.on_phones &= frozenset(self.humans)
        self._advice.position_changed([])
        self.interruptions = [count + 1 for count in self.interruptions]
        self.save()
        self.cut()

    def _ask(self, kind: str, seat: int) -> None:
        self._ai_worker.ask(kind, situation(self._match, seat), lambda action: not self.refusal(seat, action))

    def _play_ai(self) -> bool:
        self.think()
        if (seat := self.ai_to_act()) is None or self.saving:
            return False
        choice = Choice(action) if (action := self.scripted(seat)) else self._ai_worker.poll()
        if choice:
            self.play(seat, choice.action, choice.remark)
        return choice is not None

    def _keep_time(self, waiting: Sequence[int], tick: Tick) -> bool:
        while not self.saving and (taken := self.timed_input.take(waiting, tick)):
            if not self.refusal(*taken):
                self.play(*taken)
                return True
        self.timed_input.waiting = True
        return False

    def _mind_the_clock(self, shown: Moment[V]) -> None:
        if self.game.starts_clock(shown.event, shown.view(None)):
            self.timed_input.restart()

    def _before_changing(self) -> None:
        self.revision += 1
        self._ai_worker.cancel()  # Whatever an AI seat is thinking about will no longer be the position.
        if self.autosave:
            self.autosave.wait()

    def _name_ai_seats(self, names: Sequence[str]) -> None:
        """A seat that a human has played keeps the name that they gave it."""
        played = {step.seat for step in self.history if step.by_human}
        seats = tuple(
            seat if number in played else replace(seat, name=names[number])
            for number, seat in enumerate(self.seats)
        )
        if seats != self.seats:
            self._match.seats = self.game.seats = seats
            self.save()

    def rematch(self, options: Struct | None = None) -> Match[Any, V]:
        """The same seats and options, newly shuffled."""
        match = Match.start(self._match.rules, options or self.options, self.seats, fresh_seed())
        if self._match.imported:
            mark_imported(match)
        return match

    def same_deal(self) -> Match[Any, V]:
        """This match from its first position, as practice."""
        return self._match.practice_from(0)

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
