"""The fusion network, written once for NumPy (to run it) and PyTorch (to train it).

A first U-Net proposes a region. The traces inside and outside it are then averaged, and a second
U-Net sees which of the two each block resembles. A judge then looks at the region as a whole (its
inside, its rim and the rest) and shifts all the odds by one amount.

Tensors are (batch, rows, cols, channels).
"""

from collections.abc import Mapping
from typing import Any, Protocol

import numpy as np
from scipy.special import expit

from splicecore.arrays import FloatArray
from splicecore.fusion.inputs import DESCRIPTORS, Inputs
from splicecore.grids import pad_to

Tensor = Any
WIDTHS = {"propose": (16, 24, 32, 48), "refine": (16, 20, 24, 32)}
MULTIPLE = 8
"""Rows and columns must be multiples of this, as each U-Net halves them three times."""


class Operations(Protocol):
    def layer(self, name: str, x: Tensor, width: int, side: int) -> Tensor:
        """A convolution with a `side`×`side` kernel and zero padding, to `width` channels."""

    def relu(self, x: Tensor) -> Tensor: ...
    def halve(self, x: Tensor) -> Tensor: ...
    def double(self, x: Tensor) -> Tensor: ...
    def join(self, parts: list[Tensor]) -> Tensor: ...
    def belief(self, logits: Tensor) -> Tensor:
        """Probabilities, through which no gradient flows."""


def forward(
    ops: Operations, channels: Tensor, descriptors: Tensor, usable: Tensor
) -> tuple[Tensor, Tensor, Tensor]:
    """The logits of "pasted" after each of the three stages."""
    hidden = _unet(ops, "propose", channels)
    first = ops.layer("propose.logit", hidden, 1, 1)
    belief = ops.belief(first)
    inside, outside = belief**2 * usable, (1 - belief) ** 2 * usable
    centred = descriptors - _mean(descriptors, outside)
    gap = _mean(centred, inside)
    likeness = []
    for part in DESCRIPTORS:
        size = (gap[..., part] ** 2).sum(axis=-1, keepdims=True) + 0.05
        along = (centred[..., part] * gap[..., part]).sum(axis=-1, keepdims=True) / size * usable
        spread = _mean(along**2, outside) + 0.01
        likeness += [along.clip(-1, 2), usable * size**0.25, usable * spread**-0.25]
    hidden = _unet(ops, "refine", ops.join([hidden, belief, channels, *likeness]))
    second = first + ops.layer("refine.logit", hidden, 1, 1)

    belief = ops.belief(second)
    hidden = ops.relu(ops.layer("judge.mix", ops.join([hidden, channels, *likeness]), 24, 1))
    rim = belief * (1 - belief)
    parts = [_mean(hidden, weight) for weight in (belief**3, belief * rim, (1 - belief) ** 2)]
    size = (belief**2).mean(axis=(1, 2), keepdims=True) ** 0.25
    summary = ops.relu(ops.layer("judge.whole", ops.join([*parts, size]), 48, 1))
    return first, second, second + ops.layer("judge.logit", summary, 1, 1)


def _mean(values: Tensor, weight: Tensor) -> Tensor:
    total = weight.sum(axis=(1, 2), keepdims=True) + 1e-9
    return (values * weight).sum(axis=(1, 2), keepdims=True) / total


def _unet(ops: Operations, name: str, x: Tensor) -> Tensor:
    widths = WIDTHS[name]
    x = ops.relu(ops.layer(f"{name}.mix", x, 32, 1))
    x = ops.relu(ops.layer(f"{name}.narrow", x, widths[0], 1))
    skips = []
    for level, width in enumerate(widths):
        x = ops.relu(ops.layer(f"{name}.down{level}", ops.halve(x) if level else x, width, 3))
        skips.append(x)
    whole = ops.layer(f"{name}.whole", x.mean(axis=(1, 2), keepdims=True), widths[-1], 1)
    x = x + ops.relu(ops.layer(f"{name}.bottom", x, widths[-1], 3) + whole)
    for level in reversed(range(len(widths) - 1)):
        x = skips[level] + ops.double(ops.layer(f"{name}.lift{level}", x, widths[level], 1))
        x = x + ops.relu(ops.layer(f"{name}.up{level}", x, widths[level], 3))
    return x


class _NumPyOperations:
    def __init__(self, weights: Mapping[str, FloatArray]) -> None:
        self.weights = weights

    def layer(self, name: str, x: FloatArray, width: int, side: int) -> FloatArray:
        batch, rows, cols, _ = x.shape
        if side > 1:
            padded = np.pad(x, [(0, 0), (1, 1), (1, 1), (0, 0)])
            x = self.join([padded[:, i : i + rows, j : j + cols] for i, j in np.ndindex(3, 3)])
        result = x.reshape(-1, x.shape[-1]) @ self.weights[f"{name}.weight"].reshape(-1, width)
        result += self.weights[f"{name}.bias"]
        return result.reshape(batch, rows, cols, width)

    def relu(self, x: FloatArray) -> FloatArray:
        return np.asarray(np.maximum(x, 0))

    def halve(self, x: FloatArray) -> FloatArray:
        pairs = x[:, ::2] + x[:, 1::2]
        return np.asarray((pairs[:, :, ::2] + pairs[:, :, 1::2]) / 4)

    def double(self, x: FloatArray) -> FloatArray:
        return x.repeat(2, axis=1).repeat(2, axis=2)

    def join(self, parts: list[FloatArray]) -> FloatArray:
        return np.concatenate(parts, axis=-1)

    def belief(self, logits: FloatArray) -> FloatArray:
        return np.asarray(expit(logits))


def pasted_logits(weights: Mapping[str, FloatArray], inputs: Inputs) -> FloatArray:
    """The log odds (rows, cols) that each block was pasted in.

    They are the mean of two looks, one upside down, which evens out the network's own quirks.
    """
    rows, cols = inputs.usable.shape
    shape = rows + -rows % MULTIPLE, cols + -cols % MULTIPLE
    planes = inputs.channels, inputs.descriptors, inputs.usable[..., None].astype(np.float32)
    looks = []
    for way in 1, -1:
        turned = (pad_to(plane[::way, ::way], shape)[None] for plane in planes)
        *_, logits = forward(_NumPyOperations(weights), *turned)
        looks.append(logits[0, :rows, :cols, 0][::way, ::way])
    return np.asarray(np.mean(looks, axis=0))
