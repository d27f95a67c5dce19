"""The report for an editor: one HTML file that needs nothing else, led by one printed page."""

import functools
from datetime import UTC, datetime
from importlib.metadata import version

import numpy as np

import splicecore
from splicecore.base.geometry import Box
from splicecore.base.printable import printable
from splicecore.checking.finding import Finding
from splicecore.copies import wording as copies_wording
from splicecore.copies.comparison import Comparison
from splicecore.imaging.photo import Photo
from splicecore.messages import say
from splicecore.provenance.facts import read_facts
from splicecore.rendering import (
    clone_wording,
    layout_wording,
    report_methods,
    story_figure,
    wording,
)
from splicecore.rendering.copies_figure import labelled_views
from splicecore.rendering.rendering import picture_uri, render
from splicecore.rendering.report_methods import Figure
from splicecore.runtime.manifest import read_manifest
from splicecore.splicebuster.paper_map import PaperMap

FORMAT_VERSION = 2

_LIBRARIES = ("numpy", "numba", "pillow", "pillow-heif", "opencv-python-headless", "c2pa-python")


def render_report(
    name: str,
    data: bytes,
    photo: Photo,
    finding: Finding,
    *,
    box: tuple[Box, PaperMap] | None = None,
    comparison: Comparison | None = None,
    claim: str = "",
    source: str = "",
    notes: str = "",
    with_location: bool = False,
    with_thumbnails: bool = False,
    with_appendix: bool = False,
) -> bytes:
    """The report, as UTF-8, on the file `data` that `photo` was loaded from.

    Every picture in it is coded anew from pixels, so none of the file's metadata rides along.
    The place and the file's thumbnails can give a source away, and are there only on request.
    `claim`, `source` and `notes` stay text: an address among them is no link, and is not fetched.
    Without the appendix, nothing is analysed here.
    """
    if finding.verdict == "cannot_assess":
        # A file with too little evidence for the check has too little for the weaker methods too.
        box, with_appendix = None, False
    changed = comparison if comparison and comparison.difference.verdict == "changed" else None
    pictured = None if finding.regions else changed
    if pictured:
        answer = story_figure.copies_figure(photo, pictured, may_stack=False)
    else:
        answer = story_figure.check_figure(photo, finding, with_surroundings=True)
    page = render(
        "report.html",
        format_version=FORMAT_VERSION,
        name=printable(name),
        made=f"{datetime.now(UTC):%Y-%m-%d %H:%M} UTC",
        photo=photo,
        finding=finding,
        answer=picture_uri(np.asarray(answer)),
        answer_size=answer.size,
        answer_is_comparison=pictured is not None,
        comparison=comparison,
        copies=_copy_figures(comparison, with_thumbnails),
        claim=claim.strip(),
        source=printable(source.strip()),
        notes=notes.strip(),
        box=box and box[0],
        box_figure=box and report_methods.box_figure(photo, *box),
        appendix=report_methods.appendix(photo, finding) if with_appendix else None,
        facts=read_facts(data, photo),
        with_location=with_location,
        with_thumbnails=with_thumbnails,
        settings=[("Judged as one of", say(f"check-band-{finding.band}")), *_versions()],
        clone_wording=clone_wording,
        copies_wording=copies_wording,
        layout_wording=layout_wording,
        wording=wording,
    )
    return page.encode(errors="replace")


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
def _versions() -> list[tuple[str, str]]:
    digests = (f"{file} {entry.sha256[:8]}" for file, entry in read_manifest().items())
    return [
        ("SpliceCheck", f"Version {splicecore.__version__}, report format {FORMAT_VERSION}"),
        ("Models (SHA-256)", ", ".join(digests)),
        ("Libraries", ", ".join(f"{library} {version(library)}" for library in _LIBRARIES)),
    ]
