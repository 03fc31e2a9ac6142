"""The previews of one view. Each runs the rules on a trial, so it is kept for as long as the view lasts."""

from functools import cache, cached_property, partial

from game.host.games.outlive.night_forecast import horde_night_text, readings
from game.host.games.outlive.offers.routine import routine_night
from game.rules.outlive.previews.horde import CardPreview, card_previews, draws_again_today
from game.rules.outlive.previews.pressure import Risk, risk_of_move
from game.rules.outlive.previews.trials import trial_state
from game.rules.outlive.state import State
from game.rules.outlive.view import View


class Previews:
    def __init__(self, view: View) -> None:
        self.view = view
        self.readings = cache(partial(readings, view))
        self.routine_night = cache(partial(routine_night, view))
        self._risks: dict[tuple[int, int, str], Risk | None] = {}

    @cached_property
    def horde_cards(self) -> list[CardPreview]:
        """Empty if the Horde draws no more today."""
        return card_previews(self._state) if draws_again_today(self.view) else []

    @cached_property
    def horde_night(self) -> str:
        return horde_night_text(self.view)

    def risk_of_move(self, seat: int, hero: int, location: str) -> Risk | None:
        if (seat, hero, location) not in self._risks:
            self._risks[seat, hero, location] = risk_of_move(self._state, seat, hero, location)
        return self._risks[seat, hero, location]

    @cached_property
    def _state(self) -> State:
        return trial_state(self.view)
