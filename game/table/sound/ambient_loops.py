"""The loops of the ambience. Their lengths differ, so that two together take minutes to repeat."""

import numpy as np
from numpy.random import Generator

from game.table.sound.synthesis import Wave, arch, drift, layered, noise, samples, scattered, struck, times

_BREAKERS = ((0, 1), (6.4, 0.7), (13.6, 0.85))
"""The second at which each wave of the surf starts to rise, and its size."""
_CRICKETS = ((4300, 19, 3, 1), (4750, 23, 4, 0.55), (3900, 14, 3, 0.4), (5150, 27, 2, 0.25))
"""Each one's pitch, chirps in a loop, pulses in a chirp, and nearness."""
_MAINS = ((1, 0.5), (2, 1), (3, 0.4), (4, 0.45), (6, 0.16), (8, 0.07))
_MAINS_HERTZ = 55


def _specks(random: Generator, starts: Wave, seconds: float, low: float, high: float, decay: float) -> Wave:
    """Tiny impacts, each half ring and half hiss. Most are faint, and the loudest peak near 1."""
    column, t = (len(starts), 1), times(8 * decay).astype(np.float32)
    hertz = (low * (high / low) ** random.random(column)).astype(np.float32)
    hiss = noise(random, 1, low, high)[random.integers(0, samples(1) - len(t), column) + np.arange(len(t))]
    life = np.exp(-t / (decay * random.uniform(0.35, 1, column))) * (1 - np.exp(-t / 0.0001))
    size = 0.06 + random.random(column) ** 5
    return scattered(random, seconds, (0.6 * np.sin(2 * np.pi * hertz * t) + hiss / 2) * life * size, starts)


def _gusts(random: Generator, seconds: float, pitches: tuple[float, ...], hertz: float) -> Wave:
    """Air past an edge, which sings higher and louder as it blows harder."""
    force = drift(random, seconds, hertz)
    wave: Wave = 0.6 * noise(random, seconds, pitches[0] / 3, pitches[-1], wide=True)
    for pitch, best in zip(pitches, np.linspace(0, 1, len(pitches)).tolist(), strict=True):
        song = noise(random, seconds, pitch, pitch * 1.1, wide=True)
        wave += song * np.exp(-(((force - best) * len(pitches) / 1.2) ** 2))
    wave *= 0.3 + 0.7 * force
    return wave


def fire(random: Generator) -> Wave:
    """The flutter of the flames, the hiss of sap, flurries of crackles, and a few pops."""
    seconds = 14
    flames = noise(random, seconds, 60, 380, wide=True) * (0.4 + 0.6 * drift(random, seconds, 5))
    sap = noise(random, seconds, 1800, 7000, wide=True) * drift(random, seconds, 2) ** 3
    flurries = np.repeat(random.uniform(0, seconds, 100), 4) + random.exponential(0.05, 400)
    crackles = _specks(random, flurries, seconds, 1400, 7000, 0.0016)
    pops = _specks(random, random.uniform(0, seconds, 30), seconds, 500, 2200, 0.005)
    return 0.025 * flames + 0.01 * sap + 0.35 * np.tanh(2.2 * crackles + 1.8 * pops)


def rain(random: Generator) -> Wave:
    """The hiss of far drops, the patter of near ones on leaves, and fat ones on the ground."""
    seconds = 9
    far = noise(random, seconds, 600, 7000, wide=True) * (0.8 + 0.2 * drift(random, seconds, 0.5))
    near = _specks(random, random.uniform(0, seconds, 1500), seconds, 1500, 6500, 0.001)
    fat = _specks(random, random.uniform(0, seconds, 130), seconds, 450, 1500, 0.004)
    return layered((0, 0.06 * far), (0, 0.5 * near), (0, 0.3 * fat))


def downpour(random: Generator) -> Wave:
    seconds = 10
    sheets = noise(random, seconds, 350, 6000, wide=True) * (0.55 + 0.45 * drift(random, seconds, 0.6))
    near = _specks(random, random.uniform(0, seconds, 2400), seconds, 1000, 6000, 0.001)
    roar = noise(random, seconds, 70, 350, wide=True)
    return layered((0, 0.12 * sheets), (0, 0.04 * roar), (0, 0.5 * near))


def wind(random: Generator) -> Wave:
    return _gusts(random, 16, (240, 340, 480, 680), 0.4)


def heights(random: Generator) -> Wave:
    """Thin, slow air over a ridge."""
    seconds = 20
    snow = noise(random, seconds, 1800, 5500, wide=True) * drift(random, seconds, 0.25) ** 2
    return _gusts(random, seconds, (380, 560, 820), 0.2) + 0.16 * snow


def leaves(random: Generator) -> Wave:
    seconds = 15
    breeze = 0.3 + 0.7 * drift(random, seconds, 0.3)
    rustle = noise(random, seconds, 1200, 6000, wide=True) * (0.6 + 0.4 * drift(random, seconds, 14))
    return (0.7 * noise(random, seconds, 130, 900, wide=True) + rustle * breeze) * breeze


def crickets(random: Generator) -> Wave:
    seconds, stroke = 11, 0.024
    chorus = noise(random, seconds, 4200, 4700, wide=True) * (0.5 + 0.5 * drift(random, seconds, 12))
    wave = 0.012 * chorus + 0.05 * noise(random, seconds, 100, 600, wide=True)
    for hertz, chirps, pulses, nearness in _CRICKETS:
        pulse = np.sin(2 * np.pi * hertz * times(stroke)) * arch(stroke, 0.3)
        chirp = np.tile(np.pad(pulse, (0, samples(stroke / 2))), pulses)
        starts = (np.arange(chirps) + random.random() + random.normal(0, 0.04, chirps)) * seconds / chirps
        voice = scattered(random, seconds, np.tile(chirp, (chirps, 1)), starts).sum(axis=0)
        side = random.uniform(0.2, 0.8)
        wave += np.outer((side, 1 - side), 0.2 * nearness * voice * drift(random, seconds, 0.3))
    return wave


def surf(random: Generator) -> Wave:
    """Each wave gathers low, breaks, and runs up the sand as foam."""
    seconds = 21
    t = times(seconds).astype(np.float32)

    def waves(lag: float, attack: float, decay: float) -> Wave:
        one = struck(t, attack, decay) ** 2
        every = np.zeros_like(one)
        for at, size in _BREAKERS:
            every += size / float(one.max()) * np.roll(one, samples(at + lag))
        return every

    def band(low: float, high: float, envelope: Wave) -> Wave:
        sound = noise(random, seconds, low, high, wide=True)
        sound *= envelope
        return sound

    wave = band(70, 450, 0.7 * (0.3 + waves(0, 3, 2.6)))
    wave += band(350, 2400, 0.8 * (0.08 + waves(1.3, 0.7, 2.6)))
    wave += band(2000, 8000, 0.35 * (0.05 + waves(1.9, 2, 3)))
    return wave


def hum(random: Generator) -> Wave:
    """A generator behind a wall, and air in a duct. Every partial fits the loop a whole number of times."""
    seconds = 7
    phase = 2 * np.pi * _MAINS_HERTZ * times(seconds)
    wave = 0.45 * noise(random, seconds, 120, 900, wide=True)
    for partial, strength in _MAINS:
        wave += strength * np.sin(partial * phase + partial) * (0.7 + 0.3 * drift(random, seconds, 0.6))
    return wave
