"""Pictures of a map over its photo. An exported one explains itself wherever it is shared."""

import base64
import io
import itertools
from collections.abc import Sequence

import cv2
import numpy as np
from PIL import Image, ImageDraw

from splicecore.base.arrays import ByteArray, FloatArray
from splicecore.base.geometry import Box
from splicecore.base.scoremap import Region, Scale, ScoreMap
from splicecore.imaging.photo import Photo
from splicecore.matching import warping
from splicecore.messages import percent, say
from splicecore.rendering import map_wording, paper_wording
from splicecore.rendering.lettering import wrapped, write, write_line
from splicecore.rendering.outlines import Colour, outlined
from splicecore.splicebuster.paper_map import PaperMap

Twins = Sequence[Sequence[Region]]

COLOURS: ByteArray = np.ascontiguousarray(
    cv2.applyColorMap(np.arange(256, dtype=np.uint8)[:, None], cv2.COLORMAP_VIRIDIS)[:, 0, ::-1],
    np.uint8,
)
"""Viridis (256, 3), from calm to suspect: perceptually uniform and colour-blind-safe."""
HEAT_COLOURS = np.column_stack([COLOURS, np.minimum(2 * np.arange(256), 255)])[::5]
"""RGBA from calm to suspect. The lower half fades out, so a calm area leaves the photo untinted."""
TWIN_COLOURS = (255, 150, 0), (255, 120, 215), (0, 215, 165)
"""One for each group of twins, in turn. Other regions are outlined in white."""
OPACITY = 0.6
EXPORT_SIDE = 1600

_MIN_WIDTH = 720  # the legend and its caveat need this much, however small the photo
_HATCHING = (150, 150, 150, 150), (30, 30, 30, 255)  # RGBA of the ground and of the stripes
_INK = (25, 25, 30)


def preview(photo: Photo, longest_side: int) -> ByteArray:
    """The photo's pixels, reduced if a side is longer than `longest_side`."""
    shrink = max(photo.width, photo.height) / longest_side
    if shrink <= 1:
        return photo.rgb
    size = max(round(photo.width / shrink), 1), max(round(photo.height / shrink), 1)
    return np.asarray(cv2.resize(photo.rgb, size, interpolation=cv2.INTER_AREA), np.uint8)


def heat_picture(scores: FloatArray, scale: Scale) -> Image.Image:
    """Scores (height, width) in `HEAT_COLOURS`, and hatched for NaN. Its palette keeps it small."""
    levels = np.nan_to_num((scores - scale.low) / (scale.high - scale.low)).clip(0, 1)
    entries = np.rint(levels * (len(HEAT_COLOURS) - 1)).astype(np.uint8)
    spacing = max(max(scores.shape) // 70, 4)
    rows, columns = np.nonzero(np.isnan(scores))
    entries[rows, columns] = len(HEAT_COLOURS) + ((rows + columns) % spacing < spacing / 3)
    picture = Image.fromarray(entries)
    picture.putpalette(np.vstack([HEAT_COLOURS, _HATCHING]).astype(np.uint8).tobytes(), "RGBA")
    return picture


def twin_colours(twins: Twins) -> dict[Region, Colour]:
    """The colour of each region in `Finding.twins`."""
    groups = zip(twins, itertools.cycle(TWIN_COLOURS))
    return {twin: colour for group, colour in groups for twin in group}


def map_png(
    photo: Photo,
    score_map: ScoreMap,
    threshold: float | None = None,
    opacity: float = OPACITY,
    regions: Sequence[Region] | None = None,
    twins: Twins = (),
) -> bytes:
    """`draw_map` on the photo at up to `EXPORT_SIDE` pixels, as a PNG file."""
    backdrop = preview(photo, EXPORT_SIDE)
    return _png(draw_map(backdrop, score_map, threshold, opacity, regions, twins))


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


def draw_map(
    backdrop: ByteArray,
    score_map: ScoreMap,
    threshold: float | None = None,
    opacity: float = OPACITY,
    regions: Sequence[Region] | None = None,
    twins: Twins = (),
) -> Image.Image:
    """The map over `backdrop`, a preview of its photo, above a legend and a caveat.

    `regions` are outlined and numbered: by default, all that pass the threshold.
    Each group of `twins` among them has a colour, and is joined by lines.
    At an opacity of 0 there are only outlines, and the legend shows no colours.
    """
    threshold = score_map.scale.threshold if threshold is None else threshold
    regions = score_map.regions(threshold) if regions is None else regions
    scores = score_map.preview(max(backdrop.shape[:2]))
    zoom = max(_MIN_WIDTH / max(backdrop.shape[:2]), 1)
    size = round(backdrop.shape[1] * zoom), round(backdrop.shape[0] * zoom)
    scores = np.asarray(cv2.resize(scores, size, interpolation=cv2.INTER_NEAREST), np.float32)
    picture = Image.fromarray(cv2.resize(backdrop, size))
    _tint(picture, heat_picture(scores, score_map.scale), (0, 0), opacity)

    unit = max(*size, _MIN_WIDTH) / 45  # the height of the text
    if regions:
        to_view = warping.framing(Box(0, 0, *score_map.shape[::-1]), size)
        picture = outlined(
            np.asarray(picture), to_view, score_map, regions, unit, twin_colours(twins), threshold
        )
    width = max(picture.width, round(max(size) * 0.85), _MIN_WIDTH)
    legend = _legend(
        width, score_map, threshold, opacity > 0, _marks(score_map, threshold, regions, twins)
    )
    sheet = Image.new("RGB", (width, picture.height + legend.height), "white")
    sheet.paste(picture, ((width - picture.width) // 2, 0))
    sheet.paste(legend, (0, picture.height))
    return sheet


def _tint(picture: Image.Image, heat: Image.Image, corner: tuple[int, int], opacity: float) -> None:
    colours = heat.convert("RGBA")
    picture.paste(colours, corner, colours.getchannel("A").point(lambda alpha: alpha * opacity))


def _marks(
    score_map: ScoreMap, threshold: float, regions: Sequence[Region], twins: Twins
) -> list[str]:
    """The sentences of the legend that say what is outlined."""
    default = score_map.scale.threshold
    if np.isinf(threshold):
        return [say("maps-legend-one-cue")]
    is_default = bool(np.isclose(threshold, default))
    if is_default and isinstance(score_map, PaperMap):
        return [str(paper_wording.summary(score_map))]
    if not regions and score_map.peak > threshold:
        return [say("maps-legend-not-outlined")]
    key = "maps-legend-outlined" if regions else "maps-legend-none"
    marked = say(key, is_default=is_default, threshold=threshold, default=default)
    return [marked, say("marks-twins-legend")] if twins else [marked]


def _legend(
    width: int, score_map: ScoreMap, threshold: float, coloured: bool, marks: list[str]
) -> Image.Image:
    unit = width / 45
    title = say("maps-legend-title", title=map_wording.title(score_map.method))
    sentences = [*marks, say("maps-caveat")]
    lines = [line for text in sentences for line in wrapped(text, unit, width - 2 * unit)]
    top = round(unit * (2.2 + 1.4 * len(lines)))
    legend = Image.new("RGB", (width, top + round(unit * (4.4 if coloured else 0.3))), "white")
    write_line(legend, unit, unit, title, unit, _INK, unit / 60)
    for index, line in enumerate(lines):
        write_line(legend, unit, unit * (2.4 + 1.4 * index), line, unit, _INK)
    if coloured:
        _draw_scale(legend, top, unit, score_map, threshold)
    return legend


def _draw_scale(
    legend: Image.Image, top: int, unit: float, score_map: ScoreMap, threshold: float
) -> None:
    scale, left, height = score_map.scale, round(unit), round(unit)
    length = legend.width - 2 * left
    ramp = np.tile(np.linspace(scale.low, scale.high, length), (height, 1))
    _tint(legend, heat_picture(ramp, scale), (left, top), 1)
    if np.isfinite(threshold):
        tick = left + length * min(max((threshold - scale.low) / (scale.high - scale.low), 0), 1)
        mark = tick - 2, top - unit / 4, tick + 2, top + height + unit / 4
        ImageDraw.Draw(legend).rectangle(mark, "white", _INK)
    low, high = map_wording.scale_ends(score_map.method)
    ends = (left, low, scale.low, "lm"), (left + length, high, scale.high, "rm")
    for side, meaning, value, anchor in ends:
        end = say("maps-legend-end", meaning=meaning, value=value)
        write(legend, (side, top + 1.9 * unit), end, unit, _INK, anchor)
    below = top + round(2.9 * unit)
    _tint(legend, heat_picture(np.full((height, height), np.nan), scale), (left, below), 1)
    unassessed = say("maps-legend-unassessed", share=percent(score_map.unassessed_share))
    write(legend, (left + 1.5 * unit, below + height / 2), unassessed, unit, _INK)


def _png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=2)
    return file.getvalue()
