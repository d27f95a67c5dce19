"""The photo with its regions marked, or both copies of it, for the story and the report.

Whatever has an outline also has a tag that it is no proof, which a crop or a paste takes along.
"""

import math
from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw

from splicecore.base.arrays import ByteArray, FloatArray
from splicecore.base.geometry import Box
from splicecore.base.scoremap import Region, ScoreMap
from splicecore.cases.additions import Additions
from splicecore.cases.case import Case
from splicecore.copies.comparison import Comparison
from splicecore.detectors.contract import Evidence
from splicecore.imaging.photo import Photo
from splicecore.layout import boxes
from splicecore.matching import warping
from splicecore.messages import say
from splicecore.rendering import heatmaps, lettering
from splicecore.rendering.conclusion import own_frames, reviewed
from splicecore.rendering.copies_figure import with_margin
from splicecore.rendering.layout_figure import Frame, frames_of, with_frames
from splicecore.rendering.marks import marks_of
from splicecore.rendering.outlines import outlined

SIDE = 1200
UNIT = 40
"""The height of the text, which is 12 px when `SIDE` fills the column of a phone."""
BACKGROUND = 232, 232, 232

_LEAST_SIZE = 590, 240  # Room for the tag and a number, however small or narrow the photo.
_MOST_ZOOM = 4
_FRAME_UNIT = 0.9 * UNIT
_GAP = 12
_TAG_PLACES = 25  # Along each side.
_MOST_AVOIDED = 20


def figure(
    photo: Photo,
    case: Case,
    evidence: Evidence | None,
    added: Additions,
    is_for_story: bool = False,
    with_other: bool = True,
) -> Image.Image:
    """The photo with the regions of `evidence`, and of whatever shares its map.

    A story leaves out the post or chat round a photo, and a report shows it, with the frames.
    The comparison's evidence gets both copies, unless the other is to stay out or the user has
    marks to show. A thumbnail always stays out, because it can hold what was cropped away.
    """
    comparison = case.comparison
    is_compared = evidence and evidence.kind in ("changed", "compared")
    may_pair = is_compared and with_other and not (added.marks or added.dismissals)
    if comparison and may_pair and not comparison.second.is_thumbnail:
        return _both_copies(comparison, may_stack=is_for_story)
    found = next((marks for marks in marks_of(case) if evidence in marks.evidence), None)
    marks, dismissed = reviewed(found, added)
    frames = dismissed + own_frames(added)
    area = warping.whole(photo.rgb)
    if is_for_story and case.finding.panels:
        marked = [region.box for region in (marks.regions if marks else ())]
        marked += [frame.box for frame in frames]
        area = boxes.around([*case.finding.panels, *marked])
    view, to_view = _fitted(photo.rgb, area)
    if not is_for_story:
        view = with_frames(view, to_view, frames_of(case.finding))
    if marks is None:
        return Image.fromarray(with_frames(view, to_view, frames, _FRAME_UNIT))
    return _marked(view, to_view, marks.map, marks.regions, marks.twins, frames)


def _both_copies(comparison: Comparison, may_stack: bool) -> Image.Image:
    is_stacked = may_stack and comparison.area.width > 1.2 * comparison.area.height
    room = (SIDE, round(0.6 * SIDE)) if is_stacked else ((SIDE - _GAP) // 2, SIDE)
    titles = say("copies-this"), say("copies-other")
    first, second = (
        _titled(_compared(view, comparison, room), title)
        for view, title in zip(comparison.views, titles, strict=True)
    )
    left, top = (0, first.height + _GAP) if is_stacked else (first.width + _GAP, 0)
    size = max(first.width, left + second.width), max(first.height, top + second.height)
    sheet = Image.new("RGB", size, BACKGROUND)
    sheet.paste(first)
    sheet.paste(second, (left, top))
    return sheet


def _fitted(
    rgb: ByteArray, area: Box, room: warping.Size = (SIDE, SIDE)
) -> tuple[ByteArray, FloatArray]:
    """`area` of a picture within `room`, and the matrix that leads there."""
    size = warping.fitted_size(area, min(room[0] / area.width, room[1] / area.height, _MOST_ZOOM))
    pixels, _ = warping.resized(rgb[area.slices], size)
    width, height = np.maximum(size, _LEAST_SIZE).tolist()
    place = Box((width - size[0]) // 2, (height - size[1]) // 2, *size)
    view = np.full((height, width, 3), BACKGROUND, np.uint8)
    view[place.slices] = pixels
    return view, np.linalg.inv(warping.framing(place, size)) @ warping.framing(area, size)


def _marked(
    view: ByteArray,
    to_view: FloatArray,
    score_map: ScoreMap,
    regions: tuple[Region, ...],
    twins: heatmaps.Twins = (),
    frames: Sequence[Frame] = (),
) -> Image.Image:
    colours = heatmaps.twin_colours(twins)
    view = np.asarray(outlined(view, to_view, score_map, regions, UNIT, colours))
    picture = Image.fromarray(with_frames(view, to_view, frames, _FRAME_UNIT))
    if regions:
        places = [region.box for region in regions] + [frame.box for frame in frames]
        _tag(picture, [warping.moved_box(place, to_view) for place in places[:_MOST_AVOIDED]])
    return picture


def _compared(view: ByteArray, comparison: Comparison, room: warping.Size) -> Image.Image:
    fitted, to_fitted = _fitted(view, warping.whole(view), room)
    to_view = to_fitted @ warping.framing(comparison.area, (view.shape[1], view.shape[0]))
    if (difference := comparison.difference).map is None:
        return Image.fromarray(fitted)
    return _marked(fitted, to_view, *with_margin(difference, max(comparison.area[2:]) / 50))


def _titled(picture: Image.Image, title: str) -> Image.Image:
    strip = round(1.5 * UNIT)
    sheet = Image.new("RGB", (picture.width, strip + picture.height), BACKGROUND)
    sheet.paste(picture, (0, strip))
    lettering.write_line(sheet, UNIT / 4, strip / 2, title, UNIT)
    return sheet


def _tag(picture: Image.Image, marked: list[Box]) -> None:
    """As near to the first of the marked places as it can stand without hiding one or a number."""
    tag = say("story-tag")
    width, height = round(lettering.length(tag, UNIT) + 0.7 * UNIT), round(1.3 * UNIT)
    with_numbers = [boxes.grown(box, round(1.7 * UNIT)) for box in marked]
    foot = marked[0].left + marked[0].width / 2, marked[0].top + marked[0].height

    def hidden(place: Box, things: list[Box]) -> float:
        """Hiding half of a small thing is as bad as hiding half of a large one."""
        shared = ((boxes.shared(place, box), box) for box in things)
        return sum(boxes.area(part) / boxes.area(box) for part, box in shared if part)

    def cost(place: Box) -> tuple[float, ...]:
        distance = math.dist(foot, (place.left + width / 2, place.top))
        return hidden(place, marked), hidden(place, with_numbers), distance

    xs, ys = (
        np.linspace(0, max(room, 0), _TAG_PLACES).astype(int).tolist()
        for room in (picture.width - width, picture.height - height)
    )
    place = min((Box(x, y, width, height) for x in xs for y in ys), key=cost)
    draw = ImageDraw.Draw(picture)
    draw.rounded_rectangle(boxes.corners(place), UNIT / 6, "black", "white", 2)
    middle = place.left + width / 2, place.top + height / 2
    lettering.write(picture, middle, tag, UNIT, "white", "mm")
