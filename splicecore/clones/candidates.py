"""All the pairs of areas that look alike, at a cost that no photo can raise."""

import numpy as np

from splicecore.clones.guesses import Guess
from splicecore.clones.keypoint_guesses import keypoint_guesses
from splicecore.clones.pairs import Pair, pair_from
from splicecore.clones.reductions import Reductions
from splicecore.clones.shift_guesses import shift_guesses
from splicecore.matching import warping

_KEYPOINT_LEADS, _SHIFT_LEADS = 7, 3
_SMALLEST_SIDE = 48
_SAME_PLACE = 2.0  # Pixels of the coarse reduction.


def find_pairs(reductions: Reductions) -> list[Pair]:
    if min(reductions.size) < _SMALLEST_SIDE:
        return []
    guesses = [
        *shift_guesses(reductions, _SHIFT_LEADS),
        *keypoint_guesses(reductions, _KEYPOINT_LEADS),
    ]
    pairs: list[Pair] = []
    for guess in guesses:
        if not any(_follows(pair, guess) for pair in pairs) and (
            found := pair_from(reductions, guess)
        ):
            pairs.append(found)
    return pairs


def _follows(pair: Pair, guess: Guess) -> bool:
    """Whether the guess is at this pair, in either direction."""
    x, y = guess.seeds.astype(int).T
    for area, matrix in ((pair.first, pair.matrix), (pair.second, np.linalg.inv(pair.matrix))):
        misses = warping.moved(guess.seeds, matrix) - warping.moved(guess.seeds, guess.matrix)
        if (area[y, x] & (np.hypot(*misses.T) < _SAME_PLACE)).sum() > len(x) / 3:
            return True
    return False
