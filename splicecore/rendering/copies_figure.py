"""The two views of a comparison as pictures that explain themselves wherever they are shared."""

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from splicecore.base.arrays import ByteArray
from splicecore.copies import wording as copies_wording
from splicecore.copies.comparison import Comparison
from splicecore.matching import warping
from splicecore.rendering.outlines import outlined


def labelled_views(comparison: Comparison) -> list[ByteArray]:
    """Each copy with the regions outlined and numbered, above its title and a caveat."""
    if comparison.difference.map is None:
        return list(comparison.views)
    titles = map(str, copies_wording.TITLES)
    return [
        _with_legend(_outlined(view, comparison), title)
        for view, title in zip(comparison.views, titles, strict=True)
    ]


def _outlined(view: ByteArray, comparison: Comparison) -> Image.Image:
    difference = comparison.difference
    assert difference.map is not None
    to_view = warping.framing(comparison.area, (view.shape[1], view.shape[0]))
    return outlined(view, to_view, difference.map, difference.regions, max(view.shape) / 40)


def _with_legend(picture: Image.Image, title: str) -> ByteArray:
    width = max(picture.width, round(0.7 * picture.height))
    unit = width / 36
    sheet = Image.new("RGB", (width, picture.height + round(5 * unit)), "white")
    sheet.paste(picture, ((width - picture.width) // 2, 0))
    lines = f"SpliceCheck: {title}", str(copies_wording.LEGEND), str(copies_wording.NO_ORIGINAL)
    draw, font = ImageDraw.Draw(sheet), ImageFont.load_default(unit)
    draw.text((0, picture.height + unit / 2), "\n".join(lines), "black", font, spacing=unit / 3)
    return np.asarray(sheet)
