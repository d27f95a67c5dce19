"""The report for an editor: one HTML file that needs nothing else and prints well."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from importlib.metadata import version

import cv2
import numpy as np

import splicecore
from splicecore.base.arrays import ByteArray
from splicecore.base.errors import PhotoError
from splicecore.base.geometry import Box
from splicecore.base.printable import printable
from splicecore.base.scoremap import Region, ScoreMap
from splicecore.detector.finding import Finding
from splicecore.imaging.photo import Photo
from splicecore.provenance.facts import read_facts
from splicecore.reporting import (
    classifier_wording,
    copies_wording,
    layout_wording,
    overlay,
    wording,
)
from splicecore.reporting.comparison import Comparison
from splicecore.reporting.copies_figure import labelled_views
from splicecore.reporting.layout_figure import frames_of, with_frames
from splicecore.reporting.rendering import picture_uri, render
from splicecore.runtime import bands, rates
from splicecore.runtime.manifest import read_manifest

FORMAT_VERSION = 1

_MAIN_SIDE = 1400
_SMALL_SIDE = 900
_LIBRARIES = ("numpy", "numba", "pillow", "pillow-heif", "opencv-python-headless", "c2pa-python")


@dataclass(frozen=True)
class _Figure:
    title: str
    caption: str
    image: str | None = None
    """A data URI; None if no map could be made."""
    setting: str | None = None
    """The threshold that its outlines were drawn at."""


def render_report(
    name: str,
    data: bytes,
    photo: Photo,
    finding: Finding,
    *,
    box: tuple[Box, ScoreMap] | None = None,
    comparison: Comparison | None = None,
    notes: str = "",
    with_location: bool = False,
    with_thumbnails: bool = False,
) -> bytes:
    """The report, as UTF-8, on the file `data` that `photo` was loaded from.

    Every picture in it is coded anew from pixels, so none of the file's metadata rides along.
    The place and the file's thumbnails can give a source away, and are there only on request.
    """
    large, small = overlay.preview(photo, _MAIN_SIDE), overlay.preview(photo, _SMALL_SIDE)
    large = with_frames(large, frames_of(finding), photo.width)
    if finding.map and finding.regions:
        large = np.asarray(overlay.draw_overlay(large, finding.map, None, 0, finding.regions))
    # A file with too little evidence for the check has too little for the weaker methods too.
    assessed = finding.verdict != "cannot_assess"
    figures = _check_figures(small, finding) + _blind_figures(small, photo) if assessed else []
    box_figure = box and _rated_figure(_with_box(small, box[0], photo), box[1])
    page = render(
        "report.html",
        format_version=FORMAT_VERSION,
        name=printable(name),
        made=f"{datetime.now(UTC):%Y-%m-%d %H:%M} UTC",
        photo=photo,
        finding=finding,
        answer=picture_uri(large),
        comparison=comparison,
        copies=_copy_figures(comparison, with_thumbnails),
        copies_wording=copies_wording,
        notes=notes.strip(),
        figures=figures,
        box=box and box[0],
        box_figure=box_figure,
        classifier=_classifier_lines(photo) if assessed else [],
        facts=read_facts(data, photo),
        with_location=with_location,
        with_thumbnails=with_thumbnails,
        settings=_settings(finding.band, [*figures, box_figure]),
        wording=wording,
        layout_wording=layout_wording,
    )
    return page.encode(errors="replace")


def _copy_figures(comparison: Comparison | None, with_thumbnails: bool) -> list[_Figure]:
    if comparison is None or (comparison.second.is_thumbnail and not with_thumbnails):
        return []
    titles = copies_wording.THIS_COPY, copies_wording.OTHER_COPY
    copies = comparison.first, comparison.second
    return [
        _Figure(title, copy.name, picture_uri(picture))
        for title, copy, picture in zip(titles, copies, labelled_views(comparison), strict=True)
    ]


def _check_figures(backdrop: ByteArray, finding: Finding) -> list[_Figure]:
    if finding.map is None:
        return []
    return [
        _figure(backdrop, finding.map, wording.CUE_MEANINGS["check"], finding.regions),
        *(
            _figure(backdrop, cue, wording.CUE_MEANINGS[key], ())
            for key, cue in finding.cues.items()
        ),
    ]


def _blind_figures(backdrop: ByteArray, photo: Photo) -> list[_Figure]:
    figures = []
    for method in ("gu", "gg"):
        try:
            figures.append(_rated_figure(backdrop, splicecore.localize(photo, method)))
        except PhotoError as error:
            figures.append(_Figure(wording.MAP_TITLES[method], str(error)))
    return figures


def _rated_figure(backdrop: ByteArray, score_map: ScoreMap) -> _Figure:
    """One of Splicebuster's maps, with how often an untouched photo shows a region on it."""
    alarms = rates.false_alarms_at(score_map.method, score_map.scale.threshold)
    caption = (
        f"{wording.map_summary(score_map)} It has no part in the verdict. In our tests, a region "
        f"showed on {wording.count_of(alarms, 'untouched photos')}."
    )
    return _figure(backdrop, score_map, caption, score_map.regions())


def _figure(
    backdrop: ByteArray, score_map: ScoreMap, caption: str, regions: Sequence[Region]
) -> _Figure:
    picture = np.asarray(overlay.draw_overlay(backdrop, score_map, regions=regions))
    threshold = score_map.scale.threshold
    limit = f"Default threshold {threshold:.3g}" if np.isfinite(threshold) else "No threshold"
    setting = (
        f"{limit}, highest score {score_map.peak:.3g}, "
        f"{wording.percent(score_map.unassessed_share)} of the photo not assessed"
    )
    return _Figure(wording.MAP_TITLES[score_map.method], caption, picture_uri(picture), setting)


def _with_box(backdrop: ByteArray, box: Box, photo: Photo) -> ByteArray:
    zoom = backdrop.shape[1] / photo.width
    rectangle = [round(value * zoom) for value in box]
    return np.asarray(cv2.rectangle(backdrop.copy(), rectangle, (0, 0, 0), 3), np.uint8)


def _classifier_lines(photo: Photo) -> list[str]:
    try:
        call = splicecore.classify(photo)
    except PhotoError as error:
        return [str(error)]
    return [classifier_wording.headline(call), classifier_wording.track_record(call)]


def _settings(band: str, figures: list[_Figure | None]) -> list[tuple[str, str]]:
    maps = [(figure.title, figure.setting) for figure in figures if figure and figure.setting]
    return [("Judged as one of", bands.BANDS[band]), *maps, *_versions()]


@functools.cache
def _versions() -> list[tuple[str, str]]:
    digests = (f"{file} {entry.sha256[:8]}" for file, entry in read_manifest().items())
    return [
        ("SpliceCheck", f"Version {splicecore.__version__}, report format {FORMAT_VERSION}"),
        ("Models (SHA-256)", ", ".join(digests)),
        ("Libraries", ", ".join(f"{library} {version(library)}" for library in _LIBRARIES)),
    ]
