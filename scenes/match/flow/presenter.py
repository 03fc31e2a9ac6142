"""Puts a decision's events on show one at a time, for a match and for a replay alike."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from pygame import FRect

from game.core.match import Moment, Step
from game.core.messages import Event, Secret
from game.table.nodes import Node
from game.table.stage import Stage
from scenes.match.board import Board, BoardContext
from scenes.match.overlays.log_panel import Log, Remark
from scenes.match.overlays.speech import Speech

Views = Callable[[int | None], Any]
"""One position, as any seat or an onlooker sees it."""


class Presenter:
    """Every method that changes what should be on screen calls `changed`."""

    def __init__(
        self, board: Board[Any], stage: Stage, log: Log, views: Views, changed: Callable[[], None]
    ) -> None:
        self.log = log
        self.views = views
        """The position that the table has reached, which may be behind the match."""
        self.speech = Speech()
        self.listeners: list[Callable[[Event, BoardContext[Any]], None]] = []
        """Each is told of an event that the viewer may know of, as it comes on show."""
        self.showing: Moment[Any] | None = None
        self.dwell = 0.0
        """The seconds left to whatever is on show."""
        self._board = board
        self._stage = stage
        self._changed = changed
        self._queue: deque[Moment[Any]] = deque()
        self._remarker: int | None = None

    @property
    def playing(self) -> bool:
        return bool(self._queue or self.showing)

    @property
    def upcoming(self) -> Moment[Any] | None:
        return self._queue[0] if self._queue else None

    def has_secret_for(self, seat: int) -> bool:
        """Whether an event that only `seat` may see is still to be shown."""
        return any(isinstance(each.event, Secret) and each.event.seat == seat for each in self._queue)

    def tick(self, seconds: float) -> None:
        self.dwell -= seconds * self._stage.speed
        if self.speech.tick(seconds * self._stage.speed) | self._board.update(seconds):
            self._changed()

    def begin(self, before: Views, moments: Iterable[Moment[Any]], seat: int, remark: str) -> None:
        """Line up the events of a decision by `seat`, after whatever it said."""
        self.views, self.dwell = before, 0
        self._queue.extend(moments)
        self._remarker = seat if remark else None
        if remark:
            self.log.add(Remark(seat, remark))
            self.speech.say(seat, remark)
        self._stage.wake()
        self._changed()

    def show_next(
        self, viewer: int | None, look: Callable[[FRect], BoardContext[Any]], logged_as: Event | None = None
    ) -> None:
        self.showing = self._queue.popleft()
        event, self.views = self.showing.event, self.showing.view
        if not isinstance(event, self._board.transient):
            self.log.add(logged_as or event)
        self.log.on_show = event
        self._stage.wake()
        self._changed()
        if event.visible_to(viewer):
            context = look(self._stage.bounds)
            self.dwell = self._board.animate(event, context)
            for tell in self.listeners:
                tell(event, context)
            said = self._board.voice(event, context.view)
            if said and (isinstance(event, Secret) or said[0] != self._remarker):
                self.speech.say(*said)

    def hurry(self) -> None:
        """Skip what is left of the event on show."""
        if self.dwell > 0:
            self.dwell = 0
            self._stage.settle()

    def rest(self) -> None:
        """Take down the event on show."""
        if self.showing:
            self.showing = self.log.on_show = None
            self._board.rest()
            self._changed()

    def cut_to(self, views: Views, history: Iterable[Step]) -> None:
        """Drop whatever is still to be shown, and show the position that `history` led to."""
        self.rest()
        self._queue.clear()
        self.views, self.dwell = views, 0
        self.speech.hush()
        self.log.rewrite(history)
        self._changed()

    def nodes(self, context: BoardContext[Any], viewer: int | None) -> Iterator[Node]:
        """What has been said and done, in bubbles and in the log."""
        chrome_layout = self._board.chrome_layout(context)
        yield from self.speech.nodes(
            context.seats, partial(self._board.speech_anchor, context), chrome_layout.answer_bar
        )
        yield from self.log.nodes(chrome_layout.log, context.bounds, context.seats, viewer)
