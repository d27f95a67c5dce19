"""Analyses one file among many: whatever happens to it becomes a row."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

import splicecore
from splicecore.base.errors import PhotoError
from splicecore.base.geometry import clip_box
from splicecore.base.scoremap import Region
from splicecore.batch.rows import Row, RowRegion
from splicecore.batch.tasks import FileResult, Task
from splicecore.cases.additions import Additions
from splicecore.cases.case import Case
from splicecore.copies.sketch import sketch_of
from splicecore.imaging.photo import Photo
from splicecore.layout.panels import find_panels
from splicecore.messages import Message
from splicecore.provenance import wording as origin_wording
from splicecore.provenance.origin import Origin, origin_of, read_origin
from splicecore.rendering import heatmaps, layout_wording, wording
from splicecore.sources.opening import open_source
from splicecore.sources.source import NoPhotosError, Part, Source

if TYPE_CHECKING:
    from splicecore.splicebuster.paper_map import PaperMap

_THUMBNAIL_SIDE = 96  # so that a full table of them is about 1 MB


def analyze_file(name: str, read: Callable[[], bytes], task: Task) -> Iterator[FileResult]:
    """A result for each picture in the file whose bytes `read` gives, or one for its refusal."""
    source = source_or_refusal(name, read, task)
    if isinstance(source, FileResult):
        yield source
    else:
        yield from (analyze(name, part, task, source.notes) for part in source.parts)


def source_or_refusal(name: str, read: Callable[[], bytes], task: Task) -> Source | FileResult:
    result = FileResult(Row(name, method=task.method))
    with _failure_as_row(result):
        data = read()
        try:
            return open_source(data)
        except PhotoError:
            _of_unopened(result, data)
            raise
    return result


def analyze(name: str, part: Part, task: Task, notes: Sequence[Message] = ()) -> FileResult:
    """The row and the products that `task` asks for, of one picture. `notes` are its file's."""
    result = FileResult(Row(name, method=task.method, part=part.code), label=part.label)
    with _failure_as_row(result):
        _fill(result, _open(result, part), task)
    result.note(*notes)
    return result


@contextmanager
def _failure_as_row(result: FileResult) -> Iterator[None]:
    try:
        yield
    except PhotoError as error:
        result.update(error=error.message)
        result.has_no_photos = isinstance(error, NoPhotosError)
    except Exception as error:  # noqa: BLE001 - no one file may end a run over thousands
        result.update(error=Message("triage-failed", error=repr(error)))


def _open(result: FileResult, part: Part) -> Photo:
    try:
        photo = part.photo()
    except PhotoError:
        if not part.error:
            _of_unopened(result, part.data)
        raise
    result.update(sha256=photo.sha256, width=photo.width, height=photo.height)
    _declare(result, origin_of(photo))
    result.note(*photo.notes)
    return photo


def _of_unopened(result: FileResult, data: bytes) -> None:
    """A file declares what it does even if its pixels cannot be opened."""
    result.update(sha256=hashlib.sha256(data).hexdigest())
    _declare(result, read_origin(data))


def _declare(result: FileResult, origin: Origin) -> None:
    if origin.metadata.format:
        result.update(declared=origin.declared, credentials=origin.credentials.status)
    if origin.statement:
        result.note(*origin_wording.summary(origin.statement))


def _fill(result: FileResult, photo: Photo, task: Task) -> None:
    """Adds each result as it comes, so that a later failure does not lose it."""
    if "thumbnail" in task.products:
        result.products["thumbnail"] = heatmaps.jpeg(heatmaps.preview(photo, _THUMBNAIL_SIDE), 75)
    case, score_map = None, None
    try:
        if task.method == "check":
            case = splicecore.examine(photo, panels=task.panels)
            _answer(result, photo, case, task)
        else:
            score_map = _map(result, photo, task)
    except PhotoError as error:
        result.update(error=error.message)
    result.sketch = sketch_of(photo, case.finding.panels if case else find_panels(photo.rgb))
    if "report" in task.products:
        from splicecore.rendering import report  # It loads every method, which slows the start.

        box = None
        if task.box and score_map:
            box = clip_box(task.box, photo.width, photo.height), score_map
        case, additions = case or splicecore.examine(photo), Additions(result.name)
        result.products["report"] = report.render_report(photo, case, additions, task.report, box)


def _answer(result: FileResult, photo: Photo, case: Case, task: Task) -> None:
    finding = case.finding
    result.update(
        answer=case.answer,
        evidence=tuple(each.kind for each in case.evidence),
        reason=tuple(wording.findings(case)),
        verdict=finding.verdict,
        score=None if finding.score is None else round(float(finding.score), 4),
        threshold=None if finding.score is None else 0.0,
        band=finding.band,
        regions=_rows(finding.regions),
    )
    result.note(*wording.remarks(case), *layout_wording.summary(finding))
    if task.with_places:
        result.note(*layout_wording.places(finding))
    result.blind_spots, result.strength = tuple(wording.blind_spots(case)), case.strength
    if finding.map and "map" in task.products:
        result.products["map"] = heatmaps.map_png(
            photo, finding.map, regions=finding.regions, twins=finding.twins
        )
        result.products["mask"] = heatmaps.mask_png(finding.map)


def _map(result: FileResult, photo: Photo, task: Task) -> "PaperMap":
    from splicecore.rendering import paper_wording  # It loads Splicebuster.

    score_map = splicecore.localize(photo, task.method, box=task.box)
    result.update(
        score=round(score_map.peak, 4),
        threshold=round(score_map.scale.threshold, 4),
        reason=(paper_wording.summary(score_map),),
        regions=_rows(score_map.regions()),
    )
    if "map" in task.products:
        result.products["map"] = heatmaps.map_png(photo, score_map)
        result.products["mask"] = heatmaps.mask_png(score_map)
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
