"""Paces a match: when the next event shows, when an AI seat moves, and when a human is asked."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.core.match import Moment
from game.core.messages import Action, Secret
from game.table.stage import Stage
from scenes.match.asking import Asker
from scenes.match.board import UNTIL_CLICKED, Board, Sight
from scenes.match.host import Host, Played
from scenes.match.live import Beat, Live
from scenes.match.log import Log
from scenes.match.presenter import Presenter

_OPENING_SECONDS = 0.9
_REMARK_SECONDS = 0.55


class Director:
    """Every method that changes what should be on screen calls `changed`."""

    def __init__(self, host: Host[Any], board: Board[Any], stage: Stage, changed: Callable[[], None]) -> None:
        self.host = host
        self.board = board
        self.log = Log(board.narrate)
        self.presenter = Presenter(board, stage, self.log, host.view, changed)
        self.asker = Asker(host, board, self._commit, changed)
        self.picker, self.hotseat = self.asker.picker, self.asker.hotseat
        self.live = Live()
        self.decisions: list[Action] = []
        """What the humans have chosen from offers at this sitting."""
        host.is_fleeting = board.is_fleeting
        board.seat(host.seats)
        self.skipping = False
        """Running on without animation, until the end or until a human is needed."""
        self.holding = False
        """The event on show stays there when its time is up."""
        self._last_actor = next(
            (step.seat for step in reversed(host.history) if step.by_human), self.hotseat.near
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
        return self.hotseat.near if self.picker.turn else self.host.machine_to_act()

    @property
    def timed(self) -> bool:
        """Whether a clock may be running for a human: a race's, or one that the board keeps on an offer."""
        return bool(self.host.humans_to_act() and self._beat()) or self.board.clock_running

    def sight(self, bounds: FRect) -> Sight[Any]:
        view = self.presenter.views(self.hotseat.viewer)
        events = partial(self.log.events, self.hotseat.viewer)
        return Sight(
            view, self.host.seats, self.hotseat.near, self.acting, bounds, self.picker, self.live, events
        )

    def update(self, seconds: float) -> None:
        presenter = self.presenter
        presenter.tick(seconds)
        self.live.tick(seconds)
        self.host.think()
        while presenter.dwell <= 0 and not (self.picker.turn or self.holding or self.hotseat.handing_over):
            presenter.rest()
            if moment := presenter.upcoming:
                if self._may_show(moment):
                    presenter.show_next(self.hotseat.viewer, self.sight)
            elif not self._next_turn(may_move=True):
                break

    def skip_to_end(self) -> None:
        self.skipping = True
        self._catch_up()

    def clear_table(self) -> None:
        """Show the match as it is, with no decision open and no one human's secrets among several."""
        self.hotseat.conceal(unless=())
        self._catch_up()

    def undo_refusal(self) -> str | None:
        if self._beat():
            return "Undo stops here: the clock is running."
        seat = self._undoer
        if self.hotseat.viewer is None:
            before = self.host.before_last_decision(seat)
            if before and self.asker.is_private(before, seat):
                return "Undo stops here: that was decided in private."
        return self.host.undo_refusal(seat)

    def undo(self) -> None:
        seat = self._undoer
        self.host.undo(seat)
        self._catch_up()
        if not self._beat():
            self.asker.ask(seat)

    def reseat(self, seat: int, kind: str) -> None:
        self.host.reseat(seat, kind)
        self.asker.reseat()
        self.board.seat(self.host.seats)
        self._catch_up()

    @property
    def _undoer(self) -> int:
        """The human who has the screen, or while all are looking the one who decided last."""
        return self._last_actor if self.hotseat.viewer is None else self.hotseat.viewer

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
        if self.hotseat.conceal(unless=self.host.humans_to_act()) or self.presenter.views != self.host.view:
            self.presenter.views = self.host.view
            self._changed()
        if self.host.machine_to_act() is not None:
            return may_move and self._enqueue(self.host.play_machine)
        if self.skipping:
            self.skipping = False
            self._changed()
        if waiting := self.host.humans_to_act():
            if beat := self._beat():
                return may_move and self._gather() and self._keep_time(waiting, beat)
            seat = self.hotseat.pick(waiting)
            if may_move and (action := self.board.formality(self.host.view(seat), seat)):
                return not self.host.saving and self._enqueue(partial(self.host.play, seat, action))
            self.asker.ask(seat)
        return False

    def _beat(self) -> Beat | None:
        """The clock, if one runs on the decision at hand. Such a decision has no offer to open."""
        return self.board.beat(self.host.view(None))

    def _keep_time(self, waiting: list[int], beat: Beat) -> bool:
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
        if shorter := self.board.abridged(self.host.history):
            self.host.abridge(*shorter)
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
        if self.board.discreet or event.seat not in self.host.humans:
            return True
        self._changed()
        return self.hotseat.turn_to(event.seat, moment.view)

    def _stays_private(self) -> bool:
        """Whether the human who has the screen has more to see or to decide there alone."""
        viewer, host = self.hotseat.viewer, self.host
        if viewer is None or not self.hotseat.others_away:
            return False
        deciding = viewer in host.humans_to_act() and self.asker.is_private(host.view, viewer)
        return deciding or self.presenter.has_secret_for(viewer)

    def _gather(self) -> bool:
        if self.hotseat.others_away:
            self._changed()
        return self.hotseat.gather()
