"""The fusion network.

A first U-Net proposes a region. The traces inside and outside it are then averaged, and a second
U-Net sees which of the two each block resembles. A judge then looks at the region as a whole (its
inside, its rim and the rest) and shifts all the odds by one amount.
"""

from collections.abc import Mapping

import numpy as np

from splicecore.base.arrays import FloatArray
from splicecore.base.grids import pad_to
from splicecore.detector.inputs import DESCRIPTORS, Inputs
from splicecore.runtime.layers import NumPyOperations, Operations, Tensor

WIDTHS = {"propose": (16, 24, 32, 48), "refine": (16, 20, 24, 32)}
TWINS = {"upright": 1, "inverted": -1}
"""Two networks, trained apart, and the way up that each is shown the photo."""
MULTIPLE = 8
"""Rows and columns must be multiples of this, as each U-Net halves them three times."""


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


def pasted_logits(weights: Mapping[str, FloatArray], inputs: Inputs) -> FloatArray:
    """The log odds (rows, cols) that each block was pasted in.

    They are the mean of the twins' answers, which evens out the quirks of each.
    """
    rows, cols = inputs.usable.shape
    shape = rows + -rows % MULTIPLE, cols + -cols % MULTIPLE
    planes = inputs.channels, inputs.descriptors, inputs.usable[..., None].astype(np.float32)
    looks = []
    for twin, way in TWINS.items():
        own = {name.removeprefix(f"{twin}."): value for name, value in weights.items()}
        turned = (pad_to(plane[::way, ::way], shape)[None] for plane in planes)
        *_, logits = forward(NumPyOperations(own), *turned)
        looks.append(logits[0, :rows, :cols, 0][::way, ::way])
    return np.asarray(np.mean(looks, axis=0))
