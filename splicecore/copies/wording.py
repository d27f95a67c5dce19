"""Which sentences are said of two copies of a picture."""

from splicecore.base.scoremap import Region
from splicecore.copies.comparison import Comparison, Copy
from splicecore.copies.difference import Difference
from splicecore.messages import Message, percent

TITLES = Message("copies-this"), Message("copies-other")
LEGEND = Message("copies-legend")
NO_ORIGINAL = Message("copies-no-original")
BESIDE_THE_CHECK = Message("copies-beside-the-check")
NEXT_STEP = Message("copies-next-step")

_SMALL_SIDE = 400
_NEARLY_ALL = 0.97
_SAME_SCALE = 1.05


def headline(difference: Difference) -> Message:
    if difference.regions:
        return Message("copies-changed", count=len(difference.regions))
    if difference.verdict == "unchanged":
        return Message("copies-unchanged")
    if difference.shared_frame:
        return Message("copies-shared-frame")
    return Message("copies-second-shot" if difference.second_shot else "copies-unrelated")


def meaning(comparison: Comparison) -> list[Message]:
    """What the answer is worth."""
    difference = comparison.difference
    if difference.second_shot:
        return [Message("copies-means-shifted"), Message("copies-means-bent")]
    if difference.shared_frame:
        return [Message("copies-means-shared-frame")]
    if difference.map is None:
        return [Message("copies-means-unrelated")]
    changed = sum(region.share for region in difference.regions)
    if not difference.regions:
        worth = Message("copies-means-unchanged")
    elif changed > (1 - difference.map.unassessed_share) / 2:
        worth = Message("copies-means-mostly-changed")
    elif difference.alignment and difference.alignment.has_perspective:
        worth = Message("copies-means-perspective")
    else:
        worth = Message("copies-means-edit")
    side = min(max(copy.width, copy.height) for copy in (comparison.first, comparison.second))
    return [worth, Message("copies-very-small")] if side < _SMALL_SIDE else [worth]


def relation(comparison: Comparison) -> list[Message]:
    """How the copies differ in size, compression, crop and direction. None of that is an edit."""
    difference, alignment = comparison.difference, comparison.difference.alignment
    if difference.verdict == "unrelated" or alignment is None:
        return []
    sentences = [_size(alignment.scale), _compression(comparison)]
    own, others = difference.shared
    if own < _NEARLY_ALL:
        sentences.append(Message("copies-other-lacks", share=percent(1 - own)))
    if others < _NEARLY_ALL:
        sentences.append(Message("copies-this-lacks", share=percent(1 - others)))
    if alignment.is_mirrored:
        sentences.append(Message("copies-mirrored"))
    if degrees := round(abs(alignment.rotation)):
        sentences.append(Message("copies-turned", degrees=degrees))
    return sentences


def describe(copy: Copy) -> Message:
    size = {"width": copy.width, "height": copy.height}
    if copy.is_thumbnail:
        return Message("copies-size", **size)
    if copy.jpeg_quality:
        return Message("copies-jpeg", **size, quality=copy.jpeg_quality)
    return Message("copies-lossy" if copy.lossy else "copies-lossless", **size, format=copy.format)


def place(region: Region, difference: Difference) -> Message:
    """Where in the first copy a region lies, such as "at the top left"."""
    assert difference.pictures is not None
    box, picture = region.box, difference.pictures[0]
    if box.width * box.height > 0.6 * picture.width * picture.height:
        return Message("copies-place", cell="across")
    across = (box.left + box.width / 2 - picture.left) / picture.width
    down = (box.top + box.height / 2 - picture.top) / picture.height
    row = ("top", "middle", "bottom")[min(max(int(3 * down), 0), 2)]
    column = ("left", "centre", "right")[min(max(int(3 * across), 0), 2)]
    return Message("copies-place", cell=f"{row}-{column}")


def against_best(difference: Difference) -> Message:
    """For a table's cell, on a copy that was compared with the best of its group."""
    if regions := difference.regions:
        where = place(regions[0], difference)
        return Message("copies-best-changed", count=len(regions), place=where)
    if difference.verdict == "unchanged":
        return Message("copies-best-unchanged")
    return Message("copies-best-second-shot" if difference.second_shot else "copies-best-unrelated")


def _size(scale: float) -> Message:
    if scale > _SAME_SCALE:
        return Message("copies-other-larger", times=scale)
    if scale < 1 / _SAME_SCALE:
        return Message("copies-this-larger", times=1 / scale)
    return Message("copies-same-size")


def _compression(comparison: Comparison) -> Message:
    own, others = (
        copy.jpeg_quality if copy.lossy else 101 for copy in (comparison.first, comparison.second)
    )
    if own is None or others is None or comparison.second.is_thumbnail:
        return Message("copies-compression-unknown")
    if abs(own - others) <= 2:
        return Message("copies-same-compression")
    return Message("copies-this-finer" if own > others else "copies-other-finer")
