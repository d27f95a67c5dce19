"""The single methods in a report: the box that was tested, and the appendix."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

import splicecore
from splicecore.base.arrays import ByteArray
from splicecore.base.errors import PhotoError
from splicecore.base.geometry import Box
from splicecore.base.scoremap import Region, ScoreMap
from splicecore.detector.finding import Finding
from splicecore.imaging.photo import Photo
from splicecore.reporting import classifier_wording, overlay, wording
from splicecore.reporting.rendering import picture_uri
from splicecore.runtime import rates
from splicecore.runtime.bands import band_of

_SIDE = 900


@dataclass(frozen=True)
class Figure:
    title: str
    caption: str
    image: str | None = None
    """A data URI; None if no map could be made."""
    setting: str | None = None
    """The threshold that its outlines were drawn at."""


@dataclass(frozen=True)
class Appendix:
    maps: list[Figure]
    classifier: list[str]


def appendix(photo: Photo, finding: Finding) -> Appendix:
    """Every map and the classifier's call. It runs the papers' methods, which takes seconds."""
    backdrop = overlay.preview(photo, _SIDE)
    maps = _check_figures(backdrop, finding) + _blind_figures(backdrop, photo)
    return Appendix(maps, _classifier_lines(photo, finding))


def box_figure(photo: Photo, box: Box, score_map: ScoreMap) -> Figure:
    backdrop = overlay.preview(photo, _SIDE).copy()
    zoom = backdrop.shape[1] / photo.width
    cv2.rectangle(backdrop, [round(value * zoom) for value in box], (0, 0, 0), 3)
    return _rated_figure(backdrop, score_map)


def _check_figures(backdrop: ByteArray, finding: Finding) -> list[Figure]:
    if finding.map is None:
        return []
    meanings = wording.CUE_MEANINGS
    return [
        _figure(backdrop, finding.map, meanings["check"], finding.regions, finding.twins),
        *(_figure(backdrop, cue, meanings[key], ()) for key, cue in finding.cues.items()),
    ]


def _blind_figures(backdrop: ByteArray, photo: Photo) -> list[Figure]:
    figures = []
    for method in ("gu", "gg"):
        try:
            figures.append(_rated_figure(backdrop, splicecore.localize(photo, method)))
        except PhotoError as error:
            figures.append(Figure(wording.MAP_TITLES[method], str(error)))
    return figures


def _rated_figure(backdrop: ByteArray, score_map: ScoreMap) -> Figure:
    """One of Splicebuster's maps, with how often an untouched photo shows a region on it."""
    alarms = rates.false_alarms_at(score_map.method, score_map.scale.threshold)
    caption = (
        f"{wording.map_summary(score_map)} It has no part in the verdict. In our tests, a region "
        f"showed on {wording.count_of(alarms, 'untouched photos')}."
    )
    return _figure(backdrop, score_map, caption, score_map.regions())


def _figure(
    backdrop: ByteArray,
    score_map: ScoreMap,
    caption: str,
    regions: Sequence[Region],
    twins: overlay.Twins = (),
) -> Figure:
    picture = np.asarray(overlay.draw_overlay(backdrop, score_map, regions=regions, twins=twins))
    threshold = score_map.scale.threshold
    limit = f"Default threshold {threshold:.3g}" if np.isfinite(threshold) else "No threshold"
    setting = (
        f"{limit}, highest score {score_map.peak:.3g}, "
        f"{wording.percent(score_map.unassessed_share)} of the photo not assessed"
    )
    return Figure(wording.MAP_TITLES[score_map.method], caption, picture_uri(picture), setting)


def _classifier_lines(photo: Photo, finding: Finding) -> list[str]:
    try:
        call = splicecore.classify(photo)
    except PhotoError as error:
        return [str(error)]
    return [
        classifier_wording.headline(call),
        classifier_wording.track_record(call, band_of(photo)),
        classifier_wording.beside_check(call, finding),
        classifier_wording.CAVEAT,
    ]
