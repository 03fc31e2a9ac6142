"""The Health Check, and drawing Madness."""

from game.core.task_stack import Task, push
from game.rules.ravine.cards import draw_madness
from game.rules.ravine.events import MadnessDrawn
from game.rules.ravine.health import hurt, recover
from game.rules.ravine.madness.fits import throw_fit
from game.rules.ravine.state import Affliction, State

MAD_AT = 1
MOST_DRAWS_A_SEAT = 3
"""On average, in one Health Check. A pack's deck could otherwise pass one heart to and fro for ever."""


class HealthCheck(Task[State], frozen=True):
    """Everyone at one heart draws Madness, and so does anyone whom a fit brings there, even a second time."""

    drawn: tuple[int, ...] = ()
    """The seats that have drawn, and have not been healed since."""
    draws: int = 0

    def run(self, state: State) -> None:
        if not self.drawn:
            state.begin("health-check")
        mad = [seat for seat in state.living() if state.players[seat].hearts == MAD_AT]
        drawn = tuple(seat for seat in self.drawn if seat in mad)
        due = [seat for seat in mad if seat not in drawn]
        if due and self.draws < MOST_DRAWS_A_SEAT * len(state.players):
            push(state, HealthCheck((*drawn, due[0]), self.draws + 1))
            go_mad(state, due[0])


def go_mad(state: State, seat: int) -> None:
    key = draw_madness(state)
    if key is None:
        return
    card, affliction = state.content.madness[key], Affliction(key, state.night)
    state.players[seat].afflictions += (affliction,)
    state.madness_drawn += 1
    state.emit(MadnessDrawn(seat, key))
    hurt(state, seat, -state.missing_hearts(seat), key)  # The card may have lowered full health.
    if card.recovery == "at-once":
        push(state, FitPasses(seat, affliction))
    if card.effect:
        throw_fit(state, seat, key, card.effect)


class FitPasses(Task[State], frozen=True):
    seat: int
    affliction: Affliction

    def run(self, state: State) -> None:
        if state.players[self.seat].alive:
            recover(state, self.seat, (self.affliction,))
