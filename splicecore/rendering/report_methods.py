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
from splicecore.cases.case import Case
from splicecore.checking.finding import Finding
from splicecore.imaging.photo import Photo
from splicecore.messages import say
from splicecore.rendering import classifier_wording, map_wording, overlay, paper_wording
from splicecore.rendering.rendering import picture_uri
from splicecore.runtime.bands import band_of
from splicecore.splicebuster.paper_map import PaperMap

_SIDE = 900


@dataclass(frozen=True)
class Figure:
    title: str
    caption: str
    image: str | None = None
    """A data URI; None if no map could be made."""


@dataclass(frozen=True)
class Appendix:
    maps: list[Figure]
    classifier: list[str]


def appendix(photo: Photo, case: Case) -> Appendix:
    """Every map and the classifier's opinion. It runs the papers' methods, which takes seconds."""
    backdrop = overlay.preview(photo, _SIDE)
    maps = _check_figures(backdrop, case.finding) + _blind_figures(backdrop, photo, case.finding)
    return Appendix(maps, _classifier_lines(photo, case))


def box_figure(photo: Photo, box: Box, paper_map: PaperMap) -> Figure:
    backdrop = overlay.preview(photo, _SIDE).copy()
    zoom = backdrop.shape[1] / photo.width
    cv2.rectangle(backdrop, [round(value * zoom) for value in box], (0, 0, 0), 3)
    return _paper_figure(backdrop, paper_map)


def _check_figures(backdrop: ByteArray, finding: Finding) -> list[Figure]:
    if finding.map is None:
        return []
    maps = filter(None, [*finding.cues.values(), finding.clone_map])
    return [
        _check_figure(backdrop, finding.map, finding.regions, finding.twins),
        *(_check_figure(backdrop, cue) for cue in maps),
    ]


def _blind_figures(backdrop: ByteArray, photo: Photo, finding: Finding) -> list[Figure]:
    figures = []
    for method in ("gu", "gg"):
        try:
            paper_map = splicecore.localize(photo, method, finding=finding)
            figures.append(_paper_figure(backdrop, paper_map))
        except PhotoError as error:
            figures.append(Figure(map_wording.title(method), str(error)))
    return figures


def _check_figure(
    backdrop: ByteArray,
    score_map: ScoreMap,
    regions: Sequence[Region] = (),
    twins: overlay.Twins = (),
) -> Figure:
    meaning, threshold = map_wording.meaning(score_map.method), score_map.scale.threshold
    scale = "appendix-scale" if np.isfinite(threshold) else "appendix-no-threshold"
    caption = f"{meaning} {say(scale, threshold=threshold, peak=score_map.peak)}"
    picture = overlay.draw_overlay(backdrop, score_map, regions=regions, twins=twins)
    return Figure(map_wording.title(score_map.method), caption, picture_uri(np.asarray(picture)))


def _paper_figure(backdrop: ByteArray, paper_map: PaperMap) -> Figure:
    sentences = (
        paper_wording.headline(paper_map),
        paper_wording.explanation(paper_map),
        paper_wording.worth(paper_map),
        paper_wording.details(paper_map),
    )
    picture = picture_uri(np.asarray(overlay.draw_overlay(backdrop, paper_map)))
    return Figure(map_wording.title(paper_map.method), " ".join(sentences), picture)


def _classifier_lines(photo: Photo, case: Case) -> list[str]:
    try:
        opinion = classifier_wording.opinion_of(splicecore.classify(photo), band_of(photo))
    except PhotoError as error:
        return [str(error)]
    return [
        classifier_wording.headline(opinion),
        classifier_wording.track_record(opinion),
        classifier_wording.caveat(opinion),
        classifier_wording.beside_check(opinion, case),
    ]
