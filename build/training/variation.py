"""Varying the training drawings, so that the network never sees the same example twice."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.random import Generator
from quick_draw import Examples

from game.ai.sketch.features import grids
from game.ai.sketch.ink import Floats, Ink, beginning

REORDERED_SHARE = 0.06
UNFINISHED_SHARE = 0.3
INK_SHOWN = (0.25, 0.8)
MIRRORED_SHARE = 0.12
SKEW = 0.09

# In canvas units.
WARP_HEIGHT = 6.0
WARP_LENGTH = 60.0
STROKE_SLIP = 2.0


def batches(examples: Examples, size: int, seed: int) -> Iterator[tuple[Floats, np.ndarray]]:
    """Pictures and the numbers of their words. Every word is as likely, however many drawings it has."""
    random = np.random.default_rng(seed)
    piles = [_reshuffled_forever(pile, random) for pile in examples.values()]
    while True:
        answers = random.integers(len(piles), size=size)
        yield grids(_varied([next(piles[answer]) for answer in answers], random)), answers


def _reshuffled_forever(pile: Sequence[Ink], random: Generator) -> Iterator[Ink]:
    while True:
        yield from (pile[n] for n in random.permutation(len(pile)))


def _varied(inks: Sequence[Ink], random: Generator) -> list[Ink]:
    chosen = []
    for ink in inks:
        whole = _reordered(ink, random) if random.random() < REORDERED_SHARE else ink
        unfinished = random.random() < UNFINISHED_SHARE
        chosen.append(beginning(whole, random.uniform(*INK_SHOWN)) if unfinished else whole)
    return _distorted(chosen, random)


def _reordered(ink: Ink, random: Generator) -> Ink:
    """The same picture with its strokes in any order, each from either end."""
    strokes = np.split(ink.copy(), np.flatnonzero(ink[:, 2])[1:])
    for stroke in strokes:
        if random.random() < 0.5:
            stroke[:, :2] = stroke[::-1, :2]
    return np.concatenate([strokes[n] for n in random.permutation(len(strokes))])


def _distorted(inks: Sequence[Ink], random: Generator) -> list[Ink]:
    """Every stroke slips, then each drawing is warped, skewed and perhaps mirrored."""
    sizes = np.array([len(ink) for ink in inks])
    rows = np.concatenate(inks)
    stroke = rows[:, 2].cumsum().astype(int) - 1
    points = rows[:, :2] + random.normal(0, STROKE_SLIP, (stroke[-1] + 1, 2))[stroke]

    waves = random.normal(0, 1 / WARP_LENGTH, (len(inks), 2, 2)).repeat(sizes, axis=0)
    phases = random.uniform(0, 2 * np.pi, (len(inks), 2)).repeat(sizes, axis=0)
    points += WARP_HEIGHT * np.sin(np.einsum("pi,pij->pj", points, waves) + phases)

    skews = np.eye(2) + random.normal(0, SKEW, (len(inks), 2, 2))
    skews[random.random(len(inks)) < MIRRORED_SHARE, :, 0] *= -1
    rows[:, :2] = np.einsum("pi,pij->pj", points, skews.repeat(sizes, axis=0))
    return np.split(rows, sizes.cumsum()[:-1])
