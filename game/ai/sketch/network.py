"""A small convolutional network, and its file."""

from dataclasses import dataclass
from typing import IO, Self

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from game.ai.sketch.ink import Floats


@dataclass(frozen=True)
class Layer:
    """A convolution, with zeros beyond the picture's edge."""

    kernel: Floats
    """Window rows, window columns, channels in, channels out."""
    bias: Floats
    stride: int

    def respond(self, pictures: Floats) -> Floats:
        """The axes of `pictures`, and of the result, are picture, row, column and channel."""
        margin = (padding(len(self.kernel)),) * 2
        padded = np.pad(pictures, ((0, 0), margin, margin, (0, 0)))
        windows = sliding_window_view(padded, self.kernel.shape[:2], axis=(1, 2))
        strided = windows[:, :: self.stride, :: self.stride]
        return np.tensordot(strided, self.kernel, axes=((4, 5, 3), (0, 1, 2))) + self.bias


@dataclass(frozen=True)
class Network:
    """The last layer scores each word, from the average of the layer before it over the whole picture."""

    words: tuple[str, ...]
    layers: tuple[Layer, ...]

    @classmethod
    def read(cls, file: IO[bytes]) -> Self:
        with np.load(file, allow_pickle=False) as stored:
            layers = (
                Layer(stored[f"kernel{n}"].astype(np.float32), stored[f"bias{n}"].astype(np.float32), stride)
                for n, stride in enumerate(stored["strides"].tolist())
            )
            return cls(tuple(stored["words"].tolist()), tuple(layers))

    def write(self, file: IO[bytes]) -> None:
        arrays = {"words": np.array(self.words), "strides": np.array([layer.stride for layer in self.layers])}
        for n, layer in enumerate(self.layers):
            arrays[f"kernel{n}"] = layer.kernel.astype(np.float16)
            arrays[f"bias{n}"] = layer.bias.astype(np.float16)
        np.savez_compressed(file, allow_pickle=False, **arrays)

    def probabilities(self, pictures: Floats) -> Floats:
        """A row for each picture and a column for each word."""
        *hidden, last = self.layers
        for layer in hidden:
            pictures = np.maximum(layer.respond(pictures), 0)
        scores = last.respond(pictures.mean(axis=(1, 2), keepdims=True))[:, 0, 0]
        odds: Floats = np.exp(scores - scores.max(axis=1, keepdims=True))
        odds /= odds.sum(axis=1, keepdims=True)
        return odds


def padding(window: int) -> int:
    """The zeros on each side of a picture that make a layer's output its size divided by the stride."""
    return (window - 1) // 2
