"""Splicebuster's three modes, on one calibrated scale."""

from collections.abc import Sequence

from splicecore.base.arrays import FloatArray
from splicecore.base.errors import PhotoError
from splicecore.base.geometry import clip_box
from splicecore.base.scoremap import ScoreMap
from splicecore.imaging.photo import Photo, require_photo
from splicecore.runtime.thresholds import PAPER_SCALE, limits
from splicecore.splicebuster.blind import gaussian_gaussian, gaussian_uniform, whitened
from splicecore.splicebuster.supervised import box_scores
from splicecore.splicebuster.trace_windows import trace_windows
from splicecore.splicebuster.windows import Settings, Windows, residual_windows

SMALLEST_BOX = 16
_DEFAULTS = Settings()
_MIXTURES = {"gu": gaussian_uniform, "gg": gaussian_gaussian}


def localize(
    photo: Photo,
    method: str,
    box: Sequence[float] | None = None,
    *,
    features: str = "residual",
    references: Sequence[Photo] = (),
    settings: Settings = _DEFAULTS,
) -> ScoreMap:
    """Map where `photo` departs from the rest of itself.

    This is Splicebuster (Cozzolino, Poggi and Verdoliva, WIFS 2015).

    Args:
        photo: From `load_photo` or `Photo.from_pixels`.
        method: "gu" or "gg" for the blind mixtures, or "box" to test `box` against the rest.
        box: Left, top, width and height in upright pixels. It is clipped to the photo.
        features: For the box: the paper's "residual", or the learned camera "trace".
        references: For the box: other photos of the same camera to learn from.
        settings: `PAPER` selects the paper's own. The default threshold is calibrated for the
            default settings only.

    Returns:
        A map whose `scores()` are float32 (height, width). Above 1 is marked; NaN is not assessed.

    Raises:
        PhotoError: If the photo or the box leaves too little to model.
        TypeError: If `photo` or a reference is not a `Photo`.
        ValueError: If `method` or `features` is unknown, or an option does not go with `method`.

    Example:
        >>> import splicecore
        >>> photo = splicecore.load_photo("examples/tower.jpg")
        >>> localize(photo, "gu").mask().shape == (photo.height, photo.width)
        True
    """
    require_photo(photo)
    for reference in references:
        require_photo(reference, "each reference")
    if method not in ("gu", "gg", "box") or features not in ("residual", "trace"):
        raise ValueError('method is "gu", "gg" or "box", and features is "residual" or "trace"')
    if method == "box":
        if box is None:
            raise PhotoError("The box method needs a box: left, top, width and height, in pixels.")
        method = "box" if features == "residual" else "box_trace"
        raw, windows = raw_box_map(photo, method, box, references, settings)
    elif box is not None or references or features != "residual":
        raise ValueError('box, features and references go with the method "box"')
    else:
        raw, windows = raw_blind_map(photo, method, settings)
    grid = raw / limits()[method].of(photo)
    shape = photo.height, photo.width
    return ScoreMap(method, grid, windows.step, shape, PAPER_SCALE, windows.overhang)


def raw_blind_map(
    photo: Photo, method: str, settings: Settings = _DEFAULTS
) -> tuple[FloatArray, Windows]:
    if settings != _DEFAULTS:
        windows = whitened(residual_windows(photo, settings))
        return _MIXTURES[method](windows), windows
    raw = photo.derived(_default_gu if method == "gu" else _default_gg)
    return raw, photo.derived(_default_windows)


def raw_box_map(
    photo: Photo,
    method: str,
    box: Sequence[float],
    references: Sequence[Photo] = (),
    settings: Settings = _DEFAULTS,
) -> tuple[FloatArray, Windows]:
    clipped = clip_box(box, photo.width, photo.height)
    if method == "box_trace":
        windows = trace_windows(photo)
        others = [trace_windows(reference, windows) for reference in references]
    else:
        windows = residual_windows(photo, settings)
        same_window = Settings(settings.onset, windows.size)
        others = [residual_windows(reference, same_window) for reference in references]
    if min(clipped.width, clipped.height) < SMALLEST_BOX:
        raise PhotoError(
            f"The box is too small to judge. Make each side at least {SMALLEST_BOX} pixels."
        )
    return box_scores(windows, clipped, others), windows


def _default_windows(photo: Photo) -> Windows:
    return whitened(residual_windows(photo, _DEFAULTS))


def _default_gu(photo: Photo) -> FloatArray:
    return gaussian_uniform(photo.derived(_default_windows))


def _default_gg(photo: Photo) -> FloatArray:
    return gaussian_gaussian(photo.derived(_default_windows))
