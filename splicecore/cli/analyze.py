"""`splicecheck analyze`: many files on all cores, each result saved as soon as it is known."""

import functools
import gc
import os
import warnings
from collections import Counter
from collections.abc import Generator, Iterator
from contextlib import ExitStack, closing
from pathlib import Path

from tqdm import tqdm

from splicecore.base.printable import printable
from splicecore.batch import folders, outputs
from splicecore.batch.rows import Row, json_line
from splicecore.batch.tasks import FileResult, Product, Task
from splicecore.cli.console import UsageError, print_result, region_line, tell
from splicecore.cli.workers import in_workers
from splicecore.copies.grouping import REMEMBERED, Grouping
from splicecore.copies.ranking import Worth, best_first
from splicecore.copies.sketch import Sketch
from splicecore.imaging.loading import read_file
from splicecore.messages import Message, say
from splicecore.sources.names import part_address

_ERROR = Message("command-total-errors")


def run_batch(
    paths: list[Path],
    task: Task,
    destinations: dict[Product, Path],
    csv: Path | None,
    as_json: bool,
    jobs: int | None,
) -> int:
    """Analyses the photos at `paths`, and returns how many of them had an error."""
    named = dict.fromkeys(folders.expand_wildcards(paths))
    photos, others = folders.find_photos(named, with_sources=True)
    if others:
        tell(say("command-passed-over", count=others))
    if not photos:
        raise UsageError(Message("command-no-photos"))
    _protect_inputs(photos, task, destinations, csv)
    for folder in destinations.values():
        outputs.make_folder(folder)

    totals: Counter[Message] = Counter()
    grouping: Grouping[str] = Grouping(min(len(photos), REMEMBERED))
    groups: dict[str, dict[str, Worth]] = {}
    blind_spots: tuple[Message, ...] = ()
    without_photos = 0
    with ExitStack() as stack:
        # Most of one photo's time goes to loading libraries, which leaves no garbage.
        if len(photos) == 1 and folders.has_photo_ending(photos[0]):
            gc.disable()
            stack.callback(gc.enable)
        table = stack.enter_context(outputs.CsvFile(csv)) if csv else None
        results = stack.enter_context(closing(_results(photos, task, jobs)))
        bar = stack.enter_context(
            tqdm(total=len(photos), unit=say("command-unit"), disable=len(photos) == 1)
        )
        for done, photo, result in results:
            bar.update(done - bar.n)
            if result.has_no_photos and photo not in named:
                without_photos += 1
                continue
            for product, data in result.products.items():
                name = outputs.output_name(photo, product, task.method, result.row.part)
                outputs.write_whole(destinations[product] / name, data)
                result.update(**{product: str(destinations[product] / name)})
            if result.sketch:
                _place_among_copies(result, result.sketch, grouping, groups)
            row = result.row
            if table:
                table.add(row, folders.is_photo(photo))
            print_result(json_line(row) if as_json else _describe(result))
            totals.update(_counted_as(row))
            blind_spots = tuple(dict.fromkeys((*blind_spots, *result.blind_spots)))
    if without_photos:
        tell(say("sources-without-photos", count=without_photos))
    if not totals:
        raise UsageError(Message("command-no-photos"))
    if blind_spots and not as_json:
        tell(" ".join(map(str, blind_spots)))
    if len(photos) > 1 or row.part:
        tell(", ".join(sorted(say("command-total", kind=k, count=n) for k, n in totals.items())))
    if table and table.holds_earlier_table:
        tell(say("command-table-kept", path=str(csv)))
    return totals[_ERROR]


def _place_among_copies(
    result: FileResult, sketch: Sketch, grouping: Grouping[str], groups: dict[str, dict[str, Worth]]
) -> None:
    """A row is written before later files are known, so its best copy is the best so far."""
    name = part_address(result.row.file, result.row.part)
    first = grouping.add(name, sketch)
    copies = groups.setdefault(first or name, {})
    copies[name] = sketch.worth
    result.update(copy_of=first, best_copy=best_first(copies)[0] if first else None)


def _counted_as(row: Row) -> Iterator[Message]:
    if row.error:
        yield _ERROR
    else:
        yield Message(f"answer-label-{row.answer}" if row.answer else "command-total-analysed")
    if row.declared:
        yield Message("command-total-declared", kind=row.declared)
    if row.copy_of:
        yield Message("command-total-copies")


def _protect_inputs(
    photos: list[Path], task: Task, destinations: dict[Product, Path], csv: Path | None
) -> None:
    # In `--csv *.jpg` the shell makes the first photo the table, and it is then not an input.
    if csv and (folders.has_photo_ending(csv) or _holds_other_file(csv)):
        raise UsageError(Message("command-not-a-table", path=str(csv)))
    targets = [
        folder / outputs.output_name(photo, product, task.method)
        for product, folder in destinations.items()
        for photo in photos
    ]
    inputs = set(map(_identity, photos)) - {None}
    for target in filter(None, [csv, *targets]):
        if _identity(target) in inputs:
            raise UsageError(Message("command-output-is-input", path=str(target)))


def _holds_other_file(csv: Path) -> bool:
    """A table may also go to a pipe or a device."""
    return os.path.isfile(csv) and not outputs.may_replace(csv, outputs.is_table)  # noqa: PTH113


def _identity(path: Path) -> tuple[int, int] | Path | None:
    """What is equal for two names of one file; None if there is no such file."""
    try:  # Some network drives number no files. There, the path must do.
        status = path.stat()
    except OSError:
        return None
    return (status.st_dev, status.st_ino) if status.st_ino else path.resolve()


def _results(
    files: list[Path], task: Task, jobs: int | None
) -> Generator[tuple[int, Path, FileResult], None, None]:
    """Each with its file's number and path. Those of a lone file come as they are made."""
    if len(files) == 1:
        yield from ((1, files[0], result) for result in _analyze_file(files[0], task))
        return
    with closing(in_workers(functools.partial(_analyze_whole, task=task), files, jobs)) as results:
        for number, (path, own) in enumerate(zip(files, results, strict=True), start=1):
            yield from ((number, path, result) for result in own)


def _analyze_whole(path: Path, task: Task) -> list[FileResult]:
    return list(_analyze_file(path, task))


def _analyze_file(path: Path, task: Task) -> Iterator[FileResult]:
    # Imported here, so that only the workers spend time on loading the detectors.
    from splicecore.runtime.networks import open_ahead

    open_ahead()
    from splicecore.batch.one_file import analyze_file

    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="PIL")  # the row says what is wrong with a file
        yield from analyze_file(str(path), lambda: read_file(path), task)


def _describe(result: FileResult) -> str:
    row = result.row
    if row.error:
        lead = say("command-error", file=result.name, cause=row.error)
    else:
        answer = [f"{say(f'answer-label-{row.answer}')}."] if row.answer else []
        lead = " ".join(map(str, [f"{result.name}:", *answer, *row.reason]))
    regions = (region_line(r.number, (r.left, r.top, r.width, r.height)) for r in row.regions)
    notes = (note for note in row.notes if note not in row.reason)
    copy_of = row.copy_of and say("command-copy-of", file=row.copy_of)
    details = (*regions, *notes, copy_of, row.report, row.map, row.mask)
    return "\n".join(map(printable, [lead, *(f"  {line}" for line in details if line)]))
