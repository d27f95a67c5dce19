"""A guess at where a part of the photo repeats, before the pixels have been asked."""

from dataclasses import dataclass

from splicecore.base.arrays import FloatArray

NEAREST = 12
"""Twins lie at least so many pixels of the coarse reduction apart."""
MOST_ZOOM = 3.0
"""One twin is at most so many times as large as the other."""


@dataclass(frozen=True, eq=False)
class Guess:
    matrix: FloatArray
    """(3, 3) and affine, from one twin to the other in the coarse reduction."""
    seeds: FloatArray
    """Points (n, 2) in the first twin. There are none if only the move is known."""
