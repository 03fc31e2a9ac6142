"""From raw strokes to ranked words, for the shipped network or one that has just been trained."""

from functools import cache
from importlib.resources import files

import numpy as np

from game.ai.sketch import Drawing
from game.ai.sketch.features import grids
from game.ai.sketch.ink import ink_of, span, standardised
from game.ai.sketch.network import Network

WEIGHTS = files("assets") / "sketch" / "recogniser.npz"
SMALLEST_SPAN = 12
"""Anything smaller is a dot or a slip of the mouse, which scaling up would turn into a picture."""


@cache
def shipped() -> Network:
    with WEIGHTS.open("rb") as file:
        return Network.read(file)


def ranked(network: Network, drawing: Drawing, limit: int) -> list[tuple[str, float]]:
    ink = ink_of(drawing)
    if span(ink) < SMALLEST_SPAN:
        return []
    # Rounded, because processors differ in the last bits of a matrix product.
    chances = network.probabilities(grids([standardised(ink)]))[0].astype(float).round(4)
    return [(network.words[n], float(chances[n])) for n in np.argsort(-chances, kind="stable")[:limit]]
