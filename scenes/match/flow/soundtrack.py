"""Plays a match's jingles and ambience. The stage plays the sounds of pieces, fire and weather."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from game.core.messages import Event
from game.core.outcome import Outcome
from game.table.sound.names import Ambience, Effect, Jingle
from game.table.sound.speaker import Speaker
from scenes.match.board import BoardContext

_LONG_WAIT = 4.0
"""Seconds without a decision, after which a player's eyes may have wandered."""


@dataclass(frozen=True)
class Soundscape:
    """A game's own sounds. The whole room hears them, so they must follow only from what is public."""

    ambience: Callable[[Any], Ambience]
    """For a view."""
    effect: Callable[[Event, Any], Effect | None]
    """For an event, and the view after it."""


class Soundtrack:
    def __init__(self, speaker: Speaker, soundscape: Soundscape) -> None:
        self._speaker = speaker
        self._soundscape = soundscape
        self._waiting_since: float | None = None
        self._concluded = False

    def show(self, event: Event, context: BoardContext[Any]) -> None:
        """An event that the viewer may know of has come on show."""
        if event.visible_to(None) and (effect := self._soundscape.effect(event, context.view)):
            self._speaker.play(effect)

    def follow(self, context: BoardContext[Any]) -> None:
        """The table is being composed."""
        self._speaker.set_ambience(Soundtrack, self._soundscape.ambience(context.view))
        now, since = self._speaker.clock, self._waiting_since
        if context.picker.turn:
            self._waiting_since = None
            if since is not None and now - since >= _LONG_WAIT:
                self._speaker.play(Jingle.TURN)
        elif since is None:
            self._waiting_since = now

    def conclude(self, outcome: Outcome, humans: Iterable[int]) -> None:
        """The results are on show. With no human at the table, any seat's win is cheered."""
        if not self._concluded:
            self._concluded = True
            seats = range(len(outcome.scores) - len(outcome.automata))
            won = any(seat in outcome.winners for seat in list(humans) or seats)
            self._speaker.play(Jingle.WIN if won else Jingle.LOSS)

    def close(self) -> None:
        self._speaker.set_ambience(Soundtrack, {})
