"""Fitting the recogniser's network: varied examples, backpropagation and AdamW, in numpy."""

from collections.abc import Iterator
from itertools import product

import numpy as np
from numpy.random import Generator
from quick_draw import Examples

from game.ai.sketch.features import CHANNELS, grids
from game.ai.sketch.ink import Floats, Ink, beginning
from game.ai.sketch.network import STRIDE, Layer, Network, softmax

HIDDEN_LAYERS = ((4, 32), (3, 80), (3, 192), (2, 512))
"""Window and channels. The picture shrinks from 24 cells a side to 11, 5, 2 and 1."""
BATCH = 128
PEAK_RATE = 2e-3
WARM_UP = 0.04
WEIGHT_DECAY = 0.1
MOMENTUM, SCALE_MOMENTUM = 0.9, 0.99

UNFINISHED_SHARE = 0.3
LEAST_INK = 0.2
MIRRORED_SHARE = 0.15
DISTORTION = 0.08
REPORTS = 10


def trained(examples: Examples, steps: int, seed: int) -> Network:
    random = np.random.default_rng(seed)
    network = untrained(tuple(examples), random)
    weights = [array for layer in network.layers for array in (layer.kernel, layer.bias)]
    moments = [(np.zeros_like(array), np.zeros_like(array)) for array in weights]
    losses = []
    for step in range(1, steps + 1):
        loss, slopes = gradients(network, *_batch(examples, random))
        rate = PEAK_RATE * min(step / steps / WARM_UP, (1 - (step - 1) / steps) / (1 - WARM_UP))
        for array, slope, moment in zip(weights, slopes, moments, strict=True):
            _adamw(array, slope, *moment, step, rate)
        losses.append(loss)
        if len(losses) * REPORTS >= steps:
            print(f"step {step} of {steps}: loss {np.mean(losses):.3f}", flush=True)
            losses.clear()
    return network


def untrained(words: tuple[str, ...], random: Generator) -> Network:
    layers, inputs = [], CHANNELS
    for window, outputs in (*HIDDEN_LAYERS, (1, len(words))):
        kernel = random.normal(0, (2 / inputs) ** 0.5 / window, (window, window, inputs, outputs))
        layers.append(Layer(kernel.astype(np.float32), np.zeros(outputs, np.float32)))
        inputs = outputs
    return Network(words, tuple(layers))


def gradients(network: Network, pictures: Floats, answers: np.ndarray) -> tuple[float, list[Floats]]:
    """The mean cross-entropy, and its slope along each layer's kernel and bias in turn."""
    seen = []
    for layer in network.layers:
        windows = layer.windows(pictures)
        seen.append((layer, pictures, windows))
        scores = layer.respond(windows)
        pictures = np.maximum(scores, 0)
    error = softmax(scores[:, 0, 0])
    right = np.arange(len(answers)), answers
    loss = -float(np.log(error[right] + 1e-9).mean())
    error[right] -= 1
    error /= len(answers)
    error[np.abs(error) < 1e-12] = 0  # Denormal numbers would slow every product below.

    slopes: list[Floats] = []
    for layer, pictures, windows in reversed(seen):
        error = error.reshape(-1, len(layer.bias))
        kernel = windows.reshape(len(error), -1).T @ error
        slopes[:0] = kernel.reshape(layer.kernel.shape), error.sum(axis=0)
        if layer is not network.layers[0]:
            error = _passed_back(error, layer, pictures, windows.shape[1])
    return loss, slopes


def _passed_back(error: Floats, layer: Layer, pictures: Floats, across: int) -> Floats:
    """Each input's part in the error, summed over the windows that saw it."""
    blame = np.zeros_like(pictures)
    reach = across * STRIDE
    for row, column in product(range(len(layer.kernel)), repeat=2):
        part = (error @ layer.kernel[row, column].T).reshape(len(pictures), across, across, -1)
        blame[:, row : row + reach : STRIDE, column : column + reach : STRIDE] += part
    blame *= pictures > 0
    return blame


def _adamw(array: Floats, slope: Floats, mean: Floats, square: Floats, step: int, rate: float) -> None:
    slope += 1e-12  # Keeps an idle unit's moments from decaying into denormal numbers.
    mean += (1 - MOMENTUM) * (slope - mean)
    square += (1 - SCALE_MOMENTUM) * (slope * slope - square)
    unbiased = (1 - SCALE_MOMENTUM**step) ** 0.5 / (1 - MOMENTUM**step)
    array *= 1 - rate * WEIGHT_DECAY
    array -= rate * unbiased * mean / (np.sqrt(square) + 1e-8)


def _batch(examples: Examples, random: Generator) -> tuple[Floats, np.ndarray]:
    """Every word is as likely as any other, however many drawings it has."""
    piles = list(examples.values())
    answers = random.integers(len(piles), size=BATCH)
    inks = [piles[answer][random.integers(len(piles[answer]))] for answer in answers]
    return grids(list(_varied(inks, random))), answers


def _varied(inks: list[Ink], random: Generator) -> Iterator[Ink]:
    for ink in inks:
        bend = np.eye(3, dtype=np.float32)
        bend[:2, :2] += random.normal(0, DISTORTION, (2, 2))
        if random.random() < MIRRORED_SHARE:
            bend[:, 0] *= -1
        unfinished = random.random() < UNFINISHED_SHARE
        yield (beginning(ink, random.uniform(LEAST_INK, 1)) if unfinished else ink) @ bend
