"""The shapes of pasted pieces and of things in a staged scene, and how their edges blend."""

import cv2
import numpy as np

from splicecore.base.arrays import BoolArray, ByteArray
from splicecore.synthesis.composites import blob_mask, random_crop
from training.processing import Rng


def cut_out(donor: ByteArray, rng: Rng) -> BoolArray:
    """A blob, a slab, or an outline that follows the donor's own edges; 1 to 40% of the area."""
    shape = donor.shape[0], donor.shape[1]
    while True:
        share = np.exp(rng.uniform(np.log(0.015 if rng.random() < 0.5 else 0.06), np.log(0.38)))
        kind = rng.random()
        if kind < 0.12:
            sides = (
                np.sqrt(share) * np.array(shape[::-1]) * np.exp(rng.normal(0, 0.4) * np.r_[1, -1])
            )
            centre = rng.uniform(0.1, 0.9, 2) * shape[::-1]
            slab = (tuple(centre), tuple(sides), rng.choice([0, rng.uniform(0, 90)]))
            canvas = np.zeros(shape, np.uint8)
            mask = cv2.fillPoly(canvas, [cv2.boxPoints(slab).astype(np.int32)], (1,)) > 0
        else:
            # Drawn on a wider sheet, stretched, so that some are long or run over the edge.
            spill = 1.4 if rng.random() < 0.4 else 1.0
            sheet = int(shape[0] * spill), int(shape[1] * spill)
            stretch = np.exp(rng.normal(0, 0.35))
            blob = blob_mask((int(sheet[0] * stretch), sheet[1]), share / spill**1.5, rng)
            drawn = np.asarray(cv2.resize(blob.astype(np.uint8), sheet[::-1]), np.uint8)
            mask = random_crop(drawn, shape, rng) > 0
            if kind > 0.55 and mask.mean() > 0.01:
                mask = _snap(mask, donor)
        if 0.008 < mask.mean() < 0.42:
            return np.asarray(mask)


def skyline(shape: tuple[int, int], rng: Rng) -> BoolArray:
    """What lies above a rugged horizon."""
    ruggedness = rng.uniform(0, 0.12) * shape[0] / np.sqrt(shape[1])
    horizon = np.cumsum(rng.normal(0, ruggedness, shape[1]))
    horizon += rng.uniform(0.15, 0.42) * shape[0] - horizon.mean()
    return np.asarray(np.arange(shape[0])[:, None] < horizon)


def part_of_outline(donor: ByteArray, rng: Rng) -> BoolArray:
    """A square `donor`'s share of a piece that may be much larger than it."""
    side = len(donor)
    while True:
        sheet = int(side * np.exp(rng.uniform(0, 1.5)))
        if rng.random() < 0.2:
            corners = cv2.convexHull(rng.integers(sheet, size=(rng.integers(3, 8), 2), dtype="i4"))
            drawn = cv2.fillPoly(np.zeros((sheet, sheet), np.uint8), [corners], (1,))
        else:
            drawn = blob_mask((sheet, sheet), rng.uniform(0.15, 0.4), rng).view(np.uint8)
        for _ in range(5):
            mask = random_crop(np.asarray(drawn, np.uint8), (side, side), rng) > 0
            if 0.15 < mask.mean() < 0.8:
                return _snap(mask, donor) if rng.random() < 0.45 else mask


def blend_softly(back: ByteArray, front: ByteArray, mask: BoolArray, rng: Rng) -> ByteArray:
    """Leaves no seam: `front` fades out as focus does, or frays along its texture as hair does."""
    ramp = cv2.blur(mask.astype(np.float32), (2 * int(rng.integers(4, 20)) + 1,) * 2)
    luma = cv2.cvtColor(front, cv2.COLOR_RGB2GRAY).astype(np.float32)
    detail = luma - cv2.blur(luma, (9, 9))
    fraying = rng.uniform(0, 8) / (detail.std() + 1)
    alpha = np.clip(ramp + fraying * detail * ramp * (1 - ramp), 0, 1).astype(np.float32)
    return np.asarray(cv2.blendLinear(front, back, alpha, 1 - alpha), np.uint8)


def _snap(mask: BoolArray, rgb: ByteArray) -> BoolArray:
    size = mask.shape[1] // 2, mask.shape[0] // 2
    small = cv2.resize(mask.astype(np.uint8), size)
    reach = 0.14 * np.sqrt(small.sum())
    markers = (cv2.distanceTransform(1 - small, cv2.DIST_L2, 3) > reach).astype(np.int32)
    markers[cv2.distanceTransform(small, cv2.DIST_L2, 3) > reach] = 2
    basins = cv2.watershed(cv2.blur(cv2.resize(rgb, size), (3, 3)), markers)
    inside = np.pad((basins[1:-1, 1:-1] == 2).astype(np.float32), 1, mode="edge")
    return np.asarray(cv2.resize(cv2.blur(inside, (3, 3)), mask.shape[::-1]) > 0.4)
