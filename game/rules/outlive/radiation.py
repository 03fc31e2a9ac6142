"""Night, step 3: the wave of radioactivity."""

from game.rules.outlive.effects import Blast, Filter
from game.rules.outlive.events import WaveStruck
from game.rules.outlive.powers import ready, suffered
from game.rules.outlive.shelter import ShelterStep, irradiate
from game.rules.outlive.state import State, Valley


def wave(valley: Valley, seat: int) -> int:
    """Tonight's wave, or before the first round that round's. A blast counts if it stood at nightfall."""
    strength = valley.content.hardship.waves[max(0, valley.round - 1)]
    for blast in suffered(valley, seat, Blast, valley.solved_tonight):
        strength *= blast.factor
    return strength


def shielding(valley: Valley, seat: int) -> int:
    blocks = valley.tribes[seat].airlock
    for _, air_filter in ready(valley, seat, Filter):
        blocks += air_filter.blocks
    return blocks


class BeforeWave(ShelterStep, frozen=True):
    def finish(self, state: State) -> None:
        strength = wave(state, self.seat)
        blocked = min(strength, shielding(state, self.seat))
        state.emit(WaveStruck(self.seat, strength, blocked))
        irradiate(state, self.seat, strength - blocked, "radiation")
