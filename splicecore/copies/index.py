"""Finds the few pictures that may be copies of a new one, in a time that does not grow.

Each keypoint becomes 64 bits, of which like keypoints share most. Each quarter of them is the key
of a hash table, so like keypoints probably meet in one (Norouzi, Punjani and Fleet, 2012).
"""

import numpy as np
from numpy.typing import NDArray

from splicecore.base.arrays import ByteArray, IntArray
from splicecore.copies.sketch import KEYPOINTS
from splicecore.matching.keypoints import mirrored

_TABLES, _KEYS = 4, 2**16
_MOST_DIFFERING_BITS = 10
_FEWEST_VOTES = 4
_PROJECTION = np.linalg.qr(np.random.default_rng(0).standard_normal((128, 64)))[0]


class KeypointIndex:
    """Holds the keypoints of `capacity` pictures, each in a numbered place."""

    def __init__(self, capacity: int) -> None:
        self._depth = 4 + 2 * capacity * KEYPOINTS // _KEYS
        self._codes = np.zeros(1 + capacity * KEYPOINTS, np.uint64)  # Number 0 is no keypoint.
        self._buckets = np.zeros((self._depth, _TABLES, _KEYS), np.int32)
        self._filled = np.zeros((_TABLES, _KEYS), np.int32)

    def put(self, place: int, descriptors: ByteArray) -> None:
        """Takes the place of the picture that was there. A full bucket drops its oldest entry."""
        codes = _codes(descriptors)
        numbers = 1 + place * KEYPOINTS + np.arange(len(codes))
        self._codes[numbers] = codes
        tables, keys = np.arange(_TABLES), _keys(codes)
        self._buckets[self._filled[tables, keys] % self._depth, tables, keys] = numbers[:, None]
        self._filled[tables, keys] += 1

    def likely(self, descriptors: ByteArray) -> list[int]:
        """The places of pictures with several keypoints like these, those with most first."""
        codes = _codes(np.concatenate([descriptors, mirrored(descriptors)]))
        met = self._buckets[:, np.arange(_TABLES), _keys(codes)]
        differing = np.bitwise_count(self._codes[met] ^ codes[:, None])
        alike = np.unique(met[(met > 0) & (differing <= _MOST_DIFFERING_BITS)])
        places, votes = np.unique((alike - 1) // KEYPOINTS, return_counts=True)
        order = np.argsort(-votes, kind="stable")
        return [int(place) for place in places[order][votes[order] >= _FEWEST_VOTES]]


def _codes(descriptors: ByteArray) -> NDArray[np.uint64]:
    # Keypoints look the same on average when mirrored, or when their cells are read backwards.
    # Without that common part, each bit is set for half of them, and the buckets fill evenly.
    symmetric = (descriptors / 2 + mirrored(descriptors) / 2).reshape(-1, 16, 8)
    common = (symmetric + symmetric[:, ::-1]).reshape(-1, 128) / 2
    bits = (descriptors - common) @ _PROJECTION > 0
    return np.packbits(bits).view(np.uint64)


def _keys(codes: NDArray[np.uint64]) -> IntArray:
    return codes.view(np.uint16).reshape(-1, _TABLES)
