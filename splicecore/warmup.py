"""Compiles the kernels and opens the networks ahead of the first photo."""

import numpy as np

from splicecore.detector.checking import check
from splicecore.gkswf import classify
from splicecore.imaging.encoding import encode
from splicecore.imaging.loading import load_photo
from splicecore.provenance.origin import read_origin
from splicecore.splicebuster.modes import localize


def warm_up() -> None:
    """Run every mode on a small picture. The first run after an install takes some seconds."""
    data = encode(np.random.default_rng(0).integers(60, 200, (160, 160, 3), np.uint8), "JPEG")
    read_origin(data)
    photo = load_photo(data)
    check(photo)
    localize(photo, "gu")
    classify(photo)
