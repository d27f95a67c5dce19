"""Leads from keypoints that look alike: these survive turning, scaling and mirroring.

Two like keypoints give a whole move, by their places, sizes and directions. A guess is a move on
which several such matches near each other agree. Points are complex numbers here.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from splicecore.base.arrays import BoolArray, FloatArray, IntArray
from splicecore.clones.guesses import MOST_ZOOM, NEAREST, Guess
from splicecore.clones.reductions import Reductions
from splicecore.matching.keypoints import Keypoints, distances, find_keypoints, mirrored

ComplexArray = NDArray[np.complexfloating[Any, Any]]

_SIDE, _MOST_ENLARGED = 620, 1.4
_KEYPOINTS = 2000
_TWINS_EACH = 3  # A thing may have been copied several times.
_MATCHES = 320
_MOST_RATIO = 0.85  # Of a match's distance to that of the nearest keypoint that is no twin.
_NEIGHBOURHOOD = 70.0
_FEWEST_PLACES = 3


@dataclass(frozen=True, eq=False)
class _Matches:
    here: ComplexArray
    """For mirrored matches, the complex conjugates."""
    there: ComplexArray
    turns: ComplexArray
    """The factor that turns and scales the one keypoint into the other."""
    weights: FloatArray
    reverse: IntArray
    """Each match is listed in both directions. This is the index of the other."""


def keypoint_guesses(reductions: Reductions, most: int) -> list[Guess]:
    """The best supported first."""
    side = min(
        _SIDE * np.sqrt(reductions.effort),
        _MOST_ENLARGED * np.sqrt(reductions.searched.size / 0.75),
    )
    keypoints = find_keypoints(
        reductions.coarse, round(side), round(_KEYPOINTS * reductions.effort**0.5), 1
    )
    if len(keypoints) <= _TWINS_EACH + 1:
        return []
    x, y = keypoints.points.T
    left_out = ~reductions.searched[y.astype(int), x.astype(int)]
    barred = (np.abs(x[:, None] - x) < NEAREST) & (np.abs(y[:, None] - y) < NEAREST)
    barred |= left_out | left_out[:, None]
    found = [
        weighed
        for is_mirrored in (False, True)
        for weighed in _agreeing(_matches(keypoints, barred, is_mirrored), is_mirrored, most)
    ]
    return [guess for _, guess in sorted(found, key=lambda weighed: -weighed[0])[:most]]


def _matches(keypoints: Keypoints, barred: BoolArray, is_mirrored: bool) -> _Matches:
    own = keypoints.descriptors
    apart = distances(own, mirrored(own) if is_mirrored else own)
    apart[barred] = 2
    rows = np.arange(len(own))
    nearest = np.zeros((_TWINS_EACH + 1, len(own)), int)
    gaps = np.zeros(nearest.shape)
    for rank in range(_TWINS_EACH + 1):
        nearest[rank] = apart.argmin(axis=1)
        gaps[rank] = apart[rows, nearest[rank]]
        apart[rows, nearest[rank]] = 2
    ratios = ((gaps[:-1] + 0.01) / (gaps[-1].clip(max=1) + 0.01)).ravel()
    ends = np.sort([np.tile(rows, _TWINS_EACH), nearest[:-1].ravel()], axis=0)
    zooms = np.abs(np.log(keypoints.sizes[ends[0]] / keypoints.sizes[ends[1]]))
    order = np.flatnonzero((ratios < _MOST_RATIO) & (zooms < np.log(MOST_ZOOM)))
    order = order[np.argsort(ratios[order], kind="stable")]
    _, firsts = np.unique(ends[0, order] * len(own) + ends[1, order], return_index=True)
    kept = order[np.sort(firsts)[:_MATCHES]]
    first, second = ends[:, kept].ravel(), ends[::-1, kept].ravel()
    places = (keypoints.points @ (1, 1j)).astype(np.complex64)
    shapes = (keypoints.sizes * np.exp(1j * keypoints.angles)).astype(np.complex64)
    flip = np.conjugate if is_mirrored else np.asarray
    return _Matches(
        here=flip(places[first]),
        there=places[second],
        turns=shapes[second] / flip(shapes[first]),
        weights=np.tile(np.log(ratios[kept]) ** 2, 2).astype(np.float32),
        reverse=np.roll(np.arange(len(first)), len(kept)),
    )


def _agreeing(matches: _Matches, is_mirrored: bool, most: int) -> Iterator[tuple[float, Guess]]:
    """Guesses with the weight of their matches. Each match serves one guess."""
    here, there, turns = matches.here, matches.there, matches.turns
    steps = here - here[:, None]
    lengths = np.abs(steps)
    misses = np.abs(there[:, None] + turns[:, None] * steps - there)
    agree = (misses < 2 + 0.2 * lengths) & (lengths < _NEIGHBOURHOOD)
    agree &= np.abs(turns - turns[:, None]) < 0.35 * np.abs(turns)
    # One spot can hold several keypoints, which bear each other out by no merit.
    support = (agree & (lengths > 3)).astype(np.float32)
    weights = matches.weights.copy()
    for _ in range(2 * most if len(here) else 0):
        totals = (support @ weights + weights) * (weights > 0) * (support @ (weights > 0) >= 2)
        best = int(totals.argmax())
        if totals[best] <= 0:
            return
        members = agree[best] & (weights > 0)
        turn, shift, members = _fitted(matches, members)
        weight = float(weights[members].sum())
        for used in (members, agree[best]):
            weights[used] = weights[matches.reverse[used]] = 0
        if len(np.unique(here[members].round())) >= _FEWEST_PLACES:
            yield weight, _guess(turn, shift, here[members], is_mirrored)


def _fitted(matches: _Matches, members: BoolArray) -> tuple[complex, complex, BoolArray]:
    """The turn and shift that fit the members, and all matches that these explain."""
    for reach in (5, 3, 2.5):
        here, there = matches.here[members], matches.there[members]
        spread = here - here.mean()
        # The keypoints' own shapes settle the turn while the members lie close together.
        turn = (np.vdot(spread, there) + 20 * matches.turns[members].mean()) / (
            np.vdot(spread, spread) + 20
        )
        shift = there.mean() - turn * here.mean()
        members = np.abs(turn * matches.here + shift - matches.there) < reach
        members &= np.abs(matches.turns - turn) < 0.45 * abs(turn)
        if not members.any():
            break
    return complex(turn), complex(shift), members


def _guess(turn: complex, shift: complex, seeds: ComplexArray, is_mirrored: bool) -> Guess:
    flip = -1 if is_mirrored else 1
    matrix = np.array(
        [
            [turn.real, -flip * turn.imag, shift.real],
            [turn.imag, flip * turn.real, shift.imag],
            [0, 0, 1],
        ]
    )
    return Guess(matrix, np.column_stack([seeds.real, flip * seeds.imag]))
