"""The sounds of a game's big moments. Those with a tune are all in D, so that any two may overlap."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from game.table.sound import piece_sounds
from game.table.sound.instruments import bell, bowed, drum, gong, marimba, string
from game.table.sound.synthesis import Wave, arch, burst, glide, in_room, layered, noise, ring, times

_HELICOPTER_SECONDS = 8
_BLADES_A_SECOND = 12.5


def _run(instrument: Callable[[float], Wave], notes: tuple[float, ...], gap: float) -> Wave:
    return layered(*((index * gap, instrument(note)) for index, note in enumerate(notes)))


def turn(random: Generator) -> Wave:
    return in_room(random, layered((0, 0.7 * marimba(69, 0.14)), (0.11, marimba(74))), 1, 0.3)


def hurt(random: Generator) -> Wave:
    sour = layered((0, string(50, 0.12)), (0.012, string(51, 0.12)))
    blow = layered((0, drum(random, 43, 0.09)), (0, 0.3 * burst(random, 400, 2500, 0.02)), (0.01, 0.5 * sour))
    return in_room(random, blow, 0.6, 0.25)


def heal(random: Generator) -> Wave:
    return in_room(random, _run(lambda note: string(note, 0.22), (66, 69, 74), 0.065), 1, 0.35)


def craft(random: Generator) -> Wave:
    """Three blows of a mallet, and the thing is done."""
    blows = [
        (0.13 * index, weight * layered((0, piece_sounds.rim(random)), (0, 0.5 * piece_sounds.tap(random))))
        for index, weight in enumerate((0.8, 0.7, 1))
    ]
    done = _run(marimba, (74, 81), 0.07)
    return in_room(random, layered(*blows, (0.4, 0.28 * done)), 0.8, 0.25)


def omen(random: Generator) -> Wave:
    chord = layered((0, bowed(50, 2)), (0.1, 0.6 * bowed(57, 1.9)), (0.3, 0.4 * bowed(63, 1.6)))
    return in_room(random, layered((0, drum(random, 38, 0.25)), (0.03, 0.4 * chord)), 1.6, 0.4)


def dawn(random: Generator) -> Wave:
    light = layered((0, bowed(62, 1.8, 0.4)), (0.1, 0.7 * bowed(69, 1.7, 0.4)))
    return in_room(random, layered((0, 0.2 * light), (0, _run(string, (62, 69, 76), 0.17))), 1.5, 0.4)


def knell(random: Generator) -> Wave:
    return in_room(random, layered((0, bell(62, 0.7)), (0, 0.5 * drum(random, 38))), 1.6, 0.4)


def geiger(random: Generator) -> Wave:
    starts = random.triangular(0, 0.2, 0.7, 22)
    tick = ring(((1700, 0.0015, 1), (3100, 0.001, 0.8), (620, 0.002, 0.5)), 0.0001)
    return layered(*((start, tick * random.uniform(0.5, 1)) for start in starts - starts.min()))


def right(random: Generator) -> Wave:
    return in_room(random, _run(marimba, (74, 78, 81), 0.075), 1, 0.3)


def wrong(random: Generator) -> Wave:
    return in_room(random, _run(lambda note: marimba(note, 0.08), (58, 57), 0.12), 0.5, 0.2)


def gong_strike(random: Generator) -> Wave:
    return in_room(random, gong(57, 0.7), 1.6, 0.4)


def vote(random: Generator) -> Wave:
    """A slip is unfolded, and a drum answers."""
    return in_room(
        random, layered((0, 0.3 * piece_sounds.flip(random)), (0.24, drum(random, 45, 0.2))), 1.4, 0.4
    )


def snuff(random: Generator) -> Wave:
    hiss = noise(random, 0.8, 1800, 7000) * arch(0.8, 0.06) ** 2
    puff = burst(random, 120, 700, 0.06, 0.015)
    last = layered((0, drum(random, 38, 0.25)), (0, 0.6 * string(50, 0.5)))
    return in_room(random, layered((0, 0.3 * puff), (0.02, 0.09 * hiss), (0.45, last)), 1.6, 0.4)


def helicopter(random: Generator) -> Wave:
    """It nears, hovers and goes. Each blade slaps the air, and only the thud of that carries far."""
    seconds = _HELICOPTER_SECONDS
    t, near = times(seconds), arch(seconds, 0.3).astype(np.float32)
    doppler = 1 - 0.04 * np.tanh(t - 0.4 * seconds)
    blade = (np.cumsum(doppler) * t[1] * _BLADES_A_SECOND % 1).astype(np.float32)
    slap = (1 - np.exp(-blade / 0.02)) * np.exp(-blade / 0.16) * (1 - blade)
    thud = np.sin(2 * np.pi * 6 * blade) + 0.7 * noise(random, seconds, 70, 380)
    chop = noise(random, seconds, 350, 2200) * (0.08 + 0.7 * slap)
    engine = 0.03 * glide(148 * doppler) + 0.015 * glide(296 * doppler) + 0.006 * glide(2350 * doppler)
    wash = 0.1 * noise(random, seconds, 150, 3500, wide=True)
    wave: Wave = np.sqrt(near) * thud * slap + near * (chop + engine) + near**2 * wash
    return wave


def win(random: Generator) -> Wave:
    chord = layered(*((0, bowed(note, 2.6, 0.2)) for note in (50, 57, 66)))
    tune = layered(
        (0, _run(lambda note: string(note, 0.3), (57, 62, 66, 69), 0.13)),
        (0.56, _run(lambda note: string(note, 0.55), (50, 62, 69, 74, 78), 0.02)),
        (0.56, 0.6 * drum(random, 38)),
        (0.5, 0.2 * chord),
        (0.86, 0.25 * _run(marimba, (81, 86), 0.13)),
    )
    return in_room(random, tune, 1.8, 0.4)


def loss(random: Generator) -> Wave:
    chord = layered(*((0, bowed(note, 2.6, 0.25)) for note in (50, 53, 57)))
    tune = layered(
        (0, _run(string, (69, 65, 64), 0.34)),
        (1.1, _run(lambda note: string(note, 0.55), (38, 50, 62), 0.03)),
        (0.9, 0.16 * chord),
    )
    return in_room(random, tune, 1.8, 0.4)
