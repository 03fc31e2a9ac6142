"""What sounds are made from: bands of noise, damped modes, envelopes and a room.

A wave's last axis is time. One with two rows is stereo. Noise, drift and grains all join up end to start,
so anything made only of them loops without a seam.
"""

import math
from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

RATE = 48_000
Wave = NDArray[np.floating[Any]]
Mode = tuple[float, float, float]
"""One way that a body rings: its frequency, the seconds it takes to fall to a third, and its strength."""

_SKIRT = 6
"""A band falls by three times this many decibels an octave."""
_INAUDIBLE = 7
"""The time constants after which a decay is 60 dB down."""
_DRIFT_STEP = 100


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def times(seconds: float) -> Wave:
    return np.arange(samples(seconds)) / RATE


def _passband(hertz: Wave, low: float, high: float) -> Wave:
    hertz = np.maximum(hertz, 1)
    loss: Wave = (1 + (low / hertz) ** _SKIRT) * (1 + (hertz / high) ** _SKIRT)
    return loss**-0.5


def noise(random: Generator, seconds: float, low: float, high: float, *, wide: bool = False) -> Wave:
    """Pink noise between two frequencies, at unit power. Wide noise differs from ear to ear."""
    length = samples(seconds)
    hertz = np.arange(1, min(length // 2, round(6 * high * seconds)), dtype=np.float32) / seconds
    strength = _passband(hertz, low, high) / np.sqrt(hertz)
    wave = np.empty((2 if wide else 1, length), np.float32)
    for ear in wave:  # One at a time, since a long loop's spectrum is many megabytes.
        spectrum = np.zeros(len(hertz) + 1, np.complex64)
        random.standard_normal(dtype=np.float32, out=spectrum[1:].view(np.float32))
        spectrum[1:] *= strength
        ear[:] = np.fft.irfft(spectrum, length)
    wave /= math.sqrt(np.vdot(wave, wave) / wave.size)
    return wave if wide else wave[0]


def drift(random: Generator, seconds: float, hertz: float) -> Wave:
    """A smooth wandering between 0 and 1, no faster than `hertz`."""
    length, turns = samples(seconds), max(2, round(hertz * seconds))
    spectrum = np.exp(2j * np.pi * random.random(turns + 1)) / np.sqrt(np.arange(turns + 1) + 1)
    coarse = np.fft.irfft(spectrum, length // _DRIFT_STEP)
    coarse = np.append(coarse, coarse[0])
    wave = np.interp(np.arange(length), np.linspace(0, length, len(coarse)), coarse - coarse.min())
    return np.asarray(wave / np.ptp(coarse), np.float32)


def struck(t: Wave, attack: float, decay: float) -> Wave:
    """The envelope of a blow."""
    envelope: Wave = (1 - np.exp(-t / attack)) * np.exp(-t / decay)
    return envelope


def arch(seconds: float, peak: float = 0.5) -> Wave:
    """The envelope of a stroke: from nothing to 1, at `peak` of the way, and back to nothing."""
    progress = np.linspace(0, 1, samples(seconds))
    return np.sin(np.interp(progress, (0, peak, 1), (0, np.pi / 2, np.pi))) ** 2


def burst(random: Generator, low: float, high: float, decay: float, attack: float = 0.0004) -> Wave:
    seconds = round(_INAUDIBLE * decay + 0.02, 2)
    return noise(random, seconds, low, high) * struck(times(seconds), attack, decay)


def ring(modes: Iterable[Mode], attack: float = 0.0004) -> Wave:
    """A struck body. A softer beater has a longer attack."""
    parts = []
    for hertz, decay, strength in modes:
        t = times(_INAUDIBLE * decay)
        parts.append((0, strength * np.sin(2 * np.pi * hertz * t) * struck(t, attack, decay)))
    return layered(*parts)


def glide(hertz: Wave) -> Wave:
    """A pure tone that follows a frequency given for each sample."""
    phase: Wave = 2 * np.pi * np.cumsum(hertz) / RATE
    return np.sin(phase)


def layered(*parts: tuple[float, Wave]) -> Wave:
    """Waves added together, each starting at its own second."""
    length = max(samples(start) + wave.shape[-1] for start, wave in parts)
    whole = np.zeros((*np.broadcast_shapes(*(wave.shape[:-1] for _, wave in parts)), length), np.float32)
    for start, wave in parts:
        whole[..., samples(start) : samples(start) + wave.shape[-1]] += wave
    return whole


def scattered(random: Generator, seconds: float, grains: Wave, starts: Wave) -> Wave:
    """A stereo loop with each row of `grains` at its second in `starts`, somewhere between the ears."""
    length = samples(seconds)
    places = ((starts * RATE).astype(int)[:, None] + np.arange(grains.shape[1])).ravel() % length
    turn = random.uniform(0.25, np.pi / 2 - 0.25, (len(grains), 1))
    ears = [np.bincount(places, (grains * share).ravel(), length) for share in (np.cos(turn), np.sin(turn))]
    return np.array(ears, np.float32)


def in_room(random: Generator, wave: Wave, seconds: float, wet: float) -> Wave:
    """With a stereo echo that dies in `seconds`, its highs first."""
    t, decay = times(seconds), seconds / _INAUDIBLE
    echo = noise(random, seconds, 150, 1800, wide=True) * struck(t, 0.02, decay)
    echo += 0.6 * noise(random, seconds, 1800, 6000, wide=True) * struck(t, 0.012, decay / 2)
    echo *= wet / np.sqrt(np.sum(echo**2) / 2) / 3
    echo[:, 0] = 1
    length = samples(np.ceil(wave.shape[-1] / RATE + seconds))  # Whole seconds transform quickly.
    spectrum = np.fft.rfft(wave.astype(np.float32), length) * np.fft.rfft(echo.astype(np.float32), length)
    return np.fft.irfft(spectrum, length)
