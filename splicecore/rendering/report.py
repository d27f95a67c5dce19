"""The report for an editor: one HTML file that needs nothing else, led by one printed page."""

import functools
import re
from datetime import UTC, datetime
from importlib.metadata import version

import numpy as np

import splicecore
from splicecore.base.geometry import Box
from splicecore.base.printable import printable
from splicecore.cases.additions import Additions
from splicecore.cases.case import Case
from splicecore.cases.contents import Contents
from splicecore.copies import wording as copies_wording
from splicecore.copies.comparison import Comparison
from splicecore.imaging.photo import Photo
from splicecore.messages import Message, current_language, percent, speaking
from splicecore.messages.language import is_right_to_left
from splicecore.provenance.facts import read_facts
from splicecore.rendering import conclusion, layout_wording, report_methods, story_figure, wording
from splicecore.rendering.copies_figure import labelled_views
from splicecore.rendering.marks import marks_of
from splicecore.rendering.rendering import picture_uri, render
from splicecore.rendering.report_methods import Figure
from splicecore.runtime.manifest import read_manifest
from splicecore.splicebuster.paper_map import PaperMap

FORMAT_VERSION = 3

_LIBRARIES = ("numpy", "numba", "pillow", "pillow-heif", "opencv-python-headless", "c2pa-python")


def render_report(
    photo: Photo,
    case: Case,
    additions: Additions,
    contents: Contents,
    box: tuple[Box, PaperMap] | None = None,
) -> bytes:
    """The report as UTF-8. It names the file, but not its folder, which may name a source.

    Every picture in it is coded anew from pixels, so none of the file's metadata rides along.
    What the user typed stays text: an address in it is no link, and is not fetched.
    """
    with speaking(contents.language or current_language()):
        return _page(photo, case, additions, contents, box).encode(errors="replace")


def _page(
    photo: Photo,
    case: Case,
    additions: Additions,
    contents: Contents,
    box: tuple[Box, PaperMap] | None,
) -> str:
    # A file with too little evidence for the check has too little for the weaker methods too.
    is_assessed = case.finding.verdict != "cannot_assess"
    box = box if is_assessed else None
    comparison = case.comparison if contents.other_copy else None
    marked = marks_of(case)
    shown = [marks.evidence[0] for marks in marked]
    first, *further = (
        story_figure.figure(photo, case, evidence, additions, with_other=contents.other_copy)
        for evidence in (*shown,) or (None,)
    )
    further_pictures = [None, *(picture_uri(np.asarray(figure)) for figure in further)]
    return render(
        "report.html",
        format_version=FORMAT_VERSION,
        language=current_language(),
        direction="rtl" if is_right_to_left() else "ltr",
        name=printable(re.split(r"[/\\]", additions.name)[-1]),
        made=datetime.now(UTC),
        photo=photo,
        case=case,
        picture=picture_uri(np.asarray(first)),
        aspect=first.width / first.height,
        pictured=marked[0] if marked else None,
        marked=zip(marked, further_pictures, strict=False),
        remarks=[*wording.remarks(case), *photo.notes, *wording.scope(case)],
        panels=layout_wording.panel_results(case.finding),
        comparison=comparison,
        copies=_copy_figures(comparison, contents.thumbnails),
        added=additions,
        conclusion=conclusion,
        entries=conclusion.entries(case, additions),
        claim=additions.claim.strip(),
        source=printable(additions.source.strip()),
        notes=additions.notes.strip(),
        box=box and box[0],
        box_figure=box and report_methods.box_figure(photo, *box),
        appendix=contents.appendix and is_assessed and report_methods.appendix(photo, case),
        facts=read_facts(photo),
        with_location=contents.location,
        with_thumbnails=contents.thumbnails,
        versions=_versions(),
        copies_wording=copies_wording,
        percent=percent,
        wording=wording,
    )


def _copy_figures(comparison: Comparison | None, with_thumbnails: bool) -> list[Figure]:
    if comparison is None or (comparison.second.is_thumbnail and not with_thumbnails):
        return []
    titles = map(str, copies_wording.TITLES)
    copies = comparison.first, comparison.second
    return [
        Figure(title, copy.name, picture_uri(picture))
        for title, copy, picture in zip(titles, copies, labelled_views(comparison), strict=True)
    ]


@functools.cache
def _versions() -> list[tuple[Message | str, Message | str]]:
    digests = (f"{file} {entry.sha256[:8]}" for file, entry in read_manifest().items())
    libraries = (f"{library} {version(library)}" for library in _LIBRARIES)
    own = Message("report-version", version=splicecore.__version__, format=FORMAT_VERSION)
    return [
        ("SpliceCheck", own),
        (Message("report-models"), ", ".join(digests)),
        (Message("report-libraries"), ", ".join(libraries)),
    ]
