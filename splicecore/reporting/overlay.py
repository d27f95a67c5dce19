"""Pictures of a map over its photo. An exported one explains itself wherever it is shared."""

import base64
import io
from collections.abc import Sequence

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from splicecore.base.arrays import BoolArray, ByteArray, FloatArray
from splicecore.base.scoremap import Region, Scale, ScoreMap
from splicecore.imaging.photo import Photo
from splicecore.reporting import wording

COLOURS: ByteArray = np.ascontiguousarray(
    cv2.applyColorMap(np.arange(256, dtype=np.uint8)[:, None], cv2.COLORMAP_VIRIDIS)[:, 0, ::-1],
    np.uint8,
)
"""Viridis (256, 3), from calm to suspect: perceptually uniform and colour-blind-safe."""
UNASSESSED_GREY = (150, 150, 150)
TWIN_COLOURS = (255, 150, 0), (255, 120, 215), (0, 215, 165)
"""One for each group of twins, in turn. Other regions are outlined in white."""
OPACITY = 0.6
EXPORT_SIDE = 1600

_MIN_WIDTH = 720  # the legend and its caveat need this much, however small the photo
_MOST_NUMBERS = 20  # a low threshold marks hundreds of specks, whose numbers would hide the map
_INK = (25, 25, 30)


def preview(photo: Photo, longest_side: int) -> ByteArray:
    """The photo's pixels, reduced if a side is longer than `longest_side`."""
    shrink = max(photo.width, photo.height) / longest_side
    if shrink <= 1:
        return photo.rgb
    size = max(round(photo.width / shrink), 1), max(round(photo.height / shrink), 1)
    return np.asarray(cv2.resize(photo.rgb, size, interpolation=cv2.INTER_AREA), np.uint8)


def colourise(scores: FloatArray, scale: Scale) -> ByteArray:
    """Scores (height, width) as RGB on their fixed scale, with grey for NaN."""
    levels = np.nan_to_num((scores - scale.low) / (scale.high - scale.low)).clip(0, 1)
    rgb: ByteArray = COLOURS[np.rint(levels * 255).astype(np.uint8)]
    rgb[np.isnan(scores)] = UNASSESSED_GREY
    return rgb


def overlay_png(
    photo: Photo,
    score_map: ScoreMap,
    threshold: float | None = None,
    opacity: float = OPACITY,
    regions: Sequence[Region] | None = None,
) -> bytes:
    """`draw_overlay` on the photo at up to `EXPORT_SIDE` pixels, as a PNG file."""
    return _png(draw_overlay(preview(photo, EXPORT_SIDE), score_map, threshold, opacity, regions))


def mask_png(score_map: ScoreMap, threshold: float | None = None) -> bytes:
    """The mask at the photo's full size, as a PNG file: white where marked."""
    return _png(Image.fromarray(score_map.mask(threshold)))


def jpeg(rgb: ByteArray, quality: int = 85) -> bytes:
    """A JPEG file of these pixels and nothing else: no metadata comes along."""
    file = io.BytesIO()
    Image.fromarray(rgb).save(file, "JPEG", quality=quality, optimize=True)
    return file.getvalue()


def jpeg_uri(file: bytes) -> str:
    """A JPEG file as an address that holds the picture itself."""
    return f"data:image/jpeg;base64,{base64.b64encode(file).decode()}"


def draw_overlay(
    backdrop: ByteArray,
    score_map: ScoreMap,
    threshold: float | None = None,
    opacity: float = OPACITY,
    regions: Sequence[Region] | None = None,
) -> Image.Image:
    """The map over `backdrop`, a preview of its photo, above a legend and a caveat.

    `regions` are outlined and numbered: by default, all that pass the threshold.
    At an opacity of 0 there are only outlines, and the legend shows no colours.
    """
    threshold = score_map.scale.threshold if threshold is None else threshold
    regions = score_map.regions(threshold) if regions is None else regions
    scores = score_map.preview(max(backdrop.shape[:2]))
    zoom = max(_MIN_WIDTH / max(backdrop.shape[:2]), 1)
    size = round(backdrop.shape[1] * zoom), round(backdrop.shape[0] * zoom)
    scores = np.asarray(cv2.resize(scores, size, interpolation=cv2.INTER_NEAREST), np.float32)
    colours = colourise(scores, score_map.scale)
    pixels = cv2.addWeighted(cv2.resize(backdrop, size), 1 - opacity, colours, opacity, 0)

    unit = max(*size, _MIN_WIDTH) / 45  # the height of the text
    picture = Image.fromarray(pixels)
    if regions:
        picture = _outlined(
            picture, scores > threshold, regions, size[0] / score_map.shape[1], unit
        )
    width = max(picture.width, round(max(size) * 0.85), _MIN_WIDTH)
    legend = _legend(width, score_map, threshold, opacity > 0, bool(regions))
    sheet = Image.new("RGB", (width, picture.height + legend.height), "white")
    sheet.paste(picture, ((width - picture.width) // 2, 0))
    sheet.paste(legend, (0, picture.height))
    return sheet


def _outlined(
    picture: Image.Image, marked: BoolArray, regions: Sequence[Region], zoom: float, unit: float
) -> Image.Image:
    """White outlines edged with black, which show on any scene, and each region's number."""
    pixels = np.array(picture)
    contours, _ = cv2.findContours(marked.astype(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    for colour, thickness in (((0, 0, 0), unit / 4), ((255, 255, 255), unit / 9)):
        cv2.drawContours(pixels, contours, -1, colour, round(thickness), cv2.LINE_AA)
    picture = Image.fromarray(pixels)
    draw, font, radius = ImageDraw.Draw(picture), ImageFont.load_default(unit), unit * 0.8
    for region in regions[:_MOST_NUMBERS]:
        left, top, width, _ = (value * zoom for value in region.box)
        row = min(int(top) + 1, picture.height - 1)
        # On the outline's top edge: the corner of its box may be nearer to another region.
        on_edge = np.flatnonzero(marked[row, int(left) : int(left + width) + 1])
        x = left + (on_edge[0] if on_edge.size else 0)
        centre = min(max(x, radius), picture.width - radius), max(top - radius / 2, radius)
        draw.circle(centre, radius, fill="white", outline="black", width=2)
        draw.text(centre, str(region.number), _INK, font, anchor="mm")
    return picture


def _legend(
    width: int, score_map: ScoreMap, threshold: float, coloured: bool, outlined: bool
) -> Image.Image:
    unit = width / 45
    font = ImageFont.load_default(unit)
    legend = Image.new("RGB", (width, round(unit * (8.4 if coloured else 5.4))), "white")
    draw = ImageDraw.Draw(legend)
    scale = score_map.scale
    setting = "the default threshold"
    if not np.isclose(threshold, scale.threshold):
        setting = f"a threshold of {threshold:.3g} (the default is {scale.threshold:.3g})"
    marks = f"Outlined: regions above {setting}." if outlined else f"No region above {setting}."
    if not outlined and score_map.peak > threshold:
        marks = "Regions are not outlined on this map."
    if np.isinf(threshold):
        marks = "One cue alone gives no verdict, so no region is outlined."
    title = f"SpliceCheck: {wording.MAP_TITLES[score_map.method]}"
    draw.text((unit, unit * 0.5), title, _INK, font, stroke_width=unit / 60)
    draw.text((unit, unit * 1.9), marks, _INK, font)
    draw.text((unit, legend.height - unit * 2), wording.CAVEAT, _INK, font)
    if not coloured:
        return legend

    left, top, length, height = (round(unit * n) for n in (1, 3.6, 26, 1))
    legend.paste(Image.fromarray(COLOURS[None]).resize((length, height)), (left, top))
    tick = left + length * min(max((threshold - scale.low) / (scale.high - scale.low), 0), 1)
    if np.isfinite(threshold):
        draw.rectangle((tick - 2, top - unit / 4, tick + 2, top + height + unit / 4), "white", _INK)
    below = top + unit * 1.3
    low, high = wording.scale_ends(score_map)
    draw.text((left, below), f"{low} ({scale.low:.3g})", _INK, font)
    draw.text((left + length, below), f"{high} ({scale.high:.3g})", _INK, font, "ra")
    swatch = left + length + unit * 2
    draw.rectangle((swatch, top, swatch + height, top + height), UNASSESSED_GREY)
    unassessed = f"not assessed: {wording.percent(score_map.unassessed_share)}"
    draw.text((swatch + unit * 1.5, top + height / 2), unassessed, _INK, font, "lm")
    return legend


def _png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=2)
    return file.getvalue()
