"""Paces a match: when the next event shows, when an AI seat moves, and when a human is asked."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.core.match import Moment
from game.core.messages import Action, Secret
from game.host.host import Host, Played
from game.host.timed_input import Tick, TimedInput
from game.table.stage import Stage
from scenes.match.board import UNTIL_CLICKED, Board, BoardContext
from scenes.match.flow.decision_opener import DecisionOpener
from scenes.match.flow.presenter import Presenter
from scenes.match.overlays.log_panel import Log

_OPENING_SECONDS = 0.9
_REMARK_SECONDS = 0.55


class MatchFlow:
    """Every method that changes what should be on screen calls `changed`."""

    def __init__(self, host: Host[Any], board: Board[Any], stage: Stage, changed: Callable[[], None]) -> None:
        self.host = host
        self.board = board
        self.log = Log(board.narrate)
        self.presenter = Presenter(board, stage, self.log, host.view, changed)
        self.opener = DecisionOpener(host, board, self._commit, changed)
        self.picker, self.hot_seat = self.opener.picker, self.opener.hot_seat
        self.live = TimedInput()
        self.decisions: list[Action] = []
        """What the humans have chosen from offers at this sitting."""
        host.is_transient = board.is_transient
        board.seat(host.seats)
        self.skipping = False
        """Running on without animation, until the end or until a human is needed."""
        self.holding = False
        """The event on show stays there when its time is up."""
        self._last_actor = next(
            (step.seat for step in reversed(host.history) if step.by_human), self.hot_seat.near
        )
        self._stage = stage
        self._changed = changed
        self._catch_up()
        self._next_turn(may_move=False)
        if not self.picker.turn:
            self.presenter.dwell = _OPENING_SECONDS

    @property
    def playing(self) -> bool:
        """Whether events are still being shown."""
        return self.presenter.playing

    @property
    def finished(self) -> bool:
        return not self.playing and self.host.outcome() is not None

    @property
    def awaiting_click(self) -> bool:
        return self.presenter.dwell == UNTIL_CLICKED

    @property
    def lingering(self) -> bool:
        return self.holding and self.presenter.dwell <= 0

    @property
    def acting(self) -> int | None:
        if self.playing:
            return None
        return self.hot_seat.near if self.picker.turn else self.host.ai_to_act()

    @property
    def timed(self) -> bool:
        """Whether a clock may be running for a human: a race's, or one that the board keeps on an offer."""
        return bool(self.host.humans_to_act() and self._beat()) or self.board.clock_running

    def context(self, bounds: FRect) -> BoardContext[Any]:
        view = self.presenter.views(self.hot_seat.viewer)
        events = partial(self.log.events, self.hot_seat.viewer)
        return BoardContext(
            view, self.host.seats, self.hot_seat.near, self.acting, bounds, self.picker, self.live, events
        )

    def update(self, seconds: float) -> None:
        presenter = self.presenter
        presenter.tick(seconds)
        self.live.tick(seconds)
        self.host.think()
        while presenter.dwell <= 0 and not (self.picker.turn or self.holding or self.hot_seat.handing_over):
            presenter.rest()
            if moment := presenter.upcoming:
                if self._may_show(moment):
                    presenter.show_next(self.hot_seat.viewer, self.context)
            elif not self._next_turn(may_move=True):
                break

    def skip_to_end(self) -> None:
        self.skipping = True
        self._catch_up()

    def clear_table(self) -> None:
        """Show the match as it is, with no decision open and no one human's secrets among several."""
        self.hot_seat.conceal(unless=())
        self._catch_up()

    def undo_refusal(self) -> str | None:
        if self._beat():
            return "Undo stops here: the clock is running."
        seat = self._undoer
        if self.hot_seat.viewer is None:
            before = self.host.before_last_decision(seat)
            if before and self.opener.is_private(before, seat):
                return "Undo stops here: that was decided in private."
        return self.host.undo_refusal(seat)

    def undo(self) -> None:
        seat = self._undoer
        self.host.undo(seat)
        self._catch_up()
        if not self._beat():
            self.opener.ask(seat)

    def reseat(self, seat: int, kind: str) -> None:
        self.host.reseat(seat, kind)
        self.opener.reseat()
        self.board.seat(self.host.seats)
        self._catch_up()

    @property
    def _undoer(self) -> int:
        """The human who has the screen, or while all are looking the one who decided last."""
        return self._last_actor if self.hot_seat.viewer is None else self.hot_seat.viewer

    def _commit(self, seat: int, action: Action, then: Sequence[Action]) -> None:
        self._last_actor = seat
        self.decisions.append(action)
        self._enqueue(partial(self.host.play, seat, self.board.fill_in(action), then=then))

    def _catch_up(self) -> None:
        """Drop whatever is still to be shown, and show the match as it is."""
        self.presenter.cut_to(self.host.view, self.host.history)
        self.picker.close()
        self.live.restart()

    def _next_turn(self, *, may_move: bool) -> bool:
        """With nothing left to show, get the next decision under way. Returns whether one was taken."""
        self.live.waiting = False
        if self.hot_seat.conceal(unless=self.host.humans_to_act()) or self.presenter.views != self.host.view:
            self.presenter.views = self.host.view
            self._changed()
        if self.host.ai_to_act() is not None:
            return may_move and self._enqueue(self.host.play_ai)
        if self.skipping:
            self.skipping = False
            self._changed()
        if waiting := self.host.humans_to_act():
            if beat := self._beat():
                return may_move and self._gather() and self._keep_time(waiting, beat)
            seat = self.hot_seat.pick(waiting)
            if may_move and (action := self.board.automatic_move(self.host.view(seat), seat)):
                return not self.host.saving and self._enqueue(partial(self.host.play, seat, action))
            self.opener.ask(seat)
        return False

    def _beat(self) -> Tick | None:
        """The clock, if one runs on the decision at hand. Such a decision has no offer to open."""
        return self.board.beat(self.host.view(None))

    def _keep_time(self, waiting: list[int], beat: Tick) -> bool:
        while not self.host.saving and (taken := self.live.take(waiting, beat)):
            if not self.host.refusal(*taken):
                return self._enqueue(partial(self.host.play, *taken))
        self.live.waiting = True
        return False

    def _enqueue(self, play: Callable[[], Played | None]) -> bool:
        before = self.host.snapshot()
        played = play()
        if played is None:
            return False
        if shorter := self.board.compacted(self.host.history):
            self.host.compact(*shorter)
        if self.skipping:
            self._stage.wake()
            self._catch_up()
        else:
            self.presenter.begin(before, played.moments, played.seat, played.remark)
            self.presenter.dwell = _REMARK_SECONDS if played.remark else 0
        return True

    def _may_show(self, moment: Moment[Any]) -> bool:
        """A human's secret waits until they have the screen, unless the board keeps it for later.

        A public event waits until everyone is looking.
        """
        event = moment.event
        if not isinstance(event, Secret):
            return isinstance(event, self.board.routine) or self._stays_private() or self._gather()
        if self.board.hands_over_each_secret or event.seat not in self.host.humans:
            return True
        self._changed()
        return self.hot_seat.turn_to(event.seat, moment.view)

    def _stays_private(self) -> bool:
        """Whether the human who has the screen has more to see or to decide there alone."""
        viewer, host = self.hot_seat.viewer, self.host
        if viewer is None or not self.hot_seat.others_away:
            return False
        deciding = viewer in host.humans_to_act() and self.opener.is_private(host.view, viewer)
        return deciding or self.presenter.has_secret_for(viewer)

    def _gather(self) -> bool:
        if self.hot_seat.others_away:
            self._changed()
        return self.hot_seat.gather()
