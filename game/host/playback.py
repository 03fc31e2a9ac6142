"""How far the screens have got through a match's events. The match itself may be ahead."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Any

from game.core.match import Moment, Step
from game.core.messages import Event, Secret
from game.host.log import Log, Remark

Views = Callable[[int | None], Any]
"""One position, as any seat or an onlooker sees it."""


class Playback:
    """The client that animates sets the pace, by calling `show_next`. All others follow it."""

    def __init__(self, views: Views, unlogged: tuple[type, ...]) -> None:
        self.views = views
        """The position that has been reached."""
        self.log = Log()
        self.showing: Moment[Any] | None = None
        self.listeners: list[Callable[[Moment[Any]], None]] = []
        """Each is told of every event as it comes on show."""
        self.changes = 0
        """Goes up whenever the log may read differently."""
        self._unlogged = unlogged
        self._queue: deque[Moment[Any]] = deque()

    @property
    def playing(self) -> bool:
        return bool(self._queue or self.showing)

    @property
    def upcoming(self) -> Moment[Any] | None:
        return self._queue[0] if self._queue else None

    @property
    def unshown(self) -> Iterable[Moment[Any]]:
        return self._queue

    def has_secret_for(self, seat: int) -> bool:
        """Whether an event that only `seat` may see is still to be shown."""
        return any(isinstance(each.event, Secret) and each.event.seat == seat for each in self._queue)

    def add(self, before: Views, moments: Iterable[Moment[Any]], seat: int, remark: str) -> None:
        """Line up the events of a decision by `seat`, after whatever it said."""
        if not self.playing:
            self.views = before
        self._queue.extend(moments)
        if remark:
            self.log.add(Remark(seat, remark))
            self.changes += 1

    def show_next(self, logged_as: Event | None = None) -> Event:
        moment = self.showing = self._queue.popleft()
        self.views, self.log.on_show = moment.view, moment.event
        if not isinstance(moment.event, self._unlogged):
            self.log.add(logged_as or moment.event)
            self.changes += 1
        for tell in self.listeners:
            tell(moment)
        return moment.event

    def finish_event(self) -> None:
        self.changes += self.showing is not None and not isinstance(self.showing.event, self._unlogged)
        self.showing = self.log.on_show = None

    def cut_to(self, views: Views, history: Iterable[Step]) -> None:
        """Drop whatever is still to be shown, and go to the position that `history` led to."""
        self.finish_event()
        self._queue.clear()
        self.views = views
        self.log.rewrite(history)
        self.changes += 1
