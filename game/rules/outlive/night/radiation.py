"""Night, step 3: the wave of radioactivity."""

from game.rules.outlive.components.powers import events_in_force, ready
from game.rules.outlive.components.shelter import ShelterStep, irradiate
from game.rules.outlive.effects import Blast, Filter
from game.rules.outlive.events import WaveStruck
from game.rules.outlive.state import PublicState, State


def wave(public: PublicState, seat: int) -> int:
    """Tonight's wave, or before the first round that round's. A blast counts if it stood at nightfall."""
    strength = public.content.hardship.waves[max(0, public.round - 1)]
    for blast in events_in_force(public, seat, Blast, public.solved_tonight):
        strength *= blast.factor
    return strength


def shielding(public: PublicState, seat: int) -> int:
    blocks = public.tribes[seat].airlock
    for _, air_filter in ready(public, seat, Filter):
        blocks += air_filter.blocks
    return blocks


class BeforeWave(ShelterStep, frozen=True):
    def finish(self, state: State) -> None:
        strength = wave(state, self.seat)
        blocked = min(strength, shielding(state, self.seat))
        state.emit(WaveStruck(self.seat, strength, blocked))
        irradiate(state, self.seat, strength - blocked, "radiation")
