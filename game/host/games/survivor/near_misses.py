"""How long the humans have to rule on a near miss."""

import math
from collections.abc import Collection, Sequence

from game.host.timed_input import Tick
from game.rules.survivor.actions import Pass
from game.rules.survivor.challenges.appeal import Appeal, judges
from game.rules.survivor.challenges.race import time_limit
from game.rules.survivor.view import View

LAPSE, _NO_HURRY = Tick(5, Pass()), Tick(math.inf, Pass())
_ON_PHONES = Tick(8, Pass())
"""Most wrong guesses are no near miss, and nobody is at the screen to wave them on."""


def ruling_time(view: View, humans: Sequence[int], on_phones: Collection[int]) -> Tick | None:
    """How long the humans have for a near miss, if there is one. With the clock off there is no limit."""
    if set(humans).isdisjoint(still_judging(view)):
        return None
    if len(humans) > 1 and len(on_phones) == len(humans) and time_limit(view):
        return _ON_PHONES
    if view.options.spoken:
        return _NO_HURRY._replace(by_moves=True)
    return LAPSE if len(humans) == 1 and time_limit(view) else _NO_HURRY


def still_judging(view: View) -> Sequence[int]:
    """A seat that abstained while an AI held it has no say when its human takes it back."""
    task = next(iter(view.pending), None)
    return task.waiting(view) if isinstance(task, Appeal) else judges(view)
