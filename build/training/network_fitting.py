"""Fitting the recogniser's network by backpropagation, in numpy."""

from itertools import product

import numpy as np
from numpy.random import Generator
from quick_draw import Examples
from shampoo import Shampoo
from variation import varied

from game.ai.sketch.features import CHANNELS, grids
from game.ai.sketch.ink import Floats
from game.ai.sketch.network import STRIDE, Layer, Network, softmax

HIDDEN_LAYERS = ((4, 32), (3, 80), (3, 192), (2, 512))
"""Window and channels. The picture shrinks from 24 cells a side to 11, 5, 2 and 1."""
BATCH = 256
PEAK_RATE = 6e-4
WARM_UP = 0.02
REPORTS = 10


def trained(examples: Examples, steps: int, seed: int) -> Network:
    random = np.random.default_rng(seed)
    network = untrained(tuple(examples), random)
    optimisers = [Shampoo(array) for layer in network.layers for array in (layer.kernel, layer.bias)]
    losses = []
    for step in range(1, steps + 1):
        loss, slopes = gradients(network, *_batch(examples, random))
        rate = PEAK_RATE * min(step / steps / WARM_UP, (1 - (step - 1) / steps) / (1 - WARM_UP))
        for optimiser, slope in zip(optimisers, slopes, strict=True):
            optimiser.step(slope, rate)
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


def _batch(examples: Examples, random: Generator) -> tuple[Floats, np.ndarray]:
    """Every word is as likely as any other, however many drawings it has."""
    piles = list(examples.values())
    answers = random.integers(len(piles), size=BATCH)
    inks = [piles[answer][random.integers(len(piles[answer]))] for answer in answers]
    return grids(varied(inks, random)), answers
