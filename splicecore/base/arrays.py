"""Names for the array types that the package passes around, and a check of pixels."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

ByteArray = NDArray[np.uint8]
BoolArray = NDArray[np.bool_]
IntArray = NDArray[np.integer[Any]]
FloatArray = NDArray[np.floating[Any]]


def require_rgb(rgb: object) -> None:
    """Raise unless `rgb` is uint8 (height, width, 3). The compiled kernels check no bounds."""
    if not isinstance(rgb, np.ndarray) or rgb.dtype != np.uint8:
        kind = rgb.dtype if isinstance(rgb, np.ndarray) else type(rgb).__name__
        raise TypeError(f"Pixels must be a NumPy array of uint8, from 0 to 255, not {kind}.")
    if rgb.ndim != 3 or rgb.shape[2] != 3 or not rgb.size:
        raise ValueError(f"Pixels must have the shape (height, width, 3), not {rgb.shape}.")
