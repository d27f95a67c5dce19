"""What happens to a picture on its way to a desk. Photos and generated pictures get the same."""

import cv2
import numpy as np

from splicecore.base.arrays import ByteArray
from splicecore.imaging.encoding import encode
from training.edits.chance import Rng, log_uniform, weighted
from training.edits.circulation import resize, save_jpeg
from training.edits.looks import filtered, saturation

_SCALES = {(1.0, 1.0): 0.3, (0.7, 0.99): 0.36, (0.4, 0.7): 0.2, (1.01, 2.0): 0.14}


def random_scale(rng: Rng) -> float:
    return log_uniform(*weighted(_SCALES, rng), rng)


def circulated(rgb: ByteArray, scale: float, rng: Rng) -> ByteArray:
    """At times retouched and saved once more; then scaled and saved."""
    rgb = filtered(rgb, rng)
    if rng.random() < 0.04:
        rgb = np.asarray(cv2.transform(rgb, saturation(0)), np.uint8)
    if rng.random() < 0.4:
        rgb = _saved(rgb, rng)
    return _saved(rgb if scale == 1 else resize(rgb, scale, rng), rng)


def _saved(rgb: ByteArray, rng: Rng) -> ByteArray:
    kind = weighted({"usual": 0.66, "rough": 0.07, "webp": 0.15, "lossless": 0.12}, rng)
    if kind == "lossless":
        return rgb
    if kind == "webp":
        data = encode(rgb, "WEBP", quality=int(rng.integers(70, 95)), method=0)
        return np.asarray(cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_COLOR_RGB), "u1")
    return (save_jpeg(rgb, 70, 96, rng) if kind == "usual" else save_jpeg(rgb, 35, 70, rng)).rgb
