"""Synthesises the occasional ambient sounds: birds, an owl, drips and thunder."""

import numpy as np
from numpy.random import Generator

from game.table.sound.synthesis import Wave, arch, drift, glide, in_room, layered, noise, struck, times

_HOOTS = ((0, 0.34, 1), (0.75, 0.14, 0.6), (0.97, 0.55, 0.9))
"""The start, length and strength of each."""


def _whistle(seconds: float, contour: tuple[float, ...]) -> Wave:
    """A nearly pure note that bends through these frequencies."""
    t = times(seconds)
    hertz = np.interp(t, np.linspace(0, seconds, len(contour)), contour)
    return (glide(hertz) + 0.06 * glide(2 * hertz)) * arch(seconds, 0.35)


def bird(random: Generator) -> Wave:
    """A few slow notes and then a trill, as a finch sings."""
    parts, at = [], 0.0
    for repeats, seconds in (
        (random.integers(2, 4), random.uniform(0.1, 0.17)),
        (random.integers(3, 8), 0.05),
    ):
        contour = random.uniform(2700, 3900) * random.permutation((0.78, 1, 1.25))
        for index in range(repeats):
            note = _whistle(seconds, tuple(contour * (1 - 0.012 * index)))
            parts.append((at, note * random.uniform(0.5, 1)))
            at += seconds * random.uniform(1.5, 1.7)
    return in_room(random, layered(*parts), 1.2, 0.9)


def owl(random: Generator) -> Wave:
    hertz = random.uniform(350, 410)
    contour = (hertz * 0.93, hertz * 1.02, hertz, hertz * 0.94)
    hoots = [
        (start, strength * _whistle(seconds, contour) * (1 + 0.12 * noise(random, seconds, 20, 120)))
        for start, seconds, strength in _HOOTS
    ]
    return in_room(random, layered(*hoots), 1.6, 0.7)


def drip(random: Generator) -> Wave:
    """The bubble that a drop makes rings higher as it rises."""
    t = times(0.12)
    bubble = glide(random.uniform(800, 1400) * (1 + 9 * t)) * struck(t, 0.0006, 0.014)
    return in_room(random, bubble, 1.4, 0.9)


def thunder(random: Generator, nearness: float = 0.15) -> Wave:
    """Sound from further along the bolt arrives later, with its highs lost on the way."""
    seconds = 6
    t, bands = times(seconds), []
    for low, high, attack, decay, strength in (
        (40, 170, 0.25, 1.7, 1),
        (130, 520, 0.08, 1, 0.7),
        (450, 3000, 0.012, 0.3, nearness),
    ):
        roll = (0.2 + drift(random, seconds, high / 60) ** 2) * struck(t, attack, decay)
        bands.append((0, strength * noise(random, seconds, low, high, wide=True) * roll))
    wave = layered(*bands)
    wave *= np.minimum(1, (seconds - t) / 2)
    return wave


def thunderclap(random: Generator) -> Wave:
    return thunder(random, nearness=0.8)
