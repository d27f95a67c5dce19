"""`splicecheck compare`: what changed between two copies of a picture."""

import json
from pathlib import Path

from splicecore.base.errors import PhotoError
from splicecore.base.printable import printable
from splicecore.batch import outputs
from splicecore.batch.folders import has_photo_ending
from splicecore.cases.additions import Additions
from splicecore.cases.contents import Contents
from splicecore.cli.console import UsageError, print_result, region_line
from splicecore.copies import wording
from splicecore.copies.comparison import Comparison, compare_copies
from splicecore.imaging.loading import load_photo
from splicecore.imaging.photo import Photo
from splicecore.messages import Message

FORMAT_VERSION = 1


def run_comparison(
    path: Path, other_path: Path, as_json: bool, report: Path | None, with_appendix: bool
) -> None:
    """Prints the result. An error's message names the file."""
    if report and (has_photo_ending(report) or not outputs.may_replace(report, outputs.is_report)):
        raise UsageError(Message("command-not-a-report", path=str(report)))
    photo, other = _open(path), _open(other_path)
    comparison = compare_copies(str(path), photo, str(other_path), other)
    if report:
        page = _report(path, photo, comparison, with_appendix)
        outputs.make_folder(report.parent)
        outputs.write_whole(report, page)
    if as_json:
        paths = {"file": str(path), "other": str(other_path)}
        print_result(json.dumps(paths | _fields(comparison)))
    else:
        print_result(_describe(comparison, (path, other_path)))


def _report(path: Path, photo: Photo, comparison: Comparison, with_appendix: bool) -> bytes:
    # Imported here, since these load every detector and method.
    from splicecore.cases.examining import case_of
    from splicecore.rendering.report import render_report

    case = case_of(photo, None, comparison)
    return render_report(photo, case, Additions(path.name), Contents(appendix=with_appendix))


def _open(path: Path) -> Photo:
    try:
        return load_photo(path)
    except PhotoError as error:
        named = Message("command-about-file", file=str(path), cause=error.message)
        raise PhotoError(named) from error


def _fields(comparison: Comparison) -> dict[str, object]:
    difference = comparison.difference
    alignment = difference.alignment if difference.map else None
    return {
        "verdict": difference.verdict,
        "reason": str(wording.headline(difference)),
        "regions": [
            {"number": region.number, **region.box._asdict(), "share": round(region.share, 5)}
            for region in difference.regions
        ],
        "second_shot": difference.second_shot,
        "scale": alignment and round(alignment.scale, 3),
        "rotation": alignment and round(alignment.rotation, 1) + 0.0,  # Never -0.0.
        "mirrored": alignment and alignment.is_mirrored,
        "shared": alignment and [round(share, 3) for share in difference.shared],
        "notes": [*map(str, wording.meaning(comparison) + wording.relation(comparison))],
        "format_version": FORMAT_VERSION,
        "shared_frame": difference.shared_frame,
    }


def _describe(comparison: Comparison, paths: tuple[Path, Path]) -> str:
    difference, relation = comparison.difference, wording.relation(comparison)
    copies = zip(wording.TITLES, paths, (comparison.first, comparison.second), strict=True)
    details = [
        *(region_line(region.number, region.box) for region in difference.regions),
        *(
            Message("command-copy", title=title, file=str(path), about=wording.describe(copy))
            for title, path, copy in copies
        ),
        *wording.meaning(comparison),
        *relation,
        *([wording.NO_ORIGINAL] if relation else []),
    ]
    verdict = Message("command-verdict", verdict=difference.verdict)
    lines = [f"{verdict}. {wording.headline(difference)}"]
    return "\n".join(map(printable, lines + [f"  {line}" for line in details]))
