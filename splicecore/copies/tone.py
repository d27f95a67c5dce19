"""Gives two aligned copies the same tone, colour and sharpness, without hiding an edit.

Each correction has few parameters and holds for the whole picture, and is fitted to the parts
that agree. It therefore cannot explain a change to one area.
"""

import cv2
import numpy as np

from splicecore.base.arrays import BoolArray, ByteArray, FloatArray
from splicecore.base.grids import blur

LUMA = np.array([0.299, 0.587, 0.114], np.float32)

_SAMPLES = 4000
_KNOTS = np.linspace(0, 255, 9, dtype=np.float32)
_ROUNDS = 5
_BLURS = (0.5, 0.8, 1.2, 1.7, 2.4, 3.4)
_SAMPLE_SIDE = 400


def matched(
    first: ByteArray, second: ByteArray, inside: BoolArray
) -> tuple[FloatArray, FloatArray]:
    """Both copies as float32 (height, width, 3), made alike over the pixels `inside`."""
    one, other = _equally_sharp(first.astype(np.float32), second.astype(np.float32), inside)
    every = max(round(np.sqrt(inside.sum() / _SAMPLES)), 1)
    picked = np.zeros_like(inside)
    picked[every // 2 :: every, every // 2 :: every] = True
    picked &= inside
    trust = _likeness(one @ LUMA, other @ LUMA)[picked].clip(0.1, 1) ** 4
    here, there = (cv2.blur(each, (3, 3))[picked].astype(np.float32) for each in (one, other))
    lighting = _Lighting(picked)
    # Colour can be turned into grey and a shadow into black, but not back: so try both ways.
    forth, back = (_fit(*pair, trust, lighting) for pair in ((here, there), (there, here)))
    if forth[0].misfit <= back[0].misfit:
        return forth[0](one) * lighting.everywhere(forth[1]), other
    return one, back[0](other) * lighting.everywhere(back[1])


class _Lighting:
    """A vignette or a gradient: a gain that is a parabola across and another one down."""

    def __init__(self, picked: BoolArray) -> None:
        self._y, self._x = (np.linspace(-1, 1, count, dtype=np.float32) for count in picked.shape)
        rows, cols = np.nonzero(picked)
        x, y = self._x[cols], self._y[rows]
        self.terms = np.column_stack([np.ones_like(x), x, x * x, y, y * y])

    def everywhere(self, gains: FloatArray) -> FloatArray:
        across = gains[0] + gains[1] * self._x + gains[2] * self._x**2
        down = gains[3] * self._y + gains[4] * self._y**2
        return np.asarray((1 + down[:, None] + across)[..., None], np.float32)


def _fit(
    source: FloatArray, target: FloatArray, trust: FloatArray, lighting: _Lighting
) -> tuple["_ToneMap", FloatArray]:
    """The tone map, and the gains of the lighting. Each misleads the fit of the other at first."""
    evenly_lit, wanted = target, target @ LUMA
    for _ in range(2):
        tones = _ToneMap(source, evenly_lit, trust)
        toned = tones(source[None])[0] @ LUMA
        gains = _robust_fit(lighting.terms * toned[:, None], (wanted - toned)[:, None], trust)[:, 0]
        evenly_lit = target / (1 + lighting.terms @ gains).clip(0.2)[:, None]
    return tones, gains


class _ToneMap:
    """A curve for each channel, a mix of the channels, and a curve for each again."""

    def __init__(self, source: FloatArray, target: FloatArray, trust: FloatArray) -> None:
        levels = np.arange(256, dtype=np.float32)
        unclipped = trust * np.where(((target < 3) | (target > 252)).any(axis=1), 0.05, 1)
        terms = np.column_stack([source, source**2 / 255, np.ones(len(source), np.float32)])
        self._mix = _robust_fit(terms, target, unclipped).astype(np.float32)
        mixed = self._mixed(source[None])[0]
        curves = []
        for values, wanted in zip(mixed.T.astype(np.float32), target.T, strict=True):
            bends = _robust_fit(_hats(values), (wanted - values)[:, None], trust)
            curves.append((levels + _hats(levels) @ bends[:, 0]).clip(0, 255))
        self._curves = np.stack(curves, axis=-1).astype(np.float32)[None]
        errors = np.abs(self(source[None])[0] - target).mean(axis=1)
        spread = np.abs(target - target.mean(axis=0)).mean() + 1
        # Squares, so that a small area which is burnt out in the source still decides the way.
        self.misfit = float(np.average(np.minimum(errors / spread, 1) ** 2, weights=trust))

    def __call__(self, rgb: FloatArray) -> FloatArray:
        return np.asarray(cv2.LUT(self._mixed(rgb), self._curves), np.float32)

    def _mixed(self, rgb: FloatArray) -> ByteArray:
        mixed = cv2.transform(rgb, self._mix[[0, 1, 2, 6]].T)
        bent = cv2.transform(rgb * rgb, self._mix[3:6].T / 255)
        return np.asarray((mixed + bent + 0.5).clip(0, 255), np.uint8)


def _hats(values: FloatArray) -> FloatArray:
    """The weights (n, knots) that interpolate between the knots."""
    return np.asarray((1 - np.abs(values[:, None] - _KNOTS) / _KNOTS[1]).clip(0))


def _robust_fit(terms: FloatArray, target: FloatArray, trust: FloatArray) -> FloatArray:
    """Least squares in which the samples that fit badly count less and less."""
    terms, weights = terms.astype(np.float64), trust
    for _ in range(_ROUNDS):
        weighted = terms.T * weights
        damped = weighted @ terms + 0.05 * np.eye(len(weighted))
        solution = np.linalg.solve(damped, weighted @ target)
        errors = np.abs(terms @ solution - target).mean(axis=1)
        usual = np.average(errors, weights=weights) + 1
        weights = trust / (1 + (errors / (2 * usual)) ** 2) ** 2
    return np.asarray(solution)


def _likeness(one: FloatArray, other: FloatArray) -> FloatArray:
    """The local correlation of two grey pictures. It is about a half where both are flat."""

    def mean(values: FloatArray) -> FloatArray:
        return np.asarray(cv2.blur(values, (15, 15)), np.float32)

    one, other = one - mean(one), other - mean(other)
    return np.asarray((mean(one * other) + 2) / np.sqrt((mean(one**2) + 4) * (mean(other**2) + 4)))


def _equally_sharp(
    one: FloatArray, other: FloatArray, inside: BoolArray
) -> tuple[FloatArray, FloatArray]:
    """Blurs the sharper copy by as much as makes its detail most like the other one's."""
    here, there, counted = (_tiles(each) for each in (one @ LUMA, other @ LUMA, inside * 1.0))

    def likeness(first: FloatArray, second: FloatArray) -> float:
        first, second = (blur(each, 0.7) - blur(each, 4) for each in (first, second))
        cross, *powers = (
            cv2.resize(product * counted, None, fx=1 / 20, fy=1 / 20, interpolation=cv2.INTER_AREA)
            for product in (first * second, first**2, second**2)
        )
        # Mostly the tiles that agree well decide, so that an edit does not.
        return float(np.mean((cross / np.sqrt((powers[0] + 1) * (powers[1] + 1))).clip(0) ** 8))

    best, sigmas = likeness(here, there), [0.0, 0.0]
    for sharper, (sharp, soft) in enumerate([(here, there), (there, here)]):
        for sigma in _BLURS:
            if (value := likeness(blur(sharp, sigma), soft)) <= best:
                break
            best, sigmas = value, [0.0, 0.0]
            sigmas[sharper] = sigma
    return blur(one, np.hypot(sigmas[0], 0.8)), blur(other, np.hypot(sigmas[1], 0.8))


def _tiles(grey: FloatArray) -> FloatArray:
    """Strips from all over a picture, joined into a small one."""
    for axis, length in enumerate(grey.shape):
        if length > _SAMPLE_SIDE:
            starts = np.linspace(0, length - _SAMPLE_SIDE // 4, 4).astype(int)
            grey = grey.take(np.add.outer(starts, np.arange(_SAMPLE_SIDE // 4)).ravel(), axis)
    return grey.astype(np.float32)
