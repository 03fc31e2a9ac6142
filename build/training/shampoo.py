"""One-sided Shampoo: gradient descent that evens out the strong and weak directions of a layer's inputs."""

import numpy as np

from game.ai.sketch.ink import Floats

MOMENTUM = 0.9
WEIGHT_DECAY = 0.5
SPREAD_MOMENTUM = 0.95
DAMPING = 0.05
STEPS_A_SAMPLE = 8
STEPS_AN_INVERSION = 200
"""An inversion costs several steps, so after the first few it is rare."""


class Shampoo:
    """Changes one array in place. Its last axis is the layer's outputs."""

    def __init__(self, weights: Floats) -> None:
        self._weights = weights.reshape(-1, weights.shape[-1])
        self._velocity = np.zeros_like(self._weights)
        self._whitening = np.eye(len(self._weights), dtype=np.float32)
        self._spread = np.zeros_like(self._whitening)
        self._steps = 0

    def step(self, slope: Floats, rate: float) -> None:
        """`rate` is the root mean square of the change, before weight decay."""
        slope = slope.reshape(self._weights.shape) + 1e-12  # Keeps an idle unit clear of denormal numbers.
        if self._steps % STEPS_A_SAMPLE == 0:
            self._spread *= SPREAD_MOMENTUM
            self._spread += slope @ slope.T
        self._steps += 1
        early = self._steps < STEPS_AN_INVERSION and self._steps.bit_count() == 1
        if early or self._steps % STEPS_AN_INVERSION == 0:
            self._whitening = _inverse_root(self._spread)
        self._velocity *= MOMENTUM
        self._velocity += slope
        change = self._whitening @ (slope + MOMENTUM * self._velocity)
        change *= rate * change.size**0.5 / float(np.linalg.norm(change))
        self._weights *= 1 - rate * WEIGHT_DECAY
        self._weights -= change


def _inverse_root(spread: Floats) -> Floats:
    strengths, directions = np.linalg.eigh(spread)
    scales = (strengths.clip(0) / strengths.mean() + DAMPING) ** -0.5
    root: Floats = (directions * scales) @ directions.T
    return root
