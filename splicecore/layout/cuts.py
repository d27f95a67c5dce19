"""Divides a block of photos along gutters, and along the seams where two photos touch.

Either must cross the whole block. The outline of a pasted piece does not, so it cuts nothing.
"""

from itertools import pairwise

import numpy as np

from splicecore.base.arrays import ByteArray, IntArray
from splicecore.base.geometry import Box
from splicecore.layout import boxes, sampling
from splicecore.layout.page import SMALLEST_SIDE

Cut = tuple[int, int]
"""The first line that belongs to neither part, and the first line of the second part."""

_LEAST_PART = 0.12
_SLIMMEST = 5  # A part that is longer than this many times its thickness is a caption strip.
_SLIMMEST_PHOTO = 3
_CAMERA_FORMATS = 4 / 3, 3 / 2, 16 / 9
_REACH = 8
_MOST_DRIFT = 0.25
_MOST_LIKENESS = 0.25
_LEAST_VARIETY = 10


def divided(rgb: ByteArray, block: Box) -> list[Box]:
    """The panels of the block; itself, if nothing crosses it."""
    panels = parts_of(rgb, block)
    return [block] if _may_be_pasted_strip(block, panels) else panels


def _may_be_pasted_strip(block: Box, panels: list[Box]) -> bool:
    """Whether one seam, off centre, is as likely a replaced sky's as a collage's.

    It is if the whole has a camera's own format, or if one part is slimmer than photos are.
    """
    shares = [boxes.area(panel) / boxes.area(block) for panel in panels]
    has_format = any(abs(_aspect(block) / usual - 1) < 0.005 for usual in _CAMERA_FORMATS)
    return (
        len(panels) == 2
        and sum(map(boxes.area, panels)) == boxes.area(block)
        and min(shares) < 0.47
        and (has_format or max(map(_aspect, panels)) > _SLIMMEST_PHOTO)
    )


def _aspect(box: Box) -> float:
    return max(box.width, box.height) / min(box.width, box.height)


def parts_of(rgb: ByteArray, block: Box) -> list[Box]:
    """What is left when the block is cut along every gutter and seam."""
    for columns in (False, True):
        turned = boxes.transposed(block) if columns else block
        least = max(SMALLEST_SIDE, round(_LEAST_PART * turned.height), turned.width // _SLIMMEST)
        if turned.height < 2 * least:
            continue
        levels = sampling.lines(rgb, block, columns)
        if cut := _gutter(levels, least) or _seam(levels, least):
            parts = (
                turned._replace(height=cut[0]),
                turned._replace(top=turned.top + cut[1], height=turned.height - cut[1]),
            )
            upright = (boxes.transposed(part) if columns else part for part in parts)
            return [panel for part in upright for panel in parts_of(rgb, part)]
    return [block]


def _gutter(levels: ByteArray, least: int) -> Cut | None:
    """Lines of one level, which end sharply against varied content on both sides."""
    inner = levels[:, 4:-4]
    plain = np.ptp(inner, axis=1) <= 36
    changes = np.flatnonzero(np.diff(plain)) + 1
    for start, stop in pairwise(changes.tolist()):
        if not plain[start] or start < least or stop > len(levels) - least:
            continue
        level = np.median(inner[start:stop])
        sides = inner[[start - 2, stop + 1]].astype(np.float32)
        contrast = np.abs(sides - level)
        if (
            np.abs(inner[start:stop] - level).mean() < 4
            and (contrast > 24).mean(axis=1).min() > 0.3
            and sides.std(axis=1).max() > 2 * _LEAST_VARIETY
            and _likeness(inner[start - _REACH], inner[stop + _REACH]) < _MOST_LIKENESS
            and _is_abrupt(inner[start - 4 : start + 1])
            and _is_abrupt(inner[stop + 3 : stop - 2 : -1])
        ):
            return start, stop
    return None


def _is_abrupt(levels: ByteArray) -> bool:
    """Whether five lines keep their level until the last two steps."""
    far, near, last = levels[[0, 2, 4]].astype(np.int16)
    differs = np.abs(last - far) > 12
    abrupt = differs & (np.abs(last - near) > 2 * np.abs(near - far))
    return bool(abrupt.sum() > 0.6 * differs.sum())


def _seam(levels: ByteArray, least: int) -> Cut | None:
    """A line at which nearly everything changes more than in the lines around it."""
    steps = sampling.steps(levels).astype(np.int16)

    def shifted(by: int) -> IntArray:
        return np.asarray(steps[least + by : len(steps) - least + by + 1])

    around = np.maximum(np.maximum(shifted(-3), shifted(-2)), np.maximum(shifted(2), shifted(3)))
    stands_out = shifted(0) > around + 2
    counts = np.count_nonzero(stands_out, axis=1)
    for index in np.argsort(-counts, kind="stable")[:6].tolist():
        line, quarters = least + index, stands_out[index].reshape(4, -1)
        if quarters.mean() < 0.5 or quarters.mean(axis=1).min() < 0.25:
            continue
        before, at, after = steps[line - 1 : line + 2]
        one_pixel_wide = (at > 2 * np.maximum(before, after) + 2).mean() > 0.5
        # A door frame or a horizon is never level to a fraction of a pixel from end to end.
        lean = ((after - before) / (before + at + after + 1)).reshape(4, -1)
        drift = np.ptp([np.median(part[hit]) for part, hit in zip(lean, quarters, strict=True)])
        if (
            (one_pixel_wide or quarters.mean() > 0.65)
            and (drift < _MOST_DRIFT or (one_pixel_wide and quarters.mean() > 0.93))
            and levels[[line - 3, line + 2]].std(axis=1).max() > _LEAST_VARIETY
            and _likeness(levels[line - _REACH], levels[line + _REACH]) < _MOST_LIKENESS
            and _likeness(levels[line - 2], levels[line + 1]) < 1.5 * _MOST_LIKENESS
        ):
            return line, line
    return None


def _likeness(one: ByteArray, other: ByteArray) -> float:
    """How well the details of two lines agree, −1 to 1. They do if one scene runs through both."""
    first, second = (np.diff(line.astype(np.float32)).clip(-9, 9) for line in (one, other))
    return float(first @ second / (np.linalg.norm(first) * np.linalg.norm(second) + 1))
