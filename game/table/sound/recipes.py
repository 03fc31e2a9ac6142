"""How each named sound is made and how loud it is, and the finishing that they all share."""

from collections.abc import Callable
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.random import Generator

from game.table.sound import ambient_calls, ambient_loops, jingles, piece_sounds
from game.table.sound.names import AmbientCall, AmbientLoop, Jingle, Name, PieceSound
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
    PieceSound.DEAL: Recipe(piece_sounds.deal, -29, 8),
    PieceSound.SLIDE: Recipe(piece_sounds.slide, -31, 8),
    PieceSound.FLIP: Recipe(piece_sounds.flip, -28, 6),
    PieceSound.PAT: Recipe(piece_sounds.pat, -28, 6),
    PieceSound.SHUFFLE: Recipe(piece_sounds.shuffle, -27, 2),
    PieceSound.TAP: Recipe(piece_sounds.tap, -26, 8),
    PieceSound.CLACK: Recipe(piece_sounds.clack, -29, 6),
    PieceSound.DIE: Recipe(piece_sounds.die, -25, 8),
    PieceSound.RIM: Recipe(piece_sounds.rim, -26, 4),
    Jingle.TURN: Recipe(jingles.turn, -27),
    Jingle.HURT: Recipe(jingles.hurt, -21, 3),
    Jingle.HEAL: Recipe(jingles.heal, -27),
    Jingle.CRAFT: Recipe(jingles.craft, -25, 2),
    Jingle.OMEN: Recipe(jingles.omen, -21),
    Jingle.DAWN: Recipe(jingles.dawn, -26),
    Jingle.KNELL: Recipe(jingles.knell, -22),
    Jingle.GEIGER: Recipe(jingles.geiger, -32, 3),
    Jingle.RIGHT: Recipe(jingles.right, -24),
    Jingle.WRONG: Recipe(jingles.wrong, -25),
    Jingle.GONG: Recipe(jingles.gong_strike, -22),
    Jingle.VOTE: Recipe(jingles.vote, -20, 2),
    Jingle.SNUFF: Recipe(jingles.snuff, -20),
    Jingle.THUNDERCLAP: Recipe(ambient_calls.thunderclap, -21),
    Jingle.HELICOPTER: Recipe(jingles.helicopter, -21),
    Jingle.WIN: Recipe(jingles.win, -19),
    Jingle.LOSS: Recipe(jingles.loss, -21),
    AmbientLoop.FIRE: Recipe(ambient_loops.fire, -28),
    AmbientLoop.RAIN: Recipe(ambient_loops.rain, -34),
    AmbientLoop.DOWNPOUR: Recipe(ambient_loops.downpour, -30),
    AmbientLoop.WIND: Recipe(ambient_loops.wind, -28),
    AmbientLoop.LEAVES: Recipe(ambient_loops.leaves, -34),
    AmbientLoop.CRICKETS: Recipe(ambient_loops.crickets, -35),
    AmbientLoop.SURF: Recipe(ambient_loops.surf, -28),
    AmbientLoop.HUM: Recipe(ambient_loops.hum, -28),
    AmbientLoop.HEIGHTS: Recipe(ambient_loops.heights, -32),
    AmbientCall.BIRD: Recipe(ambient_calls.bird, -32, 6),
    AmbientCall.OWL: Recipe(ambient_calls.owl, -31, 2),
    AmbientCall.DRIP: Recipe(ambient_calls.drip, -35, 4),
    AmbientCall.THUNDER: Recipe(ambient_calls.thunder, -20, 2),
}


def render(name: Name, take: int = 0) -> Wave:
    """One row for mono or two for stereo. The same name and take always give the same wave."""
    recipe = RECIPES[name]
    wave = np.atleast_2d(recipe.make(np.random.default_rng((crc32(name.name.encode()), take))))
    wave = wave - wave.mean(axis=1, keepdims=True) if isinstance(name, AmbientLoop) else _trimmed(wave)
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
