"""Finds a video's distinct shots and the sharpest frame of each, in one pass.

Frames are split at each cut, and thinned to the sharpest of each quarter of a second. Those are
split again where the colours have drifted far, as in a dissolve or on a walk. Only a few frames
are held at any time.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, cast

import av
import cv2
import numpy as np

from splicecore.base.arrays import ByteArray, FloatArray

_LOOK = (48, 32)  # The width and height at which frames are compared.
_SHIFT = 5  # By so many of those pixels, a camera can move between two frames.
_MOMENT_SECONDS = 0.25
_BRIEFEST_SECONDS = 0.2
_BLENDED_MOMENTS = 3
_LEAST_CUT = 7  # In grey levels, as the root of the mean square.
_LEAST_AREA = 0.15
_SUDDEN = 2.2
_UNEXPLAINED = 0.6
_UNRELATED = 0.25
_DRIFTED = 0.4
_SAME_VIEW = 0.3
_BLANK = 1.5


@dataclass(frozen=True, eq=False)
class Moment:
    time: float
    frame: av.VideoFrame
    look: ByteArray
    """The frame at the size `_LOOK`, as luma and two chromas."""
    sharpness: float


@dataclass(frozen=True, eq=False)
class Shot:
    time: float
    """Of its sharpest frame."""
    seconds: float
    sharpness: float
    look: ByteArray = field(repr=False)
    thumbnail: bytes = field(repr=False)

    @property
    def is_slight(self) -> bool:
        """A flash, a blur between two views, or a black screen."""
        return self.seconds < _BRIEFEST_SECONDS or self.look[..., 0].std() < _BLANK


def distinct_shots(
    frames: Iterable[tuple[float, av.VideoFrame]],
    thumbnail: Callable[[av.VideoFrame], bytes],
    most: int,
) -> tuple[list[Shot], int]:
    """The `most` longest in the order of their times, and how many more there were."""
    kept: list[Shot] = []
    fallback: list[Shot] = []
    left_out = 0
    for best, seconds in _runs(_moments(frames)):
        shot = Shot(best.time, seconds, best.sharpness, best.look, b"")
        if shot.is_slight:
            if not kept and all(shot.sharpness > each.sharpness for each in fallback):
                fallback = [replace(shot, thumbnail=thumbnail(best.frame))]
            continue
        if earlier := next((each for each in kept if _is_same_view(each.look, shot.look)), None):
            kept.remove(earlier)
            sharper = max(earlier, shot, key=lambda each: each.sharpness)
            shot = replace(sharper, seconds=earlier.seconds + seconds)
        kept.append(replace(shot, thumbnail=shot.thumbnail or thumbnail(best.frame)))
        if len(kept) > most:
            kept.remove(min(kept, key=lambda each: each.seconds))
            left_out += 1
    return sorted(kept or fallback, key=lambda shot: shot.time), left_out


def _moments(frames: Iterable[tuple[float, av.VideoFrame]]) -> Iterator[tuple[Moment, float, bool]]:
    """The sharpest frame of each short stretch, the stretch's length, and whether a cut ends it."""
    best = last = None
    start = pace = 0.0
    changes: deque[float] = deque([0], maxlen=4)
    for time, frame in frames:
        now = _measured(time, frame)
        if best and last:
            change, pace = _distance(last.look, now.look), time - last.time
            is_cut = _is_cut(last.look, now.look, change, max(changes))
            changes.append(min(change, max(changes) + _LEAST_CUT))  # Another cut can follow soon.
            if is_cut or time - start >= _MOMENT_SECONDS:
                yield best, time - start, is_cut
                best = None
        if best is None:
            start = time
        best, last = now if best is None or now.sharpness > best.sharpness else best, now
    if best and last:
        yield best, last.time + pace - start, True


def _runs(moments: Iterable[tuple[Moment, float, bool]]) -> Iterator[tuple[Moment, float]]:
    """The sharpest moment of each shot, and its length. Those round a drift can show two shots."""
    recent: deque[Moment] = deque()
    settled: list[Moment] = []
    colours, seconds, to_skip = None, 0.0, 0
    for moment, length, is_cut in moments:
        own = _colours(moment.look)
        if colours is not None and np.minimum(own, colours).sum() < _DRIFTED:
            yield (settled or recent)[0], seconds
            recent, settled, colours, seconds, to_skip = deque(), [], None, 0, _BLENDED_MOMENTS
        if to_skip and not is_cut:
            to_skip -= 1
            continue
        colours = own if colours is None else colours
        seconds += length
        recent.append(moment)
        while len(recent) > (0 if is_cut else _BLENDED_MOMENTS):
            settled = [max([*settled, recent.popleft()], key=lambda each: each.sharpness)]
        if is_cut:
            yield settled[0], seconds
            settled, colours, seconds, to_skip = [], None, 0, 0


def _measured(time: float, frame: av.VideoFrame) -> Moment:
    """From a sample of the decoder's own rows: converting a frame costs as much as decoding it."""
    luma, *chromas = _planes(frame)
    scale = 2 ** (frame.format.components[0].bits - 8) if luma.itemsize > 1 else 1
    look = cv2.merge([_reduced(luma, 4), *(_reduced(chroma, 2) for chroma in chromas)])
    step = max(len(luma) // 48, 1)
    rows, below = luma[:-1:step], luma[1::step]
    # Shake blurs in one direction, so both must be sharp.
    sharpness = cv2.norm(rows, below) * cv2.norm(rows[:, 1:], rows[:, :-1]) if rows.size > 1 else 0
    look = cv2.convertScaleAbs(look, alpha=1 / scale)
    return Moment(time, frame, np.asarray(look, np.uint8), sharpness / max(rows.size, 1))


def _planes(frame: av.VideoFrame) -> list[Any]:
    name = frame.format.name
    if not (name.startswith("yuv") and len(frame.planes) == 3 and not name.endswith("be")):
        frame = frame.reformat(format="yuv420p")
    kind = np.uint8 if frame.format.components[0].bits <= 8 else np.uint16
    return [
        np.frombuffer(cast(bytes, plane), kind).reshape(plane.height, -1)[:, : plane.width]
        for plane in frame.planes
    ]


def _reduced(plane: Any, samples: int) -> Any:
    """To the size `_LOOK`, each pixel the mean of `samples` by `samples`."""
    width, height = _LOOK
    sample = cv2.resize(plane, (width * samples, height * samples), interpolation=cv2.INTER_NEAREST)
    return cv2.resize(sample, _LOOK, interpolation=cv2.INTER_AREA)


def _distance(one: ByteArray, other: ByteArray) -> float:
    return float(cv2.norm(one, other) / np.sqrt(one[..., 0].size))


def _is_cut(before: ByteArray, after: ByteArray, change: float, usual: float) -> bool:
    """A large, wide change that is sudden or total, and that no move of the camera explains."""
    if change < _LEAST_CUT:
        return False
    if (cv2.absdiff(before, after)[..., 0] > _LEAST_CUT).mean() < _LEAST_AREA:
        return False
    if change < _SUDDEN * usual and _likeness(before, after) > _UNRELATED:
        return False
    shifted = cv2.matchTemplate(before, after[_SHIFT:-_SHIFT, _SHIFT:-_SHIFT], cv2.TM_SQDIFF)
    return bool(shifted.min() > _UNEXPLAINED**2 * shifted[_SHIFT, _SHIFT])


def _likeness(one: ByteArray, other: ByteArray) -> float:
    return float(cv2.matchTemplate(one, other, cv2.TM_CCOEFF_NORMED).item())


def _is_same_view(one: ByteArray, other: ByteArray) -> bool:
    contrast = min(one[..., 0].std(), other[..., 0].std())
    return _distance(one, other) < min(_SAME_VIEW * contrast, 2 * _LEAST_CUT)


def _colours(look: ByteArray) -> FloatArray:
    """Their shares, in bins that overlap so that a slight change of light moves little."""
    counts = cv2.calcHist([look], [0, 1, 2], None, [8, 32, 32], [0, 256] * 3).reshape(8, 32, 32)
    for axis in range(3):
        counts = 2 * counts + np.roll(counts, 1, axis) + np.roll(counts, -1, axis)
    return np.asarray(counts / counts.sum(), np.float32)
