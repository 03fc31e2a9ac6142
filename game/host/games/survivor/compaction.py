"""Shortening the record of a race.

Each human waits one tick at a time, since they might answer on any. Afterwards a run of such waits is the
same as one long wait, and a long game would otherwise save tens of thousands of them. Likewise, the pieces
of a stroke that arrive within one tick are the same as one piece.
"""

from collections.abc import Sequence
from dataclasses import replace

from game.core.match import Step
from game.rules.survivor.actions import Ink, Pass, Suggest, Wait
from game.rules.survivor.challenges.race import LONGEST_WAIT
from game.rules.survivor.events import AnswerRevealed, ClueRead, SketchingBegan, Ticked

_LONG_RACE = 240
"""In ticks. With no time limit, a race may be left running for hours."""


def compacted(history: Sequence[Step]) -> tuple[int, list[Step]] | None:
    """Where the latest race began and fewer steps for it, if the last step ended it or it is dragging on."""
    ticks = (event for event in history[-1].events if isinstance(event, Ticked))
    dragging_on = any(event.to // _LONG_RACE > event.start // _LONG_RACE for event in ticks)
    if not (dragging_on or _has(history[-1], AnswerRevealed, ClueRead)):
        return None
    start = len(history) - 1
    while start and not _has(history[start - 1], ClueRead, SketchingBegan, AnswerRevealed):
        start -= 1
    if not (start and _has(history[start - 1], ClueRead, SketchingBegan)):
        return None
    retold = _with_long_waits(_with_long_ink(history[start:]))
    return (start, retold) if start + len(retold) < len(history) else None


def _has(step: Step, *kinds: type) -> bool:
    return any(isinstance(event, kinds) for event in step.events)


def _with_long_ink(race: Sequence[Step]) -> list[Step]:
    """An artist waits on every tick, so ink that follows their own ink is of the same tick."""
    retold: list[Step] = []
    latest: dict[int, int] = {}
    """The place in `retold` of each seat's last step."""
    for step in race:
        place = latest.get(step.seat)
        match None if place is None else retold[place].action, step.action:
            case Ink(points, joined, nib), Ink(more, True) if points and place is not None:
                retold[place] = replace(retold[place], action=Ink(points + more, joined, nib))
            case _:
                latest[step.seat] = len(retold)
                retold.append(step)
    return retold


def _with_long_waits(race: Sequence[Step]) -> list[Step]:
    retold: list[Step] = []
    waiting: dict[int, tuple[int, int]] = {}
    """For each seat whose last step was a wait: its place in `retold`, and the tick that it began on."""
    tick, roused_until = 0, -1
    for step in race:
        place, since = waiting.pop(step.seat, (len(retold), tick))
        if not isinstance(step.action, Wait):
            retold.append(step)
            if isinstance(step.action, Pass | Suggest):
                roused_until = tick + 1  # These cut a tribe's waits short, so none may be run across them.
        elif place < len(retold) and tick > roused_until and tick - since + step.action.ticks <= LONGEST_WAIT:
            retold[place] = replace(retold[place], action=Wait(tick - since + step.action.ticks))
            waiting[step.seat] = place, since
        else:
            waiting[step.seat] = len(retold), tick
            retold.append(step)
        tick = next((event.to for event in step.events if isinstance(event, Ticked)), tick)
    return retold
