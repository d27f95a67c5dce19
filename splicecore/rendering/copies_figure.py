"""The two views of a comparison as pictures that explain themselves wherever they are shared."""

import math
from dataclasses import replace

import cv2
import numpy as np
from PIL import Image

from splicecore.base.arrays import ByteArray
from splicecore.base.geometry import clip_box
from splicecore.base.scoremap import Region, ScoreMap
from splicecore.copies import wording
from splicecore.copies.comparison import Comparison
from splicecore.copies.difference import Difference
from splicecore.layout import boxes
from splicecore.matching import warping
from splicecore.messages import say
from splicecore.rendering import lettering
from splicecore.rendering.outlines import outlined


def labelled_views(comparison: Comparison) -> list[ByteArray]:
    """Each copy with the regions outlined and numbered, above its title and a caveat."""
    if comparison.difference.map is None:
        return list(comparison.views)
    titles = map(str, wording.TITLES)
    return [
        _with_legend(_outlined(view, comparison), title)
        for view, title in zip(comparison.views, titles, strict=True)
    ]


def with_margin(difference: Difference, margin: float) -> tuple[ScoreMap, tuple[Region, ...]]:
    """The map and regions, `margin` pixels wider, so that no outline hides a small change."""
    score_map = difference.map
    assert score_map is not None
    squares = math.ceil(margin / score_map.step)
    grid = cv2.dilate(np.nan_to_num(score_map.grid), np.ones((2 * squares + 1,) * 2, np.uint8))
    regions = (
        replace(
            region,
            box=clip_box(boxes.grown(region.box, squares * score_map.step), *score_map.shape[::-1]),
        )
        for region in difference.regions
    )
    return replace(score_map, grid=np.asarray(grid, np.float32)), tuple(regions)


def _outlined(view: ByteArray, comparison: Comparison) -> Image.Image:
    to_view = warping.framing(comparison.area, (view.shape[1], view.shape[0]))
    marks = with_margin(comparison.difference, max(comparison.area[2:]) / 100)
    return outlined(view, to_view, *marks, max(view.shape) / 40)


def _with_legend(picture: Image.Image, title: str) -> ByteArray:
    width = max(picture.width, round(0.7 * picture.height))
    unit = width / 36
    texts = say("copies-picture-title", title=title), str(wording.LEGEND), str(wording.NO_ORIGINAL)
    lines = [line for text in texts for line in lettering.wrapped(text, unit, width)]
    sheet = Image.new(
        "RGB", (width, picture.height + round((1 + 1.4 * len(lines)) * unit)), "white"
    )
    sheet.paste(picture, ((width - picture.width) // 2, 0))
    for index, line in enumerate(lines):
        lettering.write_line(sheet, 0, picture.height + (1 + 1.4 * index) * unit, line, unit)
    return np.asarray(sheet)
