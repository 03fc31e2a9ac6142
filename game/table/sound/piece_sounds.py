"""Synthesises the sounds of cards, wooden tokens and a die on a wooden table."""

import numpy as np
from numpy.random import Generator

from game.table.sound.synthesis import Mode, Wave, arch, burst, layered, noise, ring

_TABLE = ((148, 0.022, 0.7), (236, 0.018, 1), (371, 0.014, 0.8), (562, 0.011, 0.6), (815, 0.008, 0.4))
_TOKEN = ((1180, 0.008, 1), (2040, 0.006, 0.7), (2760, 0.004, 0.5), (4570, 0.0025, 0.25))
_DIE = ((1900, 0.006, 0.8), (2870, 0.005, 1), (4150, 0.0035, 0.6), (6100, 0.002, 0.3))
_RIFFLED = 38


def _hit(random: Generator, body: tuple[Mode, ...], pitch: float = 1, attack: float = 0.0003) -> Wave:
    """Each blow falls on another spot, which stirs the same modes in other proportions."""
    pitch *= random.uniform(0.95, 1.05)
    modes = [(hertz * pitch, decay, strength * random.uniform(0.45, 1)) for hertz, decay, strength in body]
    return ring(modes, attack)


def _rub(random: Generator, seconds: float, low: float, high: float, peak: float) -> Wave:
    """Paper dragged over a grain, which makes the hiss flutter."""
    seconds, pitch = round(seconds * random.uniform(0.85, 1.15), 2), random.uniform(0.88, 1.12)
    grain = 1 + 0.25 * noise(random, seconds, 40, 220)
    return noise(random, seconds, low * pitch, high * pitch) * grain * arch(seconds, peak)


def _snap(random: Generator) -> Wave:
    """The edge of a bent card let go."""
    pitch = random.uniform(0.8, 1.2)
    return layered(
        (0, burst(random, 1700 * pitch, 6500 * pitch, 0.004)), (0, 0.5 * burst(random, 400, 1300, 0.008))
    )


def slide(random: Generator) -> Wave:
    return layered((0, _rub(random, 0.26, 1100, 5200, 0.3)), (0, 0.45 * _rub(random, 0.22, 300, 1000, 0.35)))


def deal(random: Generator) -> Wave:
    leaves = random.uniform(0.045, 0.06)
    return layered(
        (0, 0.5 * _rub(random, 0.08, 1600, 6500, 0.7)),
        (leaves, 1.3 * _snap(random)),
        (leaves, 0.22 * _rub(random, 0.15, 600, 3000, 0.15)),
    )


def pat(random: Generator) -> Wave:
    """The air under a flat card softens its fall."""
    return layered(
        (0, burst(random, 160, 800, 0.014, 0.002)),
        (0.003, 0.5 * burst(random, 1200, 4500, 0.006, 0.001)),
        (0.002, 0.4 * _hit(random, _TABLE, attack=0.002)),
    )


def flip(random: Generator) -> Wave:
    over = random.uniform(0.15, 0.18)
    return layered(
        (0, 0.35 * _snap(random)),
        (0.01, 0.26 * _rub(random, 0.17, 500, 2800, 0.65)),
        (over, _snap(random)),
        (over + 0.008, 0.7 * pat(random)),
    )


def shuffle(random: Generator) -> Wave:
    """A riffle that gathers pace, the halves pushed together, and the deck knocked square."""
    progress = np.linspace(0, 1, _RIFFLED)
    starts = 0.46 * progress**0.8 + random.uniform(0, 0.006, _RIFFLED)
    weights = (0.35 + 0.65 * np.sin(np.pi * progress)) * random.uniform(0.5, 1, _RIFFLED)
    return layered(
        *((start, weight * _snap(random)) for start, weight in zip(starts, weights, strict=True)),
        (0.47, 0.3 * slide(random)),
        (0.74, pat(random)),
        (0.85, 0.7 * pat(random)),
    )


def tap(random: Generator) -> Wave:
    """One edge touches first, and the other a moment later."""
    return layered(
        (0, 0.7 * _hit(random, _TABLE, attack=0.0008)),
        (0, 0.8 * _hit(random, _TOKEN)),
        (0, 0.35 * burst(random, 700, 5000, 0.003)),
        (random.uniform(0.012, 0.028), 0.25 * _hit(random, _TOKEN)),
    )


def clack(random: Generator) -> Wave:
    return layered(
        (0, _hit(random, _TOKEN, 1.25)),
        (0, _hit(random, _TOKEN, 1.5)),
        (0, 0.5 * burst(random, 1500, 7000, 0.002)),
    )


def die(random: Generator) -> Wave:
    """A corner strikes, and the cube trips over it."""
    trip = random.uniform(0.025, 0.045)
    return layered(
        (0, 0.7 * _hit(random, _TABLE, 1.1)),
        (0, _hit(random, _DIE)),
        (0, 0.45 * burst(random, 1000, 7000, 0.0025)),
        (trip, 0.35 * _hit(random, _DIE)),
        (trip, 0.2 * _hit(random, _TABLE, 1.1)),
    )


def rim(random: Generator) -> Wave:
    return layered(
        (0, _hit(random, _TABLE, 1.35, 0.001)),
        (0, 0.3 * _hit(random, _TOKEN, attack=0.001)),
        (0, 0.3 * burst(random, 300, 2000, 0.005)),
    )
