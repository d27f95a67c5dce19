"""12 MP JPEG files for the load benchmarks, each different, made from DATA/photos."""

from pathlib import Path

import numpy as np

from splicecore.base.arrays import ByteArray
from splicecore.base.geometry import Box
from splicecore.base.grids import mirrored_out
from splicecore.imaging.encoding import encode
from splicecore.imaging.loading import load_photo

WIDTH, HEIGHT = 4000, 3000


def spliced_mosaic(data: Path, number: int) -> tuple[bytes, Box]:
    """One photo mirrored out to 12 MP with a rectangle of the next pasted in, and where."""
    paths = sorted((data / "photos").iterdir())
    host, donor = (_mirrored(paths[(2 * number + step) % len(paths)]) for step in (0, 1))
    left, top = np.random.default_rng(number).integers((WIDTH - 1000, HEIGHT - 800)).tolist()
    box = Box(left, top, 1000, 800)
    host[box.slices] = donor[box.slices]
    return encode(host, "JPEG", quality=90), box


def _mirrored(path: Path) -> ByteArray:
    return mirrored_out(load_photo(path).rgb[:HEIGHT, :WIDTH], (HEIGHT, WIDTH))
