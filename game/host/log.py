"""The record of what has been shown so far."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from game.core.letters import isolated
from game.core.match import Step
from game.core.messages import Event
from game.core.seats import Seat, with_names
from game.host.narration import Line


class Remark(NamedTuple):
    seat: int
    text: str


class LogLine(NamedTuple):
    """A line as it is read, with names filled in."""

    text: str
    heading: bool = False
    speaker: int | None = None
    """Set for what an AI seat said."""
    icon: str = ""


class Log:
    def __init__(self) -> None:
        self._entries: list[Event | Remark] = []
        self.on_show: Event | None = None

    def add(self, entry: Event | Remark) -> None:
        self._entries.append(entry)

    def rewrite(self, steps: Iterable[Step]) -> None:
        self._entries = []
        for step in steps:
            self._entries += [Remark(step.seat, step.remark)] if step.remark else []
            self._entries += step.events

    def since(self, steps: Iterable[Step]) -> "Log":
        """The events that were shown after the last event of `steps`."""
        theirs, later = {id(event) for step in steps for event in step.events}, Log()
        newest_first = takewhile(lambda entry: id(entry) not in theirs, reversed(self._entries))
        later._entries = [entry for entry in reversed([*newest_first]) if isinstance(entry, Event)]
        later.on_show = self.on_show
        return later

    def events(self, viewer: int | None) -> list[Event]:
        return [entry for entry in self._entries if isinstance(entry, Event) and entry.visible_to(viewer)]

    def lines(
        self, viewer: int | None, seats: Sequence[Seat], narrate: Callable[[Event], Line | None]
    ) -> Iterator[LogLine]:
        """What `viewer` may read, the newest first."""
        for entry in reversed(self._entries):
            if isinstance(entry, Remark):
                said = f"{isolated(seats[entry.seat].name)}: “{with_names(entry.text, seats)}”"
                yield LogLine(said, speaker=entry.seat)
                continue
            line = narrate(entry) if entry.visible_to(viewer) else None
            if line and not (line.spoiler and entry is self.on_show):
                yield LogLine(with_names(line.text, seats), line.heading, icon=line.icon)
