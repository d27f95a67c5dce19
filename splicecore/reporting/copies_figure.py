"""The two views of a comparison as pictures that explain themselves wherever they are shared."""

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from splicecore.base.arrays import ByteArray
from splicecore.matching import warping
from splicecore.reporting import copies_wording
from splicecore.reporting.comparison import Comparison

_MOST_NUMBERS = 9


def labelled_views(comparison: Comparison) -> list[ByteArray]:
    """Each copy with the regions outlined and numbered, above its title and a caveat."""
    if comparison.difference.map is None:
        return list(comparison.views)
    titles = copies_wording.THIS_COPY, copies_wording.OTHER_COPY
    return [
        _with_legend(_outlined(view, comparison), title)
        for view, title in zip(comparison.views, titles, strict=True)
    ]


def _outlined(view: ByteArray, comparison: Comparison) -> Image.Image:
    score_map, unit = comparison.difference.map, max(view.shape) / 40
    assert score_map is not None
    to_view = warping.framing(comparison.area, (view.shape[1], view.shape[0]))
    marked = (score_map.grid > score_map.scale.threshold).astype(np.uint8)
    contours, _ = cv2.findContours(marked, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    in_photo = ((contour[:, 0] + 0.5) * score_map.step - 0.5 for contour in contours)
    outlines = [warping.moved(points, to_view).round().astype(np.int32) for points in in_photo]
    pixels = view.copy()
    for colour, thickness in ((0, 0, 0), unit / 4), ((255, 255, 255), unit / 9):
        cv2.polylines(pixels, outlines, True, colour, round(thickness), cv2.LINE_AA)
    picture = Image.fromarray(pixels)
    draw, font = ImageDraw.Draw(picture), ImageFont.load_default(unit)
    for region in comparison.difference.regions[:_MOST_NUMBERS]:
        top_row = score_map.scores(region.box._replace(height=1))[0]
        x = region.box.left + np.argmax(top_row > score_map.scale.threshold)
        on_edge = warping.moved(np.array([[x, region.box.top]]), to_view)[0] - (0, unit / 2)
        centre = on_edge.clip(unit, np.subtract(picture.size, unit)).tolist()
        draw.circle(centre, 0.8 * unit, fill="white", outline="black", width=2)
        draw.text(centre, str(region.number), "black", font, anchor="mm")
    return picture


def _with_legend(picture: Image.Image, title: str) -> ByteArray:
    width = max(picture.width, round(0.7 * picture.height))
    unit = width / 36
    sheet = Image.new("RGB", (width, picture.height + round(5 * unit)), "white")
    sheet.paste(picture, ((width - picture.width) // 2, 0))
    lines = f"SpliceCheck: {title}", copies_wording.LEGEND, copies_wording.NO_ORIGINAL
    draw, font = ImageDraw.Draw(sheet), ImageFont.load_default(unit)
    draw.text((0, picture.height + unit / 2), "\n".join(lines), "black", font, spacing=unit / 3)
    return np.asarray(sheet)
