"""Paces a match: shows each event in turn, lets AI seats move, and opens a human's decision."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.core.match import Moment
from game.core.messages import Action, Event, Secret
from game.table.stage import Stage
from scenes.match.board import UNTIL_CLICKED, Board, Sight
from scenes.match.host import Host, Played
from scenes.match.hotseat import HotSeat
from scenes.match.live import Beat, Live
from scenes.match.log import Log, Remark
from scenes.match.picker import Picker, Turn
from scenes.match.speech import Speech

_OPENING_SECONDS = 0.9
_REMARK_SECONDS = 0.55


class Director:
    """Every method that changes what should be on screen calls `changed`."""

    def __init__(self, host: Host[Any], board: Board[Any], stage: Stage, changed: Callable[[], None]) -> None:
        self.host = host
        self.board = board
        self.picker = Picker()
        self.hotseat = HotSeat(host.humans)
        self.log = Log(board.narrate)
        self.speech = Speech()
        self.live = Live()
        self.audience: list[Callable[[Event, Sight[Any]], None]] = []
        """Each is told of an event that the viewer may know of, as it comes on show."""
        self.decisions: list[Action] = []
        """What the humans have chosen from offers at this sitting."""
        host.is_fleeting = board.is_fleeting
        board.seat(host.seats)
        self.skipping = False
        """Running on without animation, until the end or until a human is needed."""
        self.holding = False
        """The event on show stays there when its time is up."""
        self.showing: Moment[Any] | None = None
        self.last_actor = next(
            (step.seat for step in reversed(host.history) if step.by_human), self.hotseat.near
        )
        """Whom the undo button serves."""
        self._stage = stage
        self._changed = changed
        self._queue: deque[Moment[Any]] = deque()
        self._dwell = 0.0
        self._remarker: int | None = None
        self._peeker: int | None = None
        self._withholding = False
        """The open decision has more moves behind a hand-over."""
        self._view: Callable[[int | None], Any] = host.view
        self._catch_up()
        self._next_turn(may_move=False)
        if not self.picker.turn:
            self._dwell = _OPENING_SECONDS

    @property
    def playing(self) -> bool:
        """Whether events are still being shown."""
        return bool(self._queue or self.showing)

    @property
    def awaiting_click(self) -> bool:
        return self._dwell == UNTIL_CLICKED

    @property
    def lingering(self) -> bool:
        return self.holding and self._dwell <= 0

    @property
    def acting(self) -> int | None:
        if self.playing:
            return None
        return self.hotseat.near if self.picker.turn else self.host.machine_to_act()

    def sight(self, bounds: FRect) -> Sight[Any]:
        view = self._view(self.hotseat.viewer)
        events = partial(self.log.events, self.hotseat.viewer)
        return Sight(
            view, self.host.seats, self.hotseat.near, self.acting, bounds, self.picker, self.live, events
        )

    def update(self, seconds: float) -> None:
        if self.speech.tick(seconds * self._stage.speed):
            self._changed()
        if self.board.update(seconds):
            self._changed()
        self.live.tick(seconds)
        self.host.think()
        self._dwell -= seconds * self._stage.speed
        while self._dwell <= 0 and self.hotseat.awaited is None and not (self.picker.turn or self.holding):
            self._end_moment()
            if self._queue:
                self._show_next()
            elif not self._next_turn(may_move=True):
                break

    def hurry(self) -> None:
        """Skip what is left of the event on show."""
        if self._dwell > 0:
            self._dwell = 0
            self._stage.settle()

    def skip_to_end(self) -> None:
        self.skipping = True
        self._catch_up()

    def clear_table(self) -> None:
        """Show the match as it is, with no decision open and no one human's secrets among several."""
        self.hotseat.conceal(unless=())
        self._catch_up()

    def undo_refusal(self) -> str | None:
        if self.board.beat(self.host.view(None)):
            return "Undo stops here: the clock is running."
        return self.host.undo_refusal(self.last_actor)

    def undo(self) -> None:
        self.host.undo(self.last_actor)
        self._catch_up()
        self.switch_to(self.last_actor)

    def reseat(self, seat: int, kind: str) -> None:
        self.host.reseat(seat, kind)
        self.hotseat.seat(self.host.humans, self._knows_a_secret)
        self.board.seat(self.host.seats)
        self._catch_up()

    def switch_to(self, seat: int) -> None:
        """Open the decision of one of the humans who could act."""
        self.picker.close()
        self._changed()
        if seat not in self.host.humans_to_act():
            return
        private = seat == self._peeker or self.board.is_private(self.host.view(seat), seat)
        if self.hotseat.turn_to(seat, self.host.view, private=private, always=self.board.discreet):
            view = self.host.view(self.hotseat.viewer)
            watched = self.board.open_offer(view, seat) if self.hotseat.viewer is None else None
            self._withholding = watched is not None
            offer = (watched or self.board.offer(view, seat)).naming(self.host.seats)
            refusal = partial(self.host.refusal, seat)
            self.picker.open(Turn(offer, set(self.host.actions(seat)), refusal, partial(self._commit, seat)))

    @property
    def may_peek(self) -> bool:
        """Whether the human who is deciding has a secret, or a secret move, that is not on show."""
        if self.hotseat.viewer is not None:
            return False
        return self._withholding or self._knows_a_secret(self.hotseat.near)

    @property
    def peek_label(self) -> str:
        return "In private" if self._withholding else "Peek"

    def peek(self) -> None:
        """Show the deciding human their secrets, behind a hand-over, until they have decided."""
        self._peeker = self.hotseat.near
        self.switch_to(self._peeker)

    def _knows_a_secret(self, seat: int) -> bool:
        return bool(self.host.view(seat) != self.host.view(None))

    def _commit(self, seat: int, action: Action, then: Sequence[Action]) -> None:
        self._peeker = None
        self.last_actor = seat
        self.decisions.append(action)
        if self.board.discreet:
            self.hotseat.conceal(unless=())
        self._enqueue(partial(self.host.play, seat, self.board.fill_in(action), then=then))

    def _catch_up(self) -> None:
        """Drop whatever is still to be shown, and show the match as it is."""
        self._end_moment()
        self._queue.clear()
        self._dwell = 0
        self._view = self.host.view
        self.picker.close()
        self.speech.hush()
        self.live.restart()
        self.log.rewrite(self.host.history)
        self._changed()

    def _next_turn(self, *, may_move: bool) -> bool:
        """With nothing left to show, get the next decision under way. Returns whether one was taken."""
        self.live.waiting = False
        if self.hotseat.conceal(unless=self.host.humans_to_act()) or self._view != self.host.view:
            self._view = self.host.view
            self._changed()
        if self.host.machine_to_act() is not None:
            return may_move and self._enqueue(self.host.play_machine)
        if self.skipping:
            self.skipping = False
            self._changed()
        if waiting := self.host.humans_to_act():
            if beat := self.board.beat(self.host.view(None)):
                return may_move and self._keep_time(waiting, beat)
            self.switch_to(self.hotseat.pick(waiting))
        return False

    def _keep_time(self, waiting: list[int], beat: Beat) -> bool:
        while taken := self.live.take(waiting, beat):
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
        self._remarker = played.seat if played.remark else None
        self._stage.wake()
        if self.skipping:
            self._catch_up()
            return True
        self._view, self._dwell = before, 0
        self._queue.extend(played.moments)
        if played.remark:
            self.log.add(Remark(played.seat, played.remark))
            self.speech.say(played.seat, played.remark)
            self._dwell = _REMARK_SECONDS
        self._changed()
        return True

    def _show_next(self) -> None:
        moment = self._queue[0]
        event = moment.event
        self._changed()
        if isinstance(event, Secret) and not self._may_show(event, moment):
            return
        self.showing, self._view = self._queue.popleft(), moment.view
        if not isinstance(event, self.board.fleeting):
            self.log.add(event)
        self.log.on_show = event
        self._stage.wake()
        if event.visible_to(self.hotseat.viewer):
            sight = self.sight(self._stage.bounds)
            self._dwell = self.board.animate(event, sight)
            for tell in self.audience:
                tell(event, sight)
            said = self.board.voice(event, sight.view)
            if said and (isinstance(event, Secret) or said[0] != self._remarker):
                self.speech.say(*said)

    def _may_show(self, secret: Secret, moment: Moment[Any]) -> bool:
        """A human's secret waits until they have the screen, unless the board keeps it for later."""
        if self.board.discreet or secret.seat not in self.host.humans:
            return True
        return self.hotseat.turn_to(secret.seat, moment.view)

    def _end_moment(self) -> None:
        if self.showing:
            self.showing = self.log.on_show = None
            self.board.rest()
            self._changed()
