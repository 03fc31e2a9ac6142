"""Synthesised instruments for the jingles. Notes are MIDI numbers: 62 is the D above middle C."""

import numpy as np
from numpy.random import Generator

from game.table.sound.synthesis import Wave, arch, burst, glide, layered, ring, struck, times

_BAR = ((1, 1, 1), (3.98, 0.25, 0.2), (9.2, 0.08, 0.05))
_BELL = ((0.5, 1, 0.5), (1, 0.8, 1), (1.003, 0.8, 0.4), (1.19, 0.6, 0.55), (1.5, 0.4, 0.25), (2, 0.4, 0.6))
_BELL_STRIKE = ((2.51, 0.2, 0.2), (3.01, 0.15, 0.22), (4.17, 0.08, 0.12), (5.43, 0.05, 0.06))
_GONG = (1, 1.012, 1.52, 2.03, 2.05, 2.71, 3.18, 3.93, 4.6, 5.45, 6.7, 8.1)
_SKIN = ((1, 1, 1), (1.59, 0.6, 0.6), (2.14, 0.45, 0.5), (2.65, 0.3, 0.35), (3.5, 0.2, 0.25))
_PLUCKED_AT = 0.22


def _hertz(note: float) -> float:
    return 440 * 2 ** ((note - 69) / 12)


def marimba(note: float, decay: float = 0.2) -> Wave:
    return ring(((_hertz(note) * ratio, decay * life, level) for ratio, life, level in _BAR), 0.002)


def string(note: float, decay: float = 0.4) -> Wave:
    """Plucked with the thumb. Stiffness sharpens the upper partials, and they die first."""
    modes = [
        (_hertz(note) * n * (1 + 1e-4 * n * n), decay / n**0.8, np.sin(np.pi * n * _PLUCKED_AT) / n**1.4)
        for n in range(1, 11)
    ]
    return ring(modes, 0.0015)


def bell(note: float, decay: float) -> Wave:
    modes = ((_hertz(note) * ratio, decay * life, level / 2) for ratio, life, level in _BELL + _BELL_STRIKE)
    return ring(modes, 0.002)


def gong(note: float, decay: float) -> Wave:
    """Its upper modes bloom after the blow."""
    modes = (
        ring([(_hertz(note) * ratio, decay / ratio**0.5, 0.5 / ratio**0.7)], 0.006 * ratio**1.7)
        for ratio in _GONG
    )
    return layered(*((0, mode) for mode in modes))


def drum(random: Generator, note: float, decay: float = 0.16) -> Wave:
    """The blow stretches the skin, so the pitch starts high and drops."""
    t = times(7 * decay)
    pitch = _hertz(note) * (1 + 0.35 * np.exp(-t / 0.025))
    modes = (level * glide(pitch * ratio) * struck(t, 0.0015, decay * life) for ratio, life, level in _SKIN)
    return layered(*((0, mode / 2) for mode in modes), (0, 0.2 * burst(random, 200, 1400, 0.014, 0.001)))


def bowed(note: float, seconds: float, peak: float = 0.3) -> Wave:
    """Two players, not quite in tune with each other."""
    phase = (2 * np.pi * _hertz(note) * times(seconds)).astype(np.float32)
    partials = [np.sin(phase * n * tuning + n) / n**1.6 for n in range(1, 7) for tuning in (0.998, 1.002)]
    wave: Wave = np.sum(partials, axis=0) * arch(seconds, peak) / 2
    return wave
