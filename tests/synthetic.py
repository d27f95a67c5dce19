"""Seeded pictures with a known history, so that tests need no photo files."""

import cv2
import numpy as np


def scene(seed, shape):
    """Smooth, colourful content with detail at several scales, as float RGB."""
    rng = np.random.default_rng(seed)
    height, width = shape
    rgb = np.full((height, width, 3), 125, np.float32)
    for size, strength, channels in [(160, 18, 3), (48, 12, 1), (12, 6, 1), (4, 3, 1)]:
        coarse = rng.standard_normal((height // size + 2, width // size + 2, channels), np.float32)
        fine = cv2.resize(coarse, (width, height), interpolation=cv2.INTER_CUBIC)
        rgb += strength * fine.reshape(height, width, channels)
    return rgb


def camera_photo(seed=0, shape=(480, 640)):
    """An untouched photo: a scene through a colour filter array, with sensor noise."""
    return shoot(scene(seed, shape), seed)


def shoot(rgb, seed):
    raw = rgb[..., 1].copy()
    raw[::2, ::2], raw[1::2, 1::2] = rgb[::2, ::2, 0], rgb[1::2, 1::2, 2]
    raw += np.random.default_rng(seed + 1).normal(0, 3, raw.shape)
    return cv2.cvtColor(raw.clip(0, 255).round().astype(np.uint8), cv2.COLOR_BayerBG2RGB)


def spliced_photo(seed=0, shape=(480, 640), box=(360, 120, 192, 176)):
    """`camera_photo` with a noise-free rectangle (left, top, width, height) from another scene."""
    rgb = camera_photo(seed, shape)
    left, top, width, height = box
    donor = cv2.GaussianBlur(scene(seed + 1000, (height, width)), (0, 0), 1)
    rgb[top : top + height, left : left + width] = donor.clip(0, 255).round()
    return rgb
