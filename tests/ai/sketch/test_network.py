from io import BytesIO

import numpy as np
import pytest

from game.ai.sketch.network import Layer, Network


def summing(window, stride):
    return Layer(np.ones((window, window, 1, 1), np.float32), np.zeros(1, np.float32), stride)


@pytest.mark.parametrize(
    ("window", "stride", "sums"),
    [(3, 2, [[10, 24], [51, 90]]), (4, 2, [[45, 54], [81, 90]]), (1, 2, [[0, 2], [8, 10]])],
)
def test_a_layer_sees_zeros_beyond_the_edge(window, stride, sums):
    picture = np.arange(16, dtype=np.float32).reshape(1, 4, 4, 1)
    assert summing(window, stride).respond(picture)[0, :, :, 0].tolist() == sums


def test_a_network_is_read_back_with_its_words_and_strides():
    file = BytesIO()
    Network(("sun",), (summing(3, 2), summing(1, 1))).write(file)
    read = Network.read(BytesIO(file.getvalue()))
    assert (read.words, [layer.stride for layer in read.layers]) == (("sun",), [2, 1])
