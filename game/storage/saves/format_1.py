"""Converting a match that was saved in format 1, which gave the Horde's reasons as English sentences."""

import dataclasses
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from game.core.match import Match, Step
from game.core.messages import Event
from game.rules.outlive.events import EntryChosen, EntrySkipped, HordeCardDrawn
from game.rules.outlive.horde.facts import Motive, Obstacle


def add_horde_reasons(match: Match[Any, Any]) -> None:
    """The sentences were not always true, so they are not read. Each Horde turn is played again instead."""
    if not any(isinstance(event, HordeCardDrawn) for step in match.steps for event in step.events):
        return
    obstacles: tuple[tuple[Obstacle, ...], ...] = ()
    motive: Motive | None = None
    for number, step in enumerate(match.steps):
        events = _with_reasons(match, match.states[number], step)
        match.steps[number] = dataclasses.replace(step, events=tuple(events))
        for event in events:
            match event:
                case HordeCardDrawn():
                    obstacles, motive = (), None
                case EntrySkipped():
                    obstacles += (event.obstacles,)
                case EntryChosen():
                    motive = event.motive
        after = match.states[number + 1]
        after.obstacles, after.motive = obstacles, motive


def _with_reasons(match: Match[Any, Any], before: Any, step: Step) -> Sequence[Event]:
    """A step that today's rules play differently keeps its recorded events, and gives no reasons."""
    has_reasons = any(isinstance(event, EntrySkipped | EntryChosen) for event in step.events)
    if not has_reasons or match.rules.refusal(before, step.seat, step.action):
        return step.events
    events = match.rules.apply(before.copy(), step.seat, step.action)
    return events if tuple(map(_without_reason, events)) == step.events else step.events


def _without_reason(event: Event) -> Event:
    if isinstance(event, EntrySkipped):
        return replace(event, obstacles=())
    return replace(event, motive=None) if isinstance(event, EntryChosen) else event
