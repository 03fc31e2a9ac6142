"""How each named sound is made and how loud it is, and the finishing that they all share."""

from collections.abc import Callable
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.random import Generator

from game.table.sound import beds, foley, stings, strays
from game.table.sound.names import Bed, Foley, Name, Sting, Stray
from game.table.sound.synthesis import RATE, Wave, samples

CEILING = 0.45
"""No sound peaks higher, which leaves room for several at once."""
_MOMENT = 0.1
"""The ear sums a sound over about this many seconds."""
_TAIL = 0.002
"""A sound ends where it stays below this share of its peak."""
_FADE_IN, _FADE_OUT = 0.0003, 0.02


class Recipe(NamedTuple):
    make: Callable[[Generator], Wave]
    decibels: float
    """Its loudest moment, below full scale."""
    takes: int = 1
    """Versions that differ a little, so that repeats do not sound mechanical."""


RECIPES: dict[Name, Recipe] = {
    Foley.DEAL: Recipe(foley.deal, -29, 8),
    Foley.SLIDE: Recipe(foley.slide, -31, 8),
    Foley.FLIP: Recipe(foley.flip, -28, 6),
    Foley.PAT: Recipe(foley.pat, -28, 6),
    Foley.SHUFFLE: Recipe(foley.shuffle, -27, 2),
    Foley.TAP: Recipe(foley.tap, -26, 8),
    Foley.CLACK: Recipe(foley.clack, -29, 6),
    Foley.DIE: Recipe(foley.die, -25, 8),
    Foley.RIM: Recipe(foley.rim, -26, 4),
    Sting.TURN: Recipe(stings.turn, -27),
    Sting.HURT: Recipe(stings.hurt, -21, 3),
    Sting.HEAL: Recipe(stings.heal, -27),
    Sting.CRAFT: Recipe(stings.craft, -25, 2),
    Sting.OMEN: Recipe(stings.omen, -21),
    Sting.DAWN: Recipe(stings.dawn, -26),
    Sting.KNELL: Recipe(stings.knell, -22),
    Sting.GEIGER: Recipe(stings.geiger, -32, 3),
    Sting.RIGHT: Recipe(stings.right, -24),
    Sting.WRONG: Recipe(stings.wrong, -25),
    Sting.GONG: Recipe(stings.summons, -22),
    Sting.VOTE: Recipe(stings.vote, -20, 2),
    Sting.SNUFF: Recipe(stings.snuff, -20),
    Sting.THUNDERCLAP: Recipe(strays.thunderclap, -21),
    Sting.HELICOPTER: Recipe(stings.helicopter, -21),
    Sting.WIN: Recipe(stings.win, -19),
    Sting.LOSS: Recipe(stings.loss, -21),
    Bed.FIRE: Recipe(beds.fire, -28),
    Bed.RAIN: Recipe(beds.rain, -34),
    Bed.DOWNPOUR: Recipe(beds.downpour, -30),
    Bed.WIND: Recipe(beds.wind, -28),
    Bed.LEAVES: Recipe(beds.leaves, -34),
    Bed.CRICKETS: Recipe(beds.crickets, -35),
    Bed.SURF: Recipe(beds.surf, -28),
    Bed.HUM: Recipe(beds.hum, -28),
    Bed.HEIGHTS: Recipe(beds.heights, -32),
    Stray.BIRD: Recipe(strays.bird, -32, 6),
    Stray.OWL: Recipe(strays.owl, -31, 2),
    Stray.DRIP: Recipe(strays.drip, -35, 4),
    Stray.THUNDER: Recipe(strays.thunder, -20, 2),
}


def render(name: Name, take: int = 0) -> Wave:
    """One row for mono or two for stereo. The same name and take always give the same wave."""
    recipe = RECIPES[name]
    wave = np.atleast_2d(recipe.make(np.random.default_rng((crc32(name.name.encode()), take))))
    wave = wave - wave.mean(axis=1, keepdims=True) if isinstance(name, Bed) else _trimmed(wave)
    gain = min(10 ** (recipe.decibels / 20) / loudness(wave), CEILING / np.abs(wave).max())
    return np.asarray(wave * gain, np.float32)


def loudness(wave: Wave) -> float:
    """The root mean square of its loudest moment."""
    span = samples(_MOMENT)
    energy = np.cumsum(np.pad(np.mean(wave**2, axis=0), span), dtype=np.float64)
    return float(np.sqrt(np.max(energy[span:] - energy[:-span]) / span))


def _trimmed(wave: Wave) -> Wave:
    """Without its silent tail or any offset, and starting and ending at zero."""
    level = np.abs(wave).max(axis=0)
    length = np.flatnonzero(level > _TAIL * level.max())[-1] + samples(_FADE_OUT)
    wave = np.pad(wave, ((0, 0), (0, samples(_FADE_OUT))))[:, :length]
    t = np.arange(length) / RATE
    fade = np.minimum(1, np.minimum(t / _FADE_IN, t[::-1] / _FADE_OUT))
    wave = wave * fade
    hump = np.hanning(length)  # The offset is taken from the middle, so that the ends stay at zero.
    centred: Wave = wave - hump * wave.sum(axis=1, keepdims=True) / hump.sum()
    return centred
