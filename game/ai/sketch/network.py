"""A small convolutional network, and its file."""

from dataclasses import dataclass
from typing import IO, Self

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from game.ai.sketch.ink import Floats

STRIDE = 2


@dataclass(frozen=True)
class Layer:
    """A convolution. One whose window covers its whole input is a dense layer, so there is no other kind."""

    kernel: Floats
    """Window rows, window columns, channels in, channels out."""
    bias: Floats

    def windows(self, pictures: Floats) -> Floats:
        """Everything that the kernel is laid over: picture, row, column, and the window's values in a row."""
        views = sliding_window_view(pictures, self.kernel.shape[:2], axis=(1, 2))[:, ::STRIDE, ::STRIDE]
        return views.transpose(0, 1, 2, 4, 5, 3).reshape(*views.shape[:3], -1)

    def respond(self, windows: Floats) -> Floats:
        flat = windows.reshape(-1, windows.shape[-1]) @ self.kernel.reshape(-1, len(self.bias))
        flat += self.bias
        return flat.reshape(*windows.shape[:3], -1)


@dataclass(frozen=True)
class Network:
    words: tuple[str, ...]
    layers: tuple[Layer, ...]

    @classmethod
    def read(cls, file: IO[bytes]) -> Self:
        with np.load(file, allow_pickle=False) as stored:
            layers = (
                Layer(stored[f"kernel{n}"].astype(np.float32), stored[f"bias{n}"].astype(np.float32))
                for n in range(sum(name.startswith("kernel") for name in stored))
            )
            return cls(tuple(stored["words"].tolist()), tuple(layers))

    def write(self, file: IO[bytes]) -> None:
        arrays: dict[str, np.ndarray] = {"words": np.array(self.words)}
        for n, layer in enumerate(self.layers):
            arrays[f"kernel{n}"] = layer.kernel.astype(np.float16)
            arrays[f"bias{n}"] = layer.bias.astype(np.float16)
        np.savez_compressed(file, allow_pickle=False, **arrays)

    def probabilities(self, pictures: Floats) -> Floats:
        """A row for each picture and a column for each word."""
        *hidden, last = self.layers
        for layer in hidden:
            pictures = np.maximum(layer.respond(layer.windows(pictures)), 0)
        return softmax(last.respond(last.windows(pictures))[:, 0, 0])


def softmax(scores: Floats) -> Floats:
    odds: Floats = np.exp(scores - scores.max(axis=1, keepdims=True))
    odds /= odds.sum(axis=1, keepdims=True)
    return odds
