"""The public check of a picture: it finds the photos in it, and judges each on its own."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import product

from splicecore.base.errors import TooLittleEvidenceError
from splicecore.base.geometry import Box
from splicecore.base.threads import both, shared_out
from splicecore.cells.grid import CELL
from splicecore.checking.discounting import discounted, without_overlays
from splicecore.checking.finding import Finding
from splicecore.checking.framing import framed
from splicecore.checking.merging import merged
from splicecore.checking.twins import with_clones
from splicecore.checking.verdict import assess, conclude
from splicecore.checking.weighing import SMALLEST_SIDE, Weighing, weigh
from splicecore.clones.search import Clone, find_clones
from splicecore.imaging.photo import Photo, require_photo
from splicecore.layout import boxes
from splicecore.layout.backdrops import photo_on_backdrop
from splicecore.layout.cutting import cut_out, interior, on_saved_grid
from splicecore.layout.documents import holds_only_text, is_document
from splicecore.layout.hairlines import inside_hairline
from splicecore.layout.overlays import overlays_on
from splicecore.layout.panels import find_panels, given_panels
from splicecore.layout.redactions import redactions_on
from splicecore.messages import Message
from splicecore.runtime.bands import band_of

Panels = Iterable[Sequence[float]]
Weigh = Callable[[Photo], Weighing]
Search = Callable[[Photo, Sequence[Box], Sequence[Box]], list[Clone]]

_CORNER = 0.025  # Of a panel's longer side: as much as apps round off.


def check(photo: Photo, panels: Panels | None = None) -> Finding:
    """Whether part of `photo` has another history than the rest or repeats in it, and where.

    In a screenshot, a meme or a collage, each photo is located and checked on its own. Logos and
    lettering that were laid over a photo are no finding, and nor are parts that were blurred,
    pixelated or blacked out for all to see. A page of text cannot be assessed.

    Args:
        photo: From `load_photo` or `Photo.from_pixels`. The answer is kept with it, unless
            `panels` are given.
        panels: Where the photos lie, each as (left, top, width, height) in upright pixels, to
            correct what was located. One box over everything checks the picture as one photo.

    Returns:
        The verdict, its score, the marked regions, the combined map and each cue's own, the
        panels and the overlays, all in the whole picture's coordinates. A file that cannot carry
        evidence gets "cannot_assess" and a reason, and no map, unless it shows a clone.

    Raises:
        TypeError: If `photo` is not a `Photo`, or `panels` is not a list of boxes.
        PhotoError: If `panels` is empty, or one lies off the picture or overlaps another.

    Example:
        >>> import numpy as np
        >>> check(Photo.from_pixels(np.zeros((480, 640, 3), np.uint8))).verdict
        'cannot_assess'
    """
    require_photo(photo)
    return photo.derived(check_located) if panels is None else _check(photo, panels)


def check_located(photo: Photo, weigh: Weigh = weigh) -> Finding:
    """`check(photo)`, worked out anew. A benchmark passes a `weigh` that keeps the evidence."""
    return _check(photo, None, weigh)


def check_for_pastes(photo: Photo, panels: Panels | None = None) -> Finding:
    """`check` without the search for clones."""
    return _check(photo, panels, search=lambda *_: [])


def _check(
    photo: Photo, given: Panels | None, weigh: Weigh = weigh, search: Search = find_clones
) -> Finding:
    if given is not None:
        panels = given_panels(given, photo.width, photo.height)
        finding, clones = _examine(photo, panels, weigh, search)
        return replace(with_clones(photo, finding, clones), panels_given=True)
    if inside := inside_hairline(photo):
        finding = _check_as_located(cut_out(photo, inside), weigh, search)
        return framed(finding, inside, Box(0, 0, photo.width, photo.height))
    return _check_as_located(photo, weigh, search)


def _check_as_located(photo: Photo, weigh: Weigh, search: Search) -> Finding:
    panels, whole = find_panels(photo.rgb), (Box(0, 0, photo.width, photo.height),)
    if panels != whole and holds_only_text(photo.rgb, panels):
        panels = whole
    finding, clones = _examine(photo, panels, weigh, search)
    if panel := _missed_backdrop(photo, finding):
        finding, clones = _examine(photo, (panel,), weigh, search)
    return with_clones(photo, finding, clones)


def _missed_backdrop(photo: Photo, finding: Finding) -> Box | None:
    if finding.is_cropped or not finding.regions:
        return None
    return photo_on_backdrop(photo.rgb, finding.regions[0])


def _examine(
    photo: Photo, panels: tuple[Box, ...], weigh: Weigh, search: Search
) -> tuple[Finding, list[Clone]]:
    photos = tuple(panel for panel in panels if not is_document(photo.rgb[panel.slices]))
    redactions, overlays = both(
        lambda: redactions_on(photo.rgb, photos), lambda: overlays_on(photo.rgb, photos)
    )
    covers = *overlays, *redactions
    finding, clones = both(
        lambda: _find_pastes(photo, panels, photos, covers, weigh),
        lambda: search(photo, photos, covers),
    )
    return replace(finding, overlays=overlays, redactions=redactions), clones


def _find_pastes(
    photo: Photo,
    panels: tuple[Box, ...],
    photos: Sequence[Box],
    covers: Sequence[Box],
    weigh: Weigh,
) -> Finding:
    """Those of the `panels` that are not among the `photos` are text."""
    whole = Box(0, 0, photo.width, photo.height)

    def assess_one(panel: Box) -> tuple[Box, Finding]:
        box = interior(photo, panel)
        part = cut_out(photo, box)
        if panel not in photos:
            return box, _text(part)
        drawn = [cover for cover in covers if boxes.shared(cover, panel)]
        drawn += [] if panel == whole else _corners(panel)
        return box, _assess_on_grid(part, _within(box, drawn), len(panels), weigh)

    parts = dict(shared_out(assess_one, panels))
    finding = parts[whole] if whole in parts else merged(photo, parts)
    return replace(
        without_overlays(finding, covers),
        panels=panels,
        panel_verdicts=tuple(part.verdict for part in parts.values()),
        is_cropped=whole not in parts,
    )


def _text(page: Photo) -> Finding:
    obstacle = Message("check-document")
    return Finding("cannot_assess", None, None, band_of(page), obstacle, is_document=True)


def _within(part: Box, drawn: list[Box]) -> list[Box]:
    return [boxes.moved(each, -part.left, -part.top) for each in drawn]


def _assess_on_grid(panel: Photo, drawn: list[Box], count: int, weigh: Weigh) -> Finding:
    """The cues read earlier saves only on the grid of those, off which a crop moves the pixels."""
    whole = Box(0, 0, panel.width, panel.height)
    can_spare_a_cell = min(panel.width, panel.height) >= SMALLEST_SIDE + CELL
    inside = panel.derived(on_saved_grid) if can_spare_a_cell else whole
    finding = _assess_panel(cut_out(panel, inside), _within(inside, drawn), count, weigh)
    return finding if inside == whole else framed(finding, inside, whole)


def _assess_panel(panel: Photo, drawn: list[Box], count: int, weigh: Weigh) -> Finding:
    try:
        evidence = weigh(panel)
    except TooLittleEvidenceError:
        return assess(panel)  # It names the obstacle.
    return conclude(panel, discounted(evidence, panel, drawn, count) if drawn else evidence)


def _corners(panel: Box) -> list[Box]:
    """Where the page shows through, if the panel's corners are rounded."""
    side = round(_CORNER * max(panel.width, panel.height))
    left, top, right, bottom = boxes.corners(panel)
    return [Box(x, y, side, side) for x, y in product((left, right - side), (top, bottom - side))]
