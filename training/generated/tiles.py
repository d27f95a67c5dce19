"""The tiles that a decoder's trace is learned from. Every kind gets the same treatment."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from splicecore.base.arrays import ByteArray
from splicecore.detectors.generated.tiles import TILE
from splicecore.synthesis.composites import random_crop
from training.edits.cameras import denoised
from training.edits.chance import Rng, log_uniform, one_of, weighted
from training.edits.looks import grainy, lettered
from training.edits.retouching import brushed_mask
from training.generated.copies import circulated, random_scale
from training.workspace import read_array

UNKNOWN = 128
"""In a tile's fourth plane: generated, by a decoder that no round trip went through."""

_KINDS = {"round trip": 0.7, "generated": 0.13, "photos": 0.17}
_MARGIN = 12  # So that a save's grid can lie anywhere in a tile.
_FAINT, _PARTLY = 0.2, 0.25


@dataclass(frozen=True)
class Tiles:
    round_trips: Sequence[Path]
    squares: Path
    """The folder of that stage."""
    square_count: int

    def draw(self, count: int, rng: Rng, _done: float) -> ByteArray:
        """(count, TILE, TILE, 4): the pixels, then 255 where a decoder drew them, or `UNKNOWN`."""
        tiles: list[ByteArray] = []
        while len(tiles) < count:
            kind = weighted(_KINDS, rng)
            if kind == "round trip":
                with np.load(one_of(self.round_trips, rng)) as file:
                    tiles += paired_tiles(file["pair"], rng)
            else:
                number = int(rng.integers(self.square_count))
                rgb = read_array(self.squares / kind, number, "square")
                truth = np.full(rgb.shape[:2], UNKNOWN if kind == "generated" else 0, np.uint8)
                tiles += [_tile(rgb, truth, rng) for _ in range(2)]
        return np.stack(tiles[:count])


def paired_tiles(pair: ByteArray, rng: Rng) -> list[ByteArray]:
    """One of the photo and one of its round trip, whole or in part, treated exactly alike."""
    photo, decoded = pair
    if rng.random() < _FAINT:
        share = rng.uniform(0.55, 0.9)
        decoded = np.asarray(cv2.addWeighted(decoded, share, photo, 1 - share, 0), np.uint8)
    truth = np.full(photo.shape[:2], 255, np.uint8)
    if rng.random() < _PARTLY:
        alpha = brushed_mask(truth.shape, rng)
        decoded = np.asarray(cv2.blendLinear(decoded, photo, alpha, 1 - alpha), np.uint8)
        truth *= alpha > 0.5
    seed = rng.integers(2**63)
    return [
        _tile(rgb, mask, np.random.default_rng(seed))
        for rgb, mask in ((photo, np.zeros_like(truth)), (decoded, truth))
    ]


def _tile(rgb: ByteArray, truth: ByteArray, rng: Rng) -> ByteArray:
    scale = max(random_scale(rng), (TILE + _MARGIN) / len(rgb))
    side = min(round((TILE + _MARGIN) / scale), len(rgb))
    top, left = rng.integers(len(rgb) - side + 1, size=2)
    window = slice(top, top + side), slice(left, left + side)
    across = one_of((-1, 1), rng)
    rgb, truth = (np.ascontiguousarray(plane[window][:, ::across]) for plane in (rgb, truth))
    rgb = circulated(_processed(rgb, rng), scale, rng)
    moved = cv2.resize(truth, rgb.shape[1::-1], interpolation=cv2.INTER_NEAREST)
    return random_crop(np.dstack([rgb, moved]), (TILE, TILE), rng)


def _processed(rgb: ByteArray, rng: Rng) -> ByteArray:
    """A decoder wipes grain away, but so do phones and retouchers, and generators draw some."""
    if rng.random() < 0.1:
        rgb = denoised(rgb, rng)
    if rng.random() < 0.06:
        rgb = np.asarray(cv2.GaussianBlur(rgb, (0, 0), log_uniform(0.4, 1.2, rng)), np.uint8)
    if rng.random() < 0.12:
        rgb = grainy(rgb, rng)
    return lettered(rgb, rng) if rng.random() < 0.02 else rgb
