"""The plain sentences about two copies of a picture."""

from splicecore.base.scoremap import Region
from splicecore.copies.difference import Difference
from splicecore.matching.alignment import Alignment
from splicecore.rendering.comparison import Comparison, Copy
from splicecore.rendering.wording import percent

THIS_COPY, OTHER_COPY = "This copy", "The other copy"
LEGEND = "Outlined: the copies differ. Hatched: only one copy shows it."
NO_ORIGINAL = "This does not say which copy is the original."
BESIDE_THE_CHECK = (
    "The check of a single photo has no other copy to go by, and often misses what shows here."
)
NEXT_STEP = (
    "Find out where and when each copy first appeared, and ask the source for the original file."
)
THUMBNAIL_LEFT_OUT = "The pictures are left out: a thumbnail can show what was cropped away."

_PLACES = (
    ("at the top left", "at the top", "at the top right"),
    ("on the left", "in the middle", "on the right"),
    ("at the bottom left", "at the bottom", "at the bottom right"),
)
_SMALL_SIDE = 400
_NEARLY_ALL = 0.97


def headline(difference: Difference) -> str:
    if difference.second_shot:
        return "Probably a second shot of the same scene, not a copy."
    if difference.verdict == "unrelated":
        return "Not the same picture: nothing in the two could be matched."
    if difference.verdict == "unchanged":
        return "No difference found in the part that both copies show."
    if (count := len(difference.regions)) == 1:
        return "The two copies differ in one region."
    return f"The two copies differ in {count} regions."


def meaning(comparison: Comparison) -> list[str]:
    """What the answer is worth."""
    difference = comparison.difference
    if difference.second_shot:
        return [
            "Things have shifted a little against each other all over the picture, as they do "
            "when the camera or the subject moves. Differences are expected, so none is outlined.",
            "A picture that was bent or reshaped in an editor looks like this too. Compare by eye.",
        ]
    if difference.verdict == "unrelated":
        return [
            "A small piece of one may still have been used in the other, or they may show one "
            "scene from far apart. Compare by eye."
        ]
    if difference.verdict == "unchanged":
        sentences = [
            "Both may stem from a picture that was already edited. Changes to the tone or colour "
            "of the whole picture do not count, and a very faint or tiny change can be missed."
        ]
    elif _changed_share(difference) > 0.5:
        sentences = [
            "Most of what both show differs. A part of one may have been put into another scene, "
            "or these are two shots with something in common. SpliceCheck cannot tell which."
        ]
    elif difference.alignment and difference.alignment.has_perspective:
        sentences = [
            "The perspective differs. This may be a second shot, or a photo of a print or a "
            "screen. SpliceCheck cannot tell whether the differences are edits."
        ]
    else:
        sentences = [
            "The rest lies exactly alike, so the camera did not move. That points to an edit, or "
            "to an added logo or caption. SpliceCheck cannot tell it from two frames of a fixed "
            "camera, between which something moved."
        ]
    if min(max(c.width, c.height) for c in (comparison.first, comparison.second)) < _SMALL_SIDE:
        sentences.append("One copy is very small, so only large changes can show.")
    return sentences


def relation(comparison: Comparison) -> list[str]:
    """How the copies differ in size, compression, crop and direction. None of that is an edit."""
    difference = comparison.difference
    if difference.verdict == "unrelated" or difference.alignment is None:
        return []
    sentences = [_size(difference.alignment), _compression(comparison)]
    own, others = difference.shared
    if own < _NEARLY_ALL:
        sentences.append(f"The other copy lacks {percent(1 - own)} of what this one shows.")
    if others < _NEARLY_ALL:
        sentences.append(f"This copy lacks {percent(1 - others)} of what the other one shows.")
    if difference.alignment.is_mirrored:
        sentences.append("One copy is the mirror image of the other.")
    if degrees := round(abs(difference.alignment.rotation)):
        sentences.append(f"One copy is turned by {degrees}° against the other.")
    return sentences


def describe(copy: Copy) -> str:
    size = f"{copy.width}×{copy.height} pixels"
    if copy.is_thumbnail:
        return size
    if copy.jpeg_quality:
        return f"{size}, JPEG quality about {copy.jpeg_quality}"
    return f"{size}, {copy.format}, {'lossy' if copy.lossy else 'lossless'}"


def place(region: Region, difference: Difference) -> str:
    """Where in the first copy a region lies, such as "at the top left"."""
    assert difference.pictures is not None
    box, picture = region.box, difference.pictures[0]
    if box.width * box.height > 0.6 * picture.width * picture.height:
        return "across the picture"
    column = (box.left + box.width / 2 - picture.left) / picture.width
    row = (box.top + box.height / 2 - picture.top) / picture.height
    return _PLACES[min(max(int(3 * row), 0), 2)][min(max(int(3 * column), 0), 2)]


def against_best(difference: Difference) -> str:
    """For a table's cell, on a copy that was compared with the best of its group."""
    if difference.second_shot:
        return "Probably a second shot of the scene."
    if difference.verdict == "unrelated":
        return "It could not be aligned with the best copy."
    if difference.verdict == "unchanged":
        return "No difference from the best copy."
    where, count = place(difference.regions[0], difference), len(difference.regions)
    if count == 1:
        return f"Differs from the best copy {where}."
    return f"Differs from the best copy in {count} regions, the largest {where}."


def _changed_share(difference: Difference) -> float:
    assert difference.map is not None
    return sum(region.share for region in difference.regions) / (
        1 - difference.map.unassessed_share
    )


def _size(alignment: Alignment) -> str:
    if alignment.scale > 1.05:
        return f"The other copy is larger: it shows things {alignment.scale:.1f} times as wide."
    if alignment.scale < 1 / 1.05:
        return f"This copy is larger: it shows things {1 / alignment.scale:.1f} times as wide."
    return "Both copies show things at about the same size."


def _compression(comparison: Comparison) -> str:
    own, others = (
        copy.jpeg_quality if copy.lossy else 101 for copy in (comparison.first, comparison.second)
    )
    if own is None or others is None or comparison.second.is_thumbnail:
        return "The files do not tell which is less compressed."
    if abs(own - others) <= 2:
        return "Both were last saved with about the same compression."
    if own > others:
        return "This copy was less compressed when it was last saved."
    return "The other copy was less compressed when it was last saved."
