"""Analyses one file among many: whatever happens to it becomes a row."""

import hashlib
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import splicecore
from splicecore.base.errors import PhotoError
from splicecore.base.geometry import clip_box
from splicecore.base.scoremap import Region
from splicecore.batch.rows import Row, RowRegion
from splicecore.batch.tasks import FileResult, Task
from splicecore.copies.sketch import sketch_of
from splicecore.imaging.loading import load_photo
from splicecore.imaging.photo import Photo
from splicecore.layout.panels import find_panels
from splicecore.provenance import wording as origin_wording
from splicecore.provenance.origin import read_origin
from splicecore.rendering import layout_wording, overlay, wording

if TYPE_CHECKING:
    from splicecore.splicebuster.paper_map import PaperMap

_THUMBNAIL_SIDE = 96  # so that a full table of them is about 1 MB


def analyze(name: str, read: Callable[[], bytes], task: Task) -> FileResult:
    """The row and the products that `task` asks for, of the file whose bytes `read` gives."""
    result = FileResult(Row(name, method=task.method))
    try:
        _fill(result, read(), task)
    except PhotoError as error:
        result.update(error=str(error))
    except Exception as error:  # noqa: BLE001 - no one file may end a run over thousands
        result.update(error=f"SpliceCheck failed on this file. Please report this: {error!r}")
    return result


def _fill(result: FileResult, data: bytes, task: Task) -> None:
    """Adds each result as it comes, so that a later failure does not lose it."""
    result.update(sha256=hashlib.sha256(data).hexdigest())
    _declare(result, data)
    photo = load_photo(data)
    notes = (*result.row.notes, *map(str, photo.notes))
    result.update(width=photo.width, height=photo.height, notes=notes)
    if "thumbnail" in task.products:
        result.products["thumbnail"] = overlay.jpeg(overlay.preview(photo, _THUMBNAIL_SIDE), 75)
    score_map = None
    try:
        if task.method == "check":
            _check(result, photo, task)
        else:
            score_map = _map(result, photo, task)
    except PhotoError as error:
        result.update(error=str(error))
    result.sketch = result.sketch or sketch_of(photo, find_panels(photo.rgb))
    if "report" in task.products:
        from splicecore.rendering import report  # It loads every method, which slows the start.

        box = None
        if task.box and score_map:
            box = clip_box(task.box, photo.width, photo.height), score_map
        result.products["report"] = report.render_report(
            result.row.file,
            data,
            photo,
            splicecore.check(photo),
            box=box,
            with_location=task.with_location,
            with_thumbnails=task.with_thumbnails,
            with_appendix=task.with_appendix,
        )


def _declare(result: FileResult, data: bytes) -> None:
    """What the file declares, which it does even if its pixels cannot be opened."""
    origin = read_origin(data)
    if not origin.metadata.format:
        return
    result.update(declared=origin.declared, credentials=origin.credentials.status)
    if origin.statement:
        result.statement = str(origin_wording.summary(origin.statement))
        result.update(notes=(result.statement,))
    result.remarks = tuple(map(str, origin_wording.remarks(origin)))


def _check(result: FileResult, photo: Photo, task: Task) -> None:
    finding = splicecore.check(photo)
    result.update(
        verdict=finding.verdict,
        score=None if finding.score is None else round(float(finding.score), 4),
        threshold=None if finding.score is None else 0.0,
        reason=wording.reason(finding),
        band=finding.band,
        regions=_rows(finding.regions),
        notes=result.row.notes + layout_wording.row_notes(finding),
    )
    result.sketch = sketch_of(photo, finding.panels)
    if finding.map and "map" in task.products:
        result.products["map"] = overlay.overlay_png(
            photo, finding.map, regions=finding.regions, twins=finding.twins
        )
        result.products["mask"] = overlay.mask_png(finding.map)


def _map(result: FileResult, photo: Photo, task: Task) -> "PaperMap":
    from splicecore.rendering import paper_wording  # It loads Splicebuster.

    score_map = splicecore.localize(photo, task.method, box=task.box)
    regions = score_map.regions()
    result.update(
        score=round(score_map.peak, 4),
        threshold=round(score_map.scale.threshold, 4),
        reason=paper_wording.summary(score_map),
        regions=_rows(regions),
    )
    if "map" in task.products:
        result.products["map"] = overlay.overlay_png(photo, score_map)
        result.products["mask"] = overlay.mask_png(score_map)
    return score_map


def _rows(regions: Sequence[Region]) -> tuple[RowRegion, ...]:
    return tuple(
        RowRegion(
            region.number,
            *region.box,
            share=round(region.share, 5),
            peak=round(region.peak, 4),
            cues=region.cues,
            kind=region.kind,
            source=region.source._asdict() if region.source else None,
        )
        for region in regions
    )
