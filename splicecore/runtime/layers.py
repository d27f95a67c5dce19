"""The operations that the networks are written in, so that one definition runs and trains.

Tensors are (batch, rows, cols, channels). `training/layers.py` has the same with gradients.
"""

from collections.abc import Mapping
from typing import Any, Protocol

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy.special import expit

from splicecore.base.arrays import FloatArray
from splicecore.base.threads import in_strips

Tensor = Any

_PLACES_AT_ONCE = 2048  # Their patches then stay in the processor's cache.


class Operations(Protocol):
    def layer(self, name: str, x: Tensor, width: int, side: int, stride: int = 1) -> Tensor:
        """A `side`×`side` convolution to `width` channels, zero-padded to shrink by `stride`."""

    def relu(self, x: Tensor) -> Tensor:
        """May overwrite `x`."""

    def halve(self, x: Tensor) -> Tensor: ...
    def double(self, x: Tensor) -> Tensor: ...
    def join(self, parts: list[Tensor]) -> Tensor: ...
    def belief(self, logits: Tensor) -> Tensor:
        """Probabilities, through which no gradient flows."""


class NumPyOperations:
    def __init__(self, weights: Mapping[str, FloatArray]) -> None:
        self.weights = weights

    def layer(self, name: str, x: FloatArray, width: int, side: int, stride: int = 1) -> FloatArray:
        weight, bias = self.weights[f"{name}.weight"], self.weights[f"{name}.bias"]
        if margin := (side - stride) // 2:
            x = np.pad(x, [(0, 0), (margin, margin), (margin, margin), (0, 0)])
        windows = sliding_window_view(x, (side, side), axis=(1, 2))[:, ::stride, ::stride]
        patches = np.moveaxis(windows, 3, -1)
        batch, rows, cols = patches.shape[:3]
        result = np.empty((batch, rows, cols, width), np.float32)
        at_once = max(_PLACES_AT_ONCE // cols, 1)

        def fill(start: int, stop: int) -> None:
            for first in range(start * at_once, stop * at_once, at_once):
                part = slice(first, first + at_once)
                product = patches[:, part].reshape(-1, len(weight)) @ weight
                np.add(product.reshape(batch, -1, cols, width), bias, out=result[:, part])

        in_strips(fill, -(-rows // at_once))
        return result

    def relu(self, x: FloatArray) -> FloatArray:
        return np.asarray(np.maximum(x, 0, out=x))

    def halve(self, x: FloatArray) -> FloatArray:
        pairs = x[:, ::2] + x[:, 1::2]
        return np.asarray((pairs[:, :, ::2] + pairs[:, :, 1::2]) / 4)

    def double(self, x: FloatArray) -> FloatArray:
        return x.repeat(2, axis=1).repeat(2, axis=2)

    def join(self, parts: list[FloatArray]) -> FloatArray:
        return np.concatenate(parts, axis=-1)

    def belief(self, logits: FloatArray) -> FloatArray:
        return np.asarray(expit(logits))
