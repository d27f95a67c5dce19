"""The public check of a picture: it finds the photos in it, and judges each on its own."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product

from splicecore.base.errors import TooLittleEvidenceError
from splicecore.base.geometry import Box
from splicecore.detector.discounting import discounted, without_overlays
from splicecore.detector.evidence import weigh
from splicecore.detector.finding import Finding
from splicecore.detector.merging import merged
from splicecore.detector.verdict import assess, conclude
from splicecore.imaging.photo import Photo, require_photo
from splicecore.layout import boxes
from splicecore.layout.cutting import cut_out, interior
from splicecore.layout.overlays import find_overlays
from splicecore.layout.panels import find_panels, given_panels
from splicecore.layout.stories import photo_in_story

_CORNER = 0.025  # Of a panel's longer side: as much as apps round off.


def check(photo: Photo, panels: Iterable[Sequence[float]] | None = None) -> Finding:
    """Whether part of `photo` has another history than the rest, and where.

    In a screenshot, a meme or a collage, each photo is located and checked on its own. Logos and
    lettering that were laid over a photo are no finding.

    Args:
        photo: From `load_photo` or `Photo.from_pixels`. The answer is kept with it, unless
            `panels` are given.
        panels: Where the photos lie, each as (left, top, width, height) in upright pixels, to
            correct what was located. One box over everything checks the picture as one photo.

    Returns:
        The verdict, its score, the marked regions, the combined map and each cue's own, the
        panels and the overlays, all in the whole picture's coordinates. A file that cannot carry
        evidence gets "cannot_assess" and a reason, and no map.

    Raises:
        TypeError: If `photo` is not a `Photo`, or `panels` is not a list of boxes.
        PhotoError: If `panels` is empty, or one lies off the picture or overlaps another.

    Example:
        >>> import splicecore
        >>> check(splicecore.load_photo("examples/tower.jpg")).verdict
        'inconsistent'
    """
    require_photo(photo)
    if panels is None:
        return photo.derived(_check_located)
    given = given_panels(panels, photo.width, photo.height)
    return replace(_check_panels(photo, given), panels_given=True)


def _check_located(photo: Photo) -> Finding:
    finding = _check_panels(photo, find_panels(photo.rgb))
    if finding.regions and not finding.is_cropped:
        panel = photo_in_story(photo.rgb, finding.regions[0])
        return _check_panels(photo, (panel,)) if panel else finding
    return finding


def _check_panels(photo: Photo, panels: tuple[Box, ...]) -> Finding:
    whole = Box(0, 0, photo.width, photo.height)
    overlays = tuple(box for panel in panels for box in find_overlays(photo.rgb, panel))
    parts = {}
    for panel in panels:
        box = interior(photo, panel)
        drawn = [overlay for overlay in overlays if boxes.shared(overlay, panel)]
        drawn += [] if panel == whole else _corners(panel)
        within = [boxes.moved(each, -box.left, -box.top) for each in drawn]
        parts[box] = _assess_panel(cut_out(photo, box), within, len(panels))
    finding = parts[whole] if whole in parts else merged(photo, parts)
    return replace(
        without_overlays(finding, overlays),
        panels=panels,
        panel_verdicts=tuple(part.verdict for part in parts.values()),
        overlays=overlays,
        is_cropped=whole not in parts,
    )


def _assess_panel(panel: Photo, drawn: list[Box], count: int) -> Finding:
    if not drawn:
        return assess(panel)
    try:
        evidence = weigh(panel)
    except TooLittleEvidenceError:
        return assess(panel)  # It gives the reason.
    return conclude(panel, discounted(evidence, panel, drawn, count))


def _corners(panel: Box) -> list[Box]:
    """Where the page shows through, if the panel's corners are rounded."""
    side = round(_CORNER * max(panel.width, panel.height))
    left, top, right, bottom = boxes.corners(panel)
    return [Box(x, y, side, side) for x, y in product((left, right - side), (top, bottom - side))]
