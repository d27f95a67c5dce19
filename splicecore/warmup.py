"""Compiles the kernels and opens the networks ahead of the first photo."""

import numpy as np

from splicecore.cases.examining import examine
from splicecore.gkswf import classify
from splicecore.imaging.encoding import encode
from splicecore.imaging.loading import load_photo
from splicecore.splicebuster.modes import localize


def warm_up() -> None:
    """Run every mode at a web photo's size, so that the networks take their memory now too."""
    data = encode(np.random.default_rng(0).integers(60, 200, (840, 1200, 3), np.uint8), "JPEG")
    photo = load_photo(data)
    examine(photo)
    localize(photo, "gu")
    classify(photo)
