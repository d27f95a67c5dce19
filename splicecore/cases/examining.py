"""Makes a `Case`: every detector examines the picture."""

from dataclasses import replace
from pathlib import Path

from splicecore.base.geometry import Box
from splicecore.base.scoremap import Scale, blank_map
from splicecore.cases.answers import ANSWER_TO
from splicecore.cases.case import Case
from splicecore.checking.finding import Finding
from splicecore.checking.picture import Panels, check
from splicecore.copies.comparison import Comparison, compare_copies
from splicecore.detectors.contract import Evidence, Subject
from splicecore.detectors.registry import DETECTORS
from splicecore.imaging.loading import load_photo
from splicecore.imaging.photo import Photo
from splicecore.provenance.origin import origin_of
from splicecore.runtime.rates import Rates, quoted

Source = Photo | str | Path | bytes

_SIGNS = *ANSWER_TO, None


def examine(source: Source, *, panels: Panels | None = None, other: Source | None = None) -> Case:
    """Whether a picture shows signs of AI or of editing, on what evidence, and how surely.

    Args:
        source: A `Photo`, or the path or the bytes of a file.
        panels: Where the photos lie in the picture, as for `check`. By default they are located.
        other: Another copy of the picture, to compare it with.

    Returns:
        The one answer, the evidence for it, and the measured rates for this kind of copy.

    Raises:
        PhotoError: If a file cannot be opened, or a panel lies off the picture.
        TypeError: If `source` or `other` is none of those things.

    Example:
        >>> case = examine("examples/pier.jpg", other="examples/pier-earlier.jpg")
        >>> case.answer, case.evidence[-1].kind
        ('signs_of_editing', 'changed')
    """
    photo = _opened(source)
    comparison = None if other is None else compare_copies("", photo, "", _opened(other))
    return case_of(photo, panels, comparison)


def case_of(photo: Photo, panels: Panels | None, comparison: Comparison | None) -> Case:
    """As `examine`, for a caller that has made the comparison already."""
    return weighed(Subject(photo, origin_of(photo), check(photo, panels), comparison))


def weighed(subject: Subject) -> Case:
    photo, finding = subject.photo, subject.finding
    found = (_mapped(each, photo) for detector in DETECTORS for each in detector.examine(subject))
    evidence = sorted(found, key=lambda each: _SIGNS.index(each.sign))
    return Case(tuple(evidence), _rates(finding), finding, subject.origin, subject.comparison)


def _opened(source: Source) -> Photo:
    return source if isinstance(source, Photo) else load_photo(source)


def _mapped(evidence: Evidence, photo: Photo) -> Evidence:
    """Regions without a map get one on which their boxes are marked."""
    if evidence.map or not evidence.regions:
        return evidence
    marked = blank_map(evidence.kind, (photo.height, photo.width), Scale(0, 1, 0.5), 0)
    grid, step = marked.grid, marked.step
    for left, top, width, height in (region.box for region in evidence.regions):
        grid[Box(left // step, top // step, width // step + 1, height // step + 1).slices] = 1
    return replace(evidence, map=marked)


def _rates(finding: Finding) -> dict[str, Rates]:
    fakes = (fake for detector in DETECTORS for fake in detector.fakes)
    measured = {fake: rates for fake in fakes if (rates := quoted(fake, finding.band))}
    if finding.verdict == "cannot_assess":  # Where nothing is assessed, nothing is found.
        return {fake: replace(rates, found=0.0) for fake, rates in measured.items()}
    return measured
