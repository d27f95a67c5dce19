"""Analyses one file among many: whatever happens to it becomes a row."""

import hashlib
from collections.abc import Callable, Sequence

import splicecore
from splicecore import overlay, report, wording
from splicecore.errors import PhotoError
from splicecore.geometry import clip_box
from splicecore.loading import load_photo
from splicecore.photo import Photo
from splicecore.results import Row, RowRegion
from splicecore.scoremap import Region, ScoreMap
from splicecore.tasks import Outcome, Task

_THUMBNAIL_SIDE = 96  # so that a full table of them is about 1 MB


def analyze(name: str, read: Callable[[], bytes], task: Task) -> Outcome:
    """The row and the products that `task` asks for, of the file whose bytes `read` gives."""
    outcome = Outcome(Row(name, method=task.method))
    try:
        _fill(outcome, read(), task)
    except PhotoError as error:
        outcome.update(error=str(error))
    except Exception as error:  # noqa: BLE001 - no one file may end a run over thousands
        outcome.update(error=f"SpliceCheck failed on this file. Please report this: {error!r}")
    return outcome


def _fill(outcome: Outcome, data: bytes, task: Task) -> None:
    """Adds each result as it comes, so that a later failure does not lose it."""
    try:
        photo = load_photo(data)
    except PhotoError:
        outcome.update(sha256=hashlib.sha256(data).hexdigest())
        raise
    outcome.update(sha256=photo.sha256, width=photo.width, height=photo.height, notes=photo.notes)
    if "thumbnail" in task.products:
        outcome.products["thumbnail"] = overlay.jpeg(overlay.preview(photo, _THUMBNAIL_SIDE), 75)
    score_map = None
    try:
        score_map = _check(outcome, photo) if task.method == "check" else _map(outcome, photo, task)
        if score_map and "map" in task.products:
            outcome.products["map"] = overlay.overlay_png(photo, score_map)
            outcome.products["mask"] = overlay.mask_png(score_map)
    except PhotoError as error:
        outcome.update(error=str(error))
    if "report" in task.products:
        box = None
        if task.box and score_map:
            box = clip_box(task.box, photo.width, photo.height), score_map
        outcome.products["report"] = report.render_report(
            outcome.row.file,
            data,
            photo,
            splicecore.check(photo),
            box=box,
            with_location=task.with_location,
        )


def _check(outcome: Outcome, photo: Photo) -> ScoreMap | None:
    finding = splicecore.check(photo)
    outcome.update(
        verdict=finding.verdict,
        score=None if finding.score is None else round(float(finding.score), 4),
        threshold=None if finding.score is None else 0.0,
        reason=wording.reason(finding),
        band=finding.band,
        regions=_rows(finding.regions),
    )
    return finding.map


def _map(outcome: Outcome, photo: Photo, task: Task) -> ScoreMap:
    score_map = splicecore.localize(photo, task.method, box=task.box)
    regions = score_map.regions()
    outcome.update(
        score=round(score_map.peak, 4),
        threshold=round(score_map.scale.threshold, 4),
        reason=wording.map_summary(score_map),
        regions=_rows(regions),
    )
    return score_map


def _rows(regions: Sequence[Region]) -> tuple[RowRegion, ...]:
    return tuple(
        RowRegion(r.number, *r.box, round(r.share, 5), round(r.peak, 4), r.cues) for r in regions
    )
