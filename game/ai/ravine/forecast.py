"""What a seat expects of the nights to come."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from game.rules.ravine.content import NightCard
from game.rules.ravine.setup import RESCUE_WINDOW, ordinary_nights
from game.rules.ravine.view import View, unseen_nights

ASSUMED_NIGHTS = 6.0
"""The nights ahead that a player plans for when they are not counting, until the pile is nearly gone."""

Odds = Sequence[tuple[NightCard, float]]
"""Night cards and their chances. What is missing from a total of 1 is the chance of The Rescue."""


class Forecast:
    """Everyone knows what the Night deck holds and heeds a vision. Only some count what has gone."""

    def __init__(self, view: View, *, counted: bool) -> None:
        self._view = view
        self._counted = counted

    @property
    def foreseen(self) -> bool:
        return bool(self._view.vision)

    @cached_property
    def nights_ahead(self) -> float:
        """How many more nights there are to live through before The Rescue, on average."""
        view = self._view
        if view.content.rescue in view.vision:
            return view.vision.index(view.content.rescue)
        if not self._counted and view.nights_left > RESCUE_WINDOW:
            return ASSUMED_NIGHTS
        window = min(RESCUE_WINDOW, view.nights_left - len(view.vision))
        return view.nights_left - (window + 1) / 2

    @cached_property
    def any_night(self) -> Odds:
        """A night that is neither foreseen nor The Rescue."""
        view = self._view
        cards = unseen_nights(view) if self._counted else ordinary_nights(view.content, view.options)
        return self._odds(cards, 1.0)

    @cached_property
    def next_night(self) -> Odds:
        view = self._view
        if view.vision:
            return [] if view.vision[0] == view.content.rescue else self._odds(view.vision[:1], 1.0)
        if self._counted and view.nights_left <= RESCUE_WINDOW:
            return self._odds(unseen_nights(view), 1 - 1 / view.nights_left)
        return self.any_night

    def _odds(self, cards: Sequence[str], total: float) -> Odds:
        night = self._view.content.night
        return [(night[key], total * copies / len(cards)) for key, copies in Counter(cards).items()]
