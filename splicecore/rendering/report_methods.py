"""The single methods in a report: the box that was tested, and the appendix."""

from dataclasses import dataclass

import cv2
import numpy as np

import splicecore
from splicecore.base.arrays import ByteArray
from splicecore.base.errors import PhotoError
from splicecore.base.geometry import Box
from splicecore.cases.case import Case
from splicecore.checking.finding import Finding
from splicecore.imaging.photo import Photo
from splicecore.messages import say
from splicecore.rendering import classifier_wording, heatmaps, map_wording, paper_wording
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
    backdrop = heatmaps.preview(photo, _SIDE)
    blind = [_blind_figure(backdrop, photo, method, case.finding) for method in ("gu", "gg")]
    return Appendix(_check_figures(backdrop, case.finding) + blind, _classifier_lines(photo, case))


def box_figure(photo: Photo, box: Box, paper_map: PaperMap) -> Figure:
    backdrop = heatmaps.preview(photo, _SIDE).copy()
    zoom = backdrop.shape[1] / photo.width
    cv2.rectangle(backdrop, [round(value * zoom) for value in box], (0, 0, 0), 3)
    return _paper_figure(backdrop, paper_map)


def _check_figures(backdrop: ByteArray, finding: Finding) -> list[Figure]:
    figures = []
    for each in filter(None, [finding.map, *finding.cues.values(), finding.clone_map]):
        scale = "appendix-scale" if np.isfinite(each.scale.threshold) else "appendix-no-threshold"
        numbers = say(scale, threshold=each.scale.threshold, peak=each.peak)
        regions, twins = (finding.regions, finding.twins) if each is finding.map else ((), ())
        picture = np.asarray(heatmaps.draw_map(backdrop, each, regions=regions, twins=twins))
        caption = f"{map_wording.meaning(each.method)} {numbers}"
        figures.append(Figure(map_wording.title(each.method), caption, picture_uri(picture)))
    return figures


def _blind_figure(backdrop: ByteArray, photo: Photo, method: str, finding: Finding) -> Figure:
    try:
        return _paper_figure(backdrop, splicecore.localize(photo, method, finding=finding))
    except PhotoError as error:
        return Figure(map_wording.title(method), str(error))


def _paper_figure(backdrop: ByteArray, paper_map: PaperMap) -> Figure:
    parts = paper_wording.headline, paper_wording.explanation, paper_wording.worth
    caption = " ".join(part(paper_map) for part in (*parts, paper_wording.details))
    picture = picture_uri(np.asarray(heatmaps.draw_map(backdrop, paper_map)))
    return Figure(map_wording.title(paper_map.method), caption, picture)


def _classifier_lines(photo: Photo, case: Case) -> list[str]:
    try:
        opinion = classifier_wording.opinion_of(splicecore.classify(photo), band_of(photo))
    except PhotoError as error:
        return [str(error)]
    parts = classifier_wording.headline, classifier_wording.track_record, classifier_wording.caveat
    return [*(part(opinion) for part in parts), classifier_wording.beside_check(opinion, case)]
