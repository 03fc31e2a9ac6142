"""Night, step 3: the wave of radioactivity."""

from game.rules.outlive.components.powers import events_in_force, ready
from game.rules.outlive.components.shelter import ShelterStep, irradiate
from game.rules.outlive.effects import Blast, Filter
from game.rules.outlive.events import WaveStruck
from game.rules.outlive.state import PublicState, State


def wave(public: PublicState, seat: int) -> int:
    """Tonight's wave, or before the first round that round's."""
    strength = public.content.hardship.waves[max(0, public.round - 1)]
    for blast in events_in_force(public, seat, Blast):
        strength *= blast.factor
    return strength


def shielding(public: PublicState, seat: int) -> int:
    blocks = public.tribes[seat].airlock
    for _, air_filter in ready(public, seat, Filter):
        blocks += air_filter.blocks
    return blocks


def blocked(public: PublicState, seat: int) -> int:
    """How much of the wave the shelter stops."""
    return min(wave(public, seat), shielding(public, seat))


class BeforeWave(ShelterStep, frozen=True):
    def finish(self, state: State) -> None:
        strength, stopped = wave(state, self.seat), blocked(state, self.seat)
        state.emit(WaveStruck(self.seat, strength, stopped))
        irradiate(state, self.seat, strength - stopped, "radiation")
