"""Compiles the kernels ahead of the first photo."""

import numpy as np

from splicecore.detector.checking import check
from splicecore.gkswf import classify
from splicecore.imaging.photo import Photo
from splicecore.splicebuster.modes import localize


def warm_up() -> None:
    """Run every mode on a small picture. The first run after an install takes some seconds."""
    photo = Photo.from_pixels(np.random.default_rng(0).integers(60, 200, (160, 160, 3), np.uint8))
    check(photo)
    localize(photo, "gu")
    classify(photo)
