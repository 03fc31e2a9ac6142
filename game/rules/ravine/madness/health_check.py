"""The Health Check, and drawing Madness."""

from game.core.task_stack import Task, push
from game.rules.ravine.cards import draw_madness
from game.rules.ravine.events import MadnessDrawn
from game.rules.ravine.health import hurt, recover
from game.rules.ravine.madness.fits import throw_fit
from game.rules.ravine.state import Affliction, State

MAD_AT = 1


class HealthCheck(Task[State], frozen=True):
    """Everyone at one heart draws Madness, once each, including those whom another's fit brings there."""

    drawn: tuple[int, ...] = ()

    def run(self, state: State) -> None:
        if not self.drawn:
            state.begin("health-check")
        for seat in state.living():
            if state.players[seat].hearts == MAD_AT and seat not in self.drawn:
                push(state, HealthCheck((*self.drawn, seat)))
                go_mad(state, seat)
                return


def go_mad(state: State, seat: int) -> None:
    key = draw_madness(state)
    if key is None:
        return
    card, affliction = state.content.madness[key], Affliction(key, state.night)
    state.players[seat].afflictions += (affliction,)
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
