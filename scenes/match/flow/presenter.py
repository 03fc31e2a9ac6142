"""Animates the events of a playback one at a time, for a match and for a replay alike."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from pygame import FRect

from game.core.messages import Event, Secret
from game.host.hosted_game import HostedGame
from game.host.log import LogLine
from game.host.playback import Playback
from game.table.nodes import Node
from game.table.stage import Stage
from scenes.match.board import Board, BoardContext
from scenes.match.overlays.log_panel import LogPanel
from scenes.match.overlays.speech import Speech


class Presenter:
    """Every method that changes what should be on screen calls `changed`."""

    def __init__(
        self,
        playback: Playback,
        game: HostedGame[Any],
        board: Board[Any],
        stage: Stage,
        changed: Callable[[], None],
    ) -> None:
        self.speech = Speech()
        self.listeners: list[Callable[[Event, BoardContext[Any]], None]] = []
        """Each is told of an event that the viewer may know of, as it comes on show."""
        self.seconds_left = 0.0
        """How much longer the current event is shown."""
        self._playback = playback
        self._game = game
        self._board = board
        self._stage = stage
        self._changed = changed
        self._log_panel = LogPanel()
        self._remarker: int | None = None

    def tick(self, seconds: float) -> None:
        self.seconds_left -= seconds * self._stage.speed
        if self.speech.tick(seconds * self._stage.speed) | self._board.update(seconds):
            self._changed()

    def begin(self, seat: int, remark: str, pause: float) -> None:
        """The events of a decision by `seat` have been added to the playback."""
        if not self._playback.showing:
            self.seconds_left = pause
        self._remarker = seat if remark else None
        if remark:
            self.speech.say(seat, remark)
        self._stage.wake()
        self._changed()

    def show_next(
        self, viewer: int | None, look: Callable[[FRect], BoardContext[Any]], logged_as: Event | None = None
    ) -> None:
        event = self._playback.show_next(logged_as)
        self._stage.wake()
        self._changed()
        if event.visible_to(viewer):
            context = look(self._stage.bounds)
            self.seconds_left = self._board.animate(event, context)
            for tell in self.listeners:
                tell(event, context)
            said = self._game.voice(event, context.view)
            if said and (isinstance(event, Secret) or said[0] != self._remarker):
                self.speech.say(*said)

    def hurry(self) -> None:
        """Skip what is left of the event on show."""
        if self.seconds_left > 0:
            self.seconds_left = 0
            self._stage.settle()

    def rest(self) -> None:
        """End the current event's animation."""
        if self._playback.showing:
            self._playback.finish_event()
            self._board.rest()
            self._changed()

    def reset(self) -> None:
        """The playback has jumped to another position."""
        self._board.rest()
        self.seconds_left = 0
        self.speech.clear()
        self._changed()

    def nodes(self, context: BoardContext[Any], log: Iterable[LogLine]) -> Iterator[Node]:
        """What has been said and done, in bubbles and in the log."""
        layout, anchor = self._board.chrome_layout(context), partial(self._board.speech_anchor, context)
        yield from self.speech.nodes(context.seats, anchor, layout.answer_bar)
        yield from self._log_panel.nodes(layout.log, context.bounds, context.seats, log)
