"""Splicebuster's three modes, on one calibrated scale."""

from collections.abc import Sequence

from splicecore.base.arrays import FloatArray
from splicecore.base.errors import PhotoError
from splicecore.base.geometry import Box, clip_box
from splicecore.base.scoremap import Scale, ScoreMap
from splicecore.cells.usable import require_evidence
from splicecore.checking.finding import Finding
from splicecore.checking.picture import check
from splicecore.imaging.photo import Photo, require_photo
from splicecore.messages import Message
from splicecore.runtime.thresholds import limits
from splicecore.splicebuster.blind import gaussian_gaussian, gaussian_uniform, whitened
from splicecore.splicebuster.paper_map import PaperMap, StatedScale
from splicecore.splicebuster.references import require_reference
from splicecore.splicebuster.statement import Statement, blind_statement, box_statement
from splicecore.splicebuster.supervised import box_scores, box_windows
from splicecore.splicebuster.windows import DEFAULTS, Settings, Windows, residual_windows

SMALLEST_BOX = 16
BOX_METHODS = {"residual": "box", "trace": "box_trace"}
"""The name of the box's map, by its features."""
_MIXTURES = {"gu": gaussian_uniform, "gg": gaussian_gaussian}


def localize(
    photo: Photo,
    method: str,
    box: Sequence[float] | None = None,
    *,
    features: str = "residual",
    references: Sequence[Photo] = (),
    settings: Settings = DEFAULTS,
    finding: Finding | None = None,
) -> PaperMap:
    """Map where `photo` departs from the rest of itself.

    This is Splicebuster (Cozzolino, Poggi and Verdoliva, WIFS 2015). The scores are its own. They
    cannot tell whether anything was pasted in, so the default threshold follows `check`.

    Args:
        photo: From `load_photo` or `Photo.from_pixels`.
        method: "gu" or "gg" for the blind mixtures, or "box" to test `box` against the rest.
        box: Left, top, width and height in upright pixels. It is clipped to the photo.
        features: For the box: the paper's "residual", or the learned camera "trace".
        references: For the box: other photos of the same camera to learn from.
        settings: `PAPER` selects the paper's own. The scale is calibrated for the default ones.
        finding: What `check` found in `photo`, such as with corrected panels. Without it, the map
            keeps the photo until its default threshold is first needed, and then runs `check`.

    Returns:
        A map whose `scores()` are float32 (height, width). NaN is not assessed. `mask()` and
        `regions()` are empty unless `check` finds a pasted region that the map singles out too, or
        the box holds a region or differs on all the evidence in it. `statement` says which.

    Raises:
        PhotoError: If the photo, the box or a reference leaves too little to model.
        TypeError: If `photo` or a reference is not a `Photo`.
        ValueError: If `method` or `features` is unknown, an option does not go with `method`, or
            `finding` is of a photo of another size.

    Example:
        >>> import numpy as np
        >>> grain = np.random.default_rng(0).integers(90, 110, (240, 320, 3), np.uint8)
        >>> localize(Photo.from_pixels(grain), "gu").scores().shape
        (240, 320)
    """
    require_photo(photo)
    for reference in references:
        require_photo(reference, "each reference")
    if method not in ("gu", "gg", "box") or features not in BOX_METHODS:
        raise ValueError('method is "gu", "gg" or "box", and features is "residual" or "trace"')
    shape, references, area = (photo.height, photo.width), tuple(references), None
    if finding and finding.map and finding.map.shape != shape:
        raise ValueError("finding must come from check on this photo, but is of another size")
    if method == "box":
        if box is None:
            raise PhotoError(Message("paper-needs-box"))
        method, area = BOX_METHODS[features], clip_box(box, photo.width, photo.height)
        raw, windows = raw_box_map(photo, features, area, references, settings)
    elif box is not None or references or features != "residual":
        raise ValueError('box, features and references go with the method "box"')
    else:
        raw, windows = raw_blind_map(photo, method, settings)
    grid, step, overhang = raw / limits()[method].of(photo), windows.step, windows.overhang

    def state() -> Statement:
        scores = ScoreMap(method, grid, step, shape, Scale(0, 1, 1), overhang)
        if area is None:
            return blind_statement(scores, finding or check(photo))
        return box_statement(scores, finding or check(photo), photo, area, references)

    return PaperMap(method, grid, step, shape, StatedScale(state() if finding else state), overhang)


def raw_blind_map(
    photo: Photo, method: str, settings: Settings = DEFAULTS
) -> tuple[FloatArray, Windows]:
    if settings != DEFAULTS:
        windows = whitened(residual_windows(photo, settings))
        return _MIXTURES[method](windows), windows
    raw = photo.derived(_default_gu if method == "gu" else _default_gg)
    return raw, photo.derived(_default_windows)


def raw_box_map(
    photo: Photo,
    features: str,
    box: Box,
    references: Sequence[Photo] = (),
    settings: Settings = DEFAULTS,
) -> tuple[FloatArray, Windows]:
    require_evidence(photo)
    if min(box.width, box.height) < SMALLEST_BOX:
        raise PhotoError(Message("paper-box-too-small", side=SMALLEST_BOX))
    for number, reference in enumerate(references, start=1):
        require_reference(reference, photo, number)
    windows, others = box_windows(photo, references, features, settings)
    return box_scores(windows, box, others), windows


def _default_windows(photo: Photo) -> Windows:
    return whitened(residual_windows(photo, DEFAULTS))


def _default_gu(photo: Photo) -> FloatArray:
    return gaussian_uniform(photo.derived(_default_windows))


def _default_gg(photo: Photo) -> FloatArray:
    return gaussian_gaussian(photo.derived(_default_windows))
