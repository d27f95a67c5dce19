"""Simulated cameras: more histories for the camera trace to tell apart than real files give."""

import cv2
import numpy as np

from splicecore.base.arrays import ByteArray
from training.edits.chance import Rng, log_uniform, one_of
from training.edits.looks import graded, saturation, sharpened

_DEMOSAICERS = (cv2.COLOR_BayerBG2RGB, cv2.COLOR_BayerBG2RGB_EA, cv2.COLOR_BayerBG2RGB_VNG)


def reshot(rgb: ByteArray, rng: Rng) -> ByteArray:
    """Shoots a picture again: lens blur, sensor noise, colour filter, denoising, sharpening."""
    height, width = rgb.shape[:2]
    vividness = rng.uniform(1, 1.7)  # A sensor's colours are pale, and are strengthened afterwards.
    top, left = map(int, 4 + rng.integers(2, size=2))
    padded = cv2.copyMakeBorder(rgb, top, 4, left, 4, cv2.BORDER_REFLECT)
    pale = cv2.transform(padded, saturation(1 / vividness))
    soft = cv2.GaussianBlur(pale, (0, 0), rng.uniform(0.2, 0.9))
    raw = np.array(soft[..., 1], np.uint8)
    raw[::2, ::2], raw[1::2, 1::2] = soft[::2, ::2, 0], soft[1::2, 1::2, 2]
    by_brightness = np.linspace(0.15, 1.85, 256, dtype=np.float32) ** rng.uniform(-0.6, 0.5)
    noise = log_uniform(0.2, 4.5, rng) * by_brightness[raw] * rng.standard_normal(raw.shape, "f4")
    noisy = np.clip(raw + noise + 0.5, 0, 255).astype(np.uint8)
    shot = np.asarray(cv2.cvtColor(noisy, one_of(_DEMOSAICERS, rng)), np.uint8)
    if rng.random() < 0.7:
        planes = cv2.cvtColor(shot, cv2.COLOR_RGB2YCrCb)
        smooth = cv2.GaussianBlur(planes, (0, 0), rng.uniform(0.5, 2))
        smooth[..., 0] = planes[..., 0]
        shot = np.asarray(cv2.cvtColor(smooth, cv2.COLOR_YCrCb2RGB), np.uint8)
    if rng.random() < 0.4:
        shot = denoised(shot, rng)
    vivid = cv2.transform(shot, saturation(vividness))
    rgb = np.ascontiguousarray(vivid[top : top + height, left : left + width], np.uint8)
    return graded(sharpened(rgb, rng) if rng.random() < 0.7 else rgb, 0.5, rng)


def developed(rgb: ByteArray, rng: Rng) -> ByteArray:
    """What is left of a good camera once its picture is reduced: faint grain, and sharpening."""
    mixing = log_uniform(0.25, 1.8, rng) * np.column_stack(
        [rng.uniform(0, 0.7) * np.eye(3), np.ones(3)]
    )
    noise = cv2.transform(rng.standard_normal((*rgb.shape[:2], 4), np.float32), mixing)
    rgb = np.asarray(cv2.add(rgb, noise, dtype=cv2.CV_8U), np.uint8)
    return sharpened(rgb, rng) if rng.random() < 0.3 else rgb


def denoised(rgb: ByteArray, rng: Rng) -> ByteArray:
    """Wipes the grain off smooth areas and leaves it in detailed ones, as phones do."""
    return np.asarray(cv2.bilateralFilter(rgb, 5, log_uniform(3, 25, rng), 2), np.uint8)
