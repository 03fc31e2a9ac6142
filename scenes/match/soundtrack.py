"""What a match sounds like."""

from dataclasses import dataclass
from typing import Any

from game.core.messages import Event
from game.table.sound.speaker import Speaker
from scenes.match.board import Sight


@dataclass(frozen=True)
class Soundscape:
    """A game's own sounds."""


class Soundtrack:
    def __init__(self, speaker: Speaker, soundscape: Soundscape) -> None:
        pass

    def show(self, event: Event, sight: Sight[Any]) -> None:
        """An event that the viewer may know of has come on show."""

    def follow(self, sight: Sight[Any]) -> None:
        """The table is being composed."""

    def close(self) -> None:
        pass
