"""Cases that a test lays down itself, to try what is said and drawn of them."""

from dataclasses import replace

import numpy as np

from splicecore import Photo
from splicecore.cases import examining
from splicecore.detectors.contract import Subject
from splicecore.provenance.origin import read_origin

GREY = Photo.from_pixels(np.full((240, 320, 3), 90, np.uint8))


def case_with(finding, statement=None, comparison=None, photo=GREY):
    origin = replace(read_origin(b""), statement=statement)
    return examining.weighed(Subject(photo, origin, finding, comparison))


def text(*messages):
    return " ".join(map(str, messages))
