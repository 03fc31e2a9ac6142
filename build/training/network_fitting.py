"""Fitting the recogniser's network in PyTorch, and turning it into the numpy layers that the game runs."""

from collections.abc import Iterator
from itertools import islice
from statistics import mean

import numpy as np
import torch
from quick_draw import Examples
from torch import nn
from torch.nn.utils import fuse_conv_bn_eval
from variation import batches

from game.ai.sketch.features import CHANNELS
from game.ai.sketch.network import Layer, Network, padding

HIDDEN_LAYERS = ((4, 2, 64), (3, 2, 128), (3, 1, 128), (3, 2, 256), (3, 1, 256), (1, 1, 512))
"""Window, stride and channels. The picture shrinks from 32 cells a side to 16, 8 and 4."""
DROPOUT = 0.2
BATCH = 256
PEAK_RATE = 3e-3
WEIGHT_DECAY = 0.15
WARM_UP = 0.02
REPORTS = 20


def trained(examples: Examples, steps: int, seed: int) -> Network:
    torch.manual_seed(seed)
    model = _untrained(len(examples))
    losses = _losses_while_fitting(model, examples, steps, seed)
    while recent := list(islice(losses, max(1, steps // REPORTS))):
        print(f"loss {mean(recent):.3f}", flush=True)
    return Network(tuple(examples), tuple(_numpy_layers(model.eval())))


def _untrained(words: int) -> nn.Sequential:
    model, inputs = nn.Sequential(), CHANNELS
    for window, stride, outputs in HIDDEN_LAYERS:
        convolution = nn.Conv2d(inputs, outputs, window, stride, padding(window), bias=False)
        model.append(nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)))
        inputs = outputs
    model.extend([nn.AdaptiveAvgPool2d(1), nn.Dropout(DROPOUT), nn.Conv2d(inputs, words, 1)])
    return model.to(memory_format=torch.channels_last)


def _losses_while_fitting(model: nn.Sequential, examples: Examples, steps: int, seed: int) -> Iterator[float]:
    """Muon fits the hidden kernels, and AdamW the rest."""
    kernels = [block[0].weight for block in model[: len(HIDDEN_LAYERS)]]
    matrices = [_as_matrix(kernel.detach()) for kernel in kernels]
    others = set(model.parameters()) - set(kernels)
    optimisers = (
        torch.optim.Muon(matrices, PEAK_RATE, WEIGHT_DECAY, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW([each for each in model.parameters() if each in others], PEAK_RATE),
    )
    for step, (pictures, answers) in enumerate(islice(batches(examples, BATCH, seed), steps)):
        with torch.autocast("cpu", torch.bfloat16):
            scores = model(torch.from_numpy(pictures).permute(0, 3, 1, 2)).flatten(1)
            loss = nn.functional.cross_entropy(scores, torch.from_numpy(answers))
        model.zero_grad()
        loss.backward()
        for matrix, kernel in zip(matrices, kernels, strict=True):
            matrix.grad = _as_matrix(kernel.grad)
        rate = PEAK_RATE * min((step + 1) / steps / WARM_UP, (1 - step / steps) / (1 - WARM_UP))
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = rate
            optimiser.step()
        yield loss.item()


def _as_matrix(kernel: torch.Tensor) -> torch.Tensor:
    """The same memory with a row for each output channel, since Muon takes only matrices."""
    return kernel.permute(0, 2, 3, 1).view(len(kernel), -1)


def _numpy_layers(model: nn.Sequential) -> Iterator[Layer]:
    """Each batch normalisation is folded into its convolution."""
    hidden = [fuse_conv_bn_eval(block[0], block[1]) for block in model[: len(HIDDEN_LAYERS)]]
    for convolution in (*hidden, model[-1]):
        kernel = np.ascontiguousarray(convolution.weight.detach().permute(2, 3, 1, 0).numpy())
        yield Layer(kernel, convolution.bias.detach().numpy(), convolution.stride[0])
