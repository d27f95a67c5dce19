"""Squares of photos with redactions made by script, and with what could be taken for one."""

from collections.abc import Sequence

import cv2
import numpy as np

from splicecore.base.arrays import ByteArray, FloatArray
from splicecore.base.grids import blur, mirrored_out
from splicecore.layout.redactions import STEP
from splicecore.synthesis.composites import blob_mask, random_crop

SIDE = 208
Rng = np.random.Generator

_VISIBLE = 3.5  # Grey levels that a redaction changes, on average.
_SKIN = (60, 135, 85), (255, 175, 127)  # In Y, Cr and Cb.


def example(
    rgb: ByteArray, photos: Sequence[ByteArray], rng: Rng, may_redact: bool = True
) -> tuple[ByteArray, FloatArray]:
    """A square of `rgb`, and the share of each of the network's squares that is redacted."""
    side = SIDE if rng.random() < 0.65 else int(SIDE * rng.uniform(0.7, 2))
    square, truth = _square(rgb, side, rng), np.zeros((side, side), np.float32)
    if rng.random() < 0.25:
        square = _decoy(square, any_of(photos, rng), rng)
    for _ in range(rng.choice([0, 1, 1, 1, 2, 3]) if may_redact else 0):
        is_black = rng.random() < 0.12  # A soft or ragged black shape is a shadow.
        shape, size = _shape(square, rng, is_plain=is_black)
        black = rng.choice([0, 0, 0, int(rng.integers(25))])
        hidden = np.full_like(square, black) if is_black else _smeared(square, size, rng)
        if cv2.mean(cv2.absdiff(hidden, square), (shape > 0.5).view(np.uint8))[1] > _VISIBLE:
            square, truth = _laid(hidden, square, shape), np.maximum(truth, shape)
    saved_first = rng.random() < 0.5
    square = _saved(square, rng) if saved_first else square
    how = cv2.INTER_AREA if side > SIDE else cv2.INTER_CUBIC
    square = np.asarray(cv2.resize(square, (SIDE, SIDE), interpolation=how), np.uint8)
    square = square if saved_first else _saved(square, rng)
    shares = cv2.resize(truth, (SIDE // STEP,) * 2, interpolation=cv2.INTER_AREA)
    return square, np.asarray(shares, np.float32)


def any_of(photos: Sequence[ByteArray], rng: Rng) -> ByteArray:
    return photos[int(rng.integers(len(photos)))]


def _square(rgb: ByteArray, side: int, rng: Rng) -> ByteArray:
    """Of a few, mostly the one with the most skin: faces are what is hidden, and are smooth."""
    rgb = mirrored_out(rgb, (side, side))
    tried = [random_crop(rgb, (side, side), rng) for _ in range(rng.choice([1, 3]))]
    square = max(tried, key=lambda each: float(_skin(each[::8, ::8]).mean()))
    square = np.ascontiguousarray(square)
    return np.asarray(cv2.flip(square, 1), np.uint8) if rng.random() < 0.5 else square


def _skin(rgb: ByteArray) -> ByteArray:
    return np.asarray(cv2.inRange(cv2.cvtColor(rgb, cv2.COLOR_RGB2YCrCb), *_SKIN), np.uint8)


def _shape(square: ByteArray, rng: Rng, is_plain: bool = False) -> tuple[FloatArray, float]:
    """An oval, a box, a bar, a blob or a brush's strokes, hard or soft; and its size."""
    side = len(square)
    size = side * float(np.exp(rng.uniform(np.log(0.1), np.log(0.8))))
    places = rng.uniform(0.35 * size, side - 0.35 * size, (3, 2)).astype(int)
    x, y = places[_skin(square[None, places[:, 1], places[:, 0]]).argmax()].tolist()
    kind = rng.choice(["oval", "box", "bar", "blob", "brush"], p=[0.38, 0.33, 0.12, 0.09, 0.08])
    kind = "bar" if is_plain and kind in ("blob", "brush") else kind
    width, height = size * rng.uniform(0.7, 1.1), size * rng.uniform(0.9, 1.2)
    angle = rng.normal(0, 15) if rng.random() < 0.2 else 0
    mask = np.zeros((side, side), np.uint8)
    if kind == "oval":
        cv2.ellipse(mask, ((x, y), (width, height), angle), (255,), -1, cv2.LINE_AA)
    elif kind == "blob":
        mask[blob_mask((side, side), 0.6 * (size / side) ** 2, rng)] = 255
    elif kind == "brush":
        path = np.array([x, y]) + rng.uniform(-0.3, 0.3, (6, 2)) * size
        cv2.polylines(mask, [path.astype(np.int32)], False, (255,), round(size / 2), cv2.LINE_AA)
    else:
        if kind == "bar":
            width, height = 1.3 * size, max(size * rng.uniform(0.25, 0.5), side / 16)
        corners = cv2.boxPoints(((x, y), (width, height), angle)).round().astype(np.int32)
        cv2.fillConvexPoly(mask, corners, (255,), cv2.LINE_AA if angle else cv2.LINE_8)
    shape: FloatArray = mask.astype(np.float32) / 255
    if not is_plain and rng.random() < 0.35:
        shape = _blurred(shape, min(width, height) * rng.uniform(0.01, 0.1))
    return shape, size


def _smeared(square: ByteArray, size: float, rng: Rng) -> ByteArray:
    """All of the square, pixelated or blurred as for a redaction of this size."""
    side, way = len(square), rng.random()
    if way < 0.3:
        cell = max(size / rng.uniform(3.5, 20), 4 * side / SIDE)
        count = round(side / cell)
        how = int(rng.choice([cv2.INTER_AREA, cv2.INTER_NEAREST, cv2.INTER_LINEAR]))
        coarse = cv2.resize(square, (count, count), interpolation=how)
        return np.asarray(
            cv2.resize(coarse, (side, side), interpolation=cv2.INTER_NEAREST), np.uint8
        )
    sigma = max(size * float(np.exp(rng.uniform(np.log(0.03), np.log(0.25)))), 2.5 * side / SIDE)
    if way < 0.38:
        return np.asarray(cv2.blur(square, (round(3.5 * sigma),) * 2), np.uint8)
    return np.asarray(_blurred(square.astype(np.float32), sigma).round(), np.uint8)


def _blurred(values: FloatArray, sigma: float) -> FloatArray:
    """Three box filters come close to a wide Gaussian, and are far quicker."""
    if sigma < 3:
        return blur(values, sigma)
    for _ in range(3):
        values = np.asarray(cv2.blur(values, (round(2 * sigma) | 1,) * 2), np.float32)
    return values


def _decoy(square: ByteArray, other: ByteArray, rng: Rng) -> ByteArray:
    """A pasted piece, a credit box, a soft background or a soft photo. None is a redaction."""
    side, way = len(square), rng.random()
    if way < 0.6:
        zoom = rng.choice([1, rng.uniform(1, 3)])
        piece = cv2.resize(_square(other, int(side / zoom), rng), (side, side))
        return _laid(np.asarray(piece, np.uint8), square, _shape(square, rng)[0])
    if way < 0.72:
        left, top, height = rng.integers((0, 0, 14), (side - 60, side - 30, 44)).tolist()
        words = "".join(map(chr, rng.integers(65, 123, rng.integers(3, 14))))
        (length, _), _ = cv2.getTextSize(words, cv2.FONT_HERSHEY_SIMPLEX, height / 48, 1)
        square = square.copy()
        square[top : top + height, left : left + length + 10] = 0
        place = left + 5, top + height * 3 // 4
        cv2.putText(square, words, place, cv2.FONT_HERSHEY_SIMPLEX, height / 48, (255, 255, 255))
        return square
    soft = np.asarray(_blurred(square.astype(np.float32), rng.uniform(1, 8)).round(), np.uint8)
    return soft if way < 0.84 else _laid(square, soft, _shape(square, rng)[0])


def _laid(upper: ByteArray, lower: ByteArray, shape: FloatArray) -> ByteArray:
    return np.asarray(cv2.blendLinear(upper, lower, shape, 1 - shape), np.uint8)


def _saved(square: ByteArray, rng: Rng) -> ByteArray:
    if rng.random() < 0.2:
        return square
    quality = int(rng.integers(70, 98) if rng.random() < 0.75 else rng.integers(20, 70))
    _, data = cv2.imencode(".jpg", square[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, quality])
    return np.asarray(cv2.imdecode(data, cv2.IMREAD_COLOR), np.uint8)[..., ::-1].copy()
