"""The window as the host's client: when the next event shows, when the host moves on, and who is asked."""

from collections.abc import Callable, Sequence
from typing import Any

from pygame import FRect

from game.core.match import Moment
from game.core.messages import Action, Secret
from game.host.host import Host
from game.host.seat import Connection, connect_all
from game.table.stage import Stage
from scenes.match.board import UNTIL_CLICKED, Board, BoardContext
from scenes.match.controls.timed_controls import TimedControls
from scenes.match.flow.decision_opener import DecisionOpener
from scenes.match.flow.presenter import Presenter

_OPENING_SECONDS = 0.9
_REMARK_SECONDS = 0.55


class MatchFlow:
    """Every method that changes what should be on screen calls `changed`."""

    def __init__(self, host: Host[Any], board: Board[Any], stage: Stage, changed: Callable[[], None]) -> None:
        self.host = host
        self.board = board
        self.connections = connect_all(host)
        self.presenter = Presenter(host.playback, host.game, board, stage, changed)
        self.opener = DecisionOpener(host, self.connections, board, self._submit, changed)
        self.picker, self.hot_seat = self.opener.picker, self.opener.hot_seat
        self.decisions: list[Action] = []
        """What the humans have chosen with the picker since the table was opened."""
        self.skipping = False
        """Running on without animation, until the end or until a human is needed."""
        self.holding = False
        """The event on show stays there when its time is up."""
        self._last_actor = next(
            (step.seat for step in reversed(host.history) if step.by_human), self.hot_seat.near
        )
        self._stage = stage
        self._changed = changed
        host.on_play.append(self._played)
        host.on_cut += [self.presenter.reset, self.picker.close]
        self._ask_a_human()
        if not self.picker.turn:
            self.presenter.seconds_left = _OPENING_SECONDS

    @property
    def on_screen(self) -> Connection:
        """The connection that the table is drawn from."""
        return self.connections[self.hot_seat.viewer]

    @property
    def playing(self) -> bool:
        """Whether events are still being shown."""
        return self.host.playback.playing

    @property
    def finished(self) -> bool:
        return not self.playing and self.host.outcome() is not None

    @property
    def awaiting_click(self) -> bool:
        return self.presenter.seconds_left == UNTIL_CLICKED

    @property
    def paused_on_event(self) -> bool:
        return self.holding and self.presenter.seconds_left <= 0

    @property
    def acting(self) -> int | None:
        if self.playing:
            return None
        if self.picker.turn:
            return self.hot_seat.near
        ai = self.host.ai_to_act()
        return next(iter(self.awaited_phones), None) if ai is None else ai

    @property
    def awaited_phones(self) -> list[int]:
        """The seats on phones that the table is waiting for, with no clock running."""
        host = self.host
        if not host.game.on_phones or self.playing or host.tick():
            return []
        return [seat for seat in host.humans_to_act() if seat in host.game.on_phones]

    @property
    def timed(self) -> bool:
        """Whether a clock may be running for a human at the screen: the host's, or the board's own."""
        return bool(self.waiting_at_screen and self.host.tick()) or self.board.clock_running

    @property
    def waiting_at_screen(self) -> list[int]:
        return [seat for seat in self.host.humans_to_act() if seat not in self.host.game.on_phones]

    def context(self, bounds: FRect) -> BoardContext[Any]:
        host, shown, near = self.host, self.on_screen, self.hot_seat.near
        timed = TimedControls(
            {seat: self.connections[seat] for seat in host.game.at_screen}, host.timed_input.stretch
        )
        return BoardContext(
            shown.view(),
            host.seats,
            near,
            self.acting,
            bounds,
            self.picker,
            timed,
            shown.events,
            on_phones=host.game.on_phones,
        )

    def update(self, seconds: float) -> None:
        host, presenter = self.host, self.presenter
        presenter.tick(seconds)
        if not self.hot_seat.others_away:
            host.timed_input.let_pass(seconds)
        host.think()
        while presenter.seconds_left <= 0 and not self._held_up:
            presenter.rest()
            if moment := host.playback.upcoming:
                if self._may_show(moment):
                    presenter.show_next(self.hot_seat.viewer, self.context)
            elif not self._move_on():
                break

    def skip_to_end(self) -> None:
        self.skipping = True
        self.host.cut()

    def clear_table(self) -> None:
        """Show the match as it is, with no decision open and no one human's secrets among several."""
        self.hot_seat.conceal(unless=())
        self.host.cut()

    def undo_refusal(self) -> str | None:
        undoer = self.connections[self._undoer]
        if undoer.seat in self.host.game.on_phones:
            return "Each phone has its own Undo."
        if self.hot_seat.viewer is None and undoer.last_decided_in_private:
            return "Undo stops here: that was decided in private."
        return undoer.undo_refusal()

    def undo(self) -> None:
        seat = self._undoer
        self.connections[seat].undo()
        self.opener.ask(seat)

    def concede(self) -> None:
        self.host.concede()
        self.hot_seat.seat(self.host.game.at_screen, watched=bool(self.host.game.on_phones))
        self.hot_seat.confirm()  # Nobody is handed the screen any more.

    def reseat(self, seat: int, kind: str) -> None:
        self.host.reseat(seat, kind)
        self.follow_seats()

    def follow_seats(self) -> None:
        """A seat has changed hands, or has moved between the screen and a phone."""
        self.picker.close()
        self.opener.reseat()
        self._changed()

    @property
    def _held_up(self) -> bool:
        """A clock, and seats on phones, go on while a decision is open at the screen."""
        turn = self.picker.turn
        deciding = turn and not (turn.decision.timed or self.host.game.on_phones)
        return bool(deciding or self.holding or self.hot_seat.handing_over)

    @property
    def _clock_is_for_all(self) -> bool:
        """Whether a clock is running, and nobody has the screen for a move on it in private."""
        tick = self.host.tick()
        return tick is not None and not (tick.by_moves and self.hot_seat.viewer is not None)

    @property
    def _undoer(self) -> int:
        """The human who has the screen, or while all are looking the one who decided last."""
        return self._last_actor if self.hot_seat.viewer is None else self.hot_seat.viewer

    def _submit(self, seat: int, decision_id: int, action: Action, then: Sequence[Action]) -> None:
        if not self.connections[seat].submit(decision_id, self.board.fill_in(action), then):
            self._last_actor = seat
            self.decisions.append(action)

    def _played(self, seat: int, remark: str) -> None:
        self.opener.close_if_passed()
        if self.skipping:
            self._stage.wake()
            self.host.cut()
        else:
            self.presenter.begin(seat, remark, _REMARK_SECONDS if remark else 0)

    def _move_on(self) -> bool:
        """With nothing left to show, get the next decision under way. Returns whether one was taken."""
        host = self.host
        if self.hot_seat.conceal(unless=host.humans_to_act()) or not host.caught_up:
            host.catch_up()
            self._changed()
        if self.skipping and host.ai_to_act() is None:
            self.skipping = False
            self._changed()
        if self.hot_seat.others_away and self._clock_is_for_all and not self._gather():
            return False
        if host.advance():
            return True
        self._ask_a_human()
        return False

    def _ask_a_human(self) -> None:
        host = self.host
        if self.picker.turn or host.ai_to_act() is not None:
            return
        waiting, tick = self.waiting_at_screen, host.tick()
        if waiting and (tick is None or (tick.by_moves and not host.timed_input.has_queued(waiting))):
            near = self.hot_seat.near
            goes_on = (
                host.game.hands_over_each_secret and near in waiting
            )  # Whoever has rolled answers first.
            self.opener.ask(near if goes_on else self.hot_seat.pick(waiting))

    def _may_show(self, moment: Moment[Any]) -> bool:
        """A human's secret waits until they have the screen, unless the game keeps it for later.

        A public event waits until everyone is looking.
        """
        event, game = moment.event, self.host.game
        if not isinstance(event, Secret):
            return isinstance(event, game.routine) or self._stays_private() or self._gather()
        if game.hands_over_each_secret or event.seat not in game.at_screen:
            return True
        self._changed()
        return self.hot_seat.turn_to(event.seat, private=moment.view(event.seat) != moment.view(None))

    def _stays_private(self) -> bool:
        """Whether the human who has the screen has more to see or to decide there alone."""
        viewer = self.hot_seat.viewer
        if viewer is None or not self.hot_seat.others_away:
            return False
        return self.on_screen.must_decide_in_private or self.host.playback.has_secret_for(viewer)

    def _gather(self) -> bool:
        if self.hot_seat.others_away:
            self.picker.close()
            self._changed()
        return self.hot_seat.gather()
