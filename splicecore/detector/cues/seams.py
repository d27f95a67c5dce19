"""The seam cue: outlines that look cut out, and not photographed.

A sharp flower before a blurred meadow differs from it as a pasted one would, but has no seam. Many
real things have outlines as clean as a cut, though, so a seam is no evidence on its own.
"""

import cv2
import numpy as np

from splicecore.base.arrays import ByteArray, FloatArray
from splicecore.cells.grid import CELL
from splicecore.runtime.layers import NumPyOperations, Operations, Tensor
from splicecore.runtime.weights import Weights

_TO_YCC = np.array([[0.299, 0.587, 0.114], [0.5, -0.419, -0.081], [-0.169, -0.331, 0.5]])


def seam_logits(rgb: ByteArray, pool: int, weights: Weights) -> FloatArray:
    """The log odds (rows, cols) that a seam crosses each block of `pool`×`pool` cells."""
    logits = forward(NumPyOperations(weights), slopes(to_cells(rgb, pool))[None])
    return np.asarray(logits[0, ..., 0])


def to_cells(rgb: ByteArray, pool: int) -> ByteArray:
    """`rgb` reduced so that each block, the partial ones at its far edges too, is one cell."""
    small = cv2.resize(rgb, None, fx=1 / pool, fy=1 / pool, interpolation=cv2.INTER_AREA)
    below, beside = (-length % CELL for length in small.shape[:2])
    return np.asarray(cv2.copyMakeBorder(small, 0, below, 0, beside, cv2.BORDER_REFLECT), np.uint8)


def slopes(rgb: ByteArray) -> FloatArray:
    """Steps in luma and chroma to the right and down, squashed so that faint ones count too."""
    planes = cv2.transform(rgb.astype(np.float32), _TO_YCC / 2)
    across, down = (
        cv2.filter2D(planes, -1, kernel, anchor=(0, 0), borderType=cv2.BORDER_REPLICATE)
        for kernel in (np.array([[-1.0, 1.0]]), np.array([[-1.0], [1.0]]))
    )
    steps = np.asarray(cv2.merge([across, down]), np.float32)
    return np.asarray(np.arcsinh(steps, out=steps))


def forward(ops: Operations, x: Tensor) -> Tensor:
    """From `slopes` to one logit for each cell."""
    x = ops.relu(ops.layer("pixels", x, 32, 4, stride=2))
    x = ops.relu(ops.layer("quarter", x, 32, 2, stride=2))
    x = x + ops.relu(ops.layer("near", x, 32, 3))
    x = ops.relu(ops.layer("cells", x, 48, 2, stride=2))
    for name in "wide", "wider":
        x = x + ops.relu(ops.layer(name, x, 48, 3))
    return ops.layer("logit", x, 1, 1)
