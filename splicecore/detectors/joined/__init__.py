"""Two pictures that meet along a straight line with no gap: a collage, or a splice right across."""

from collections.abc import Iterator

from splicecore.checking.picture import check, check_for_pastes
from splicecore.detectors.contract import Detector, Evidence, Subject
from splicecore.imaging.photo import Photo
from splicecore.layout import boxes
from splicecore.layout.joins import find_joins
from splicecore.messages import Message


def examine(subject: Subject) -> Iterator[Evidence]:
    photo, finding = subject.photo, subject.finding
    if not finding.panels or finding.is_document:
        return
    if joins := find_joins(photo.rgb, boxes.around(finding.panels)):
        caveat = Message("joined-caveat")
        details: tuple[Message, ...] = (caveat,)
        if len(finding.panels) > 1 and not finding.panels_given:
            details += (Message("joined-as-one", stands_out=photo.derived(_stands_out_as_one)),)
        yield Evidence(
            "joined",
            None,
            Message("joined-title"),
            Message("joined-says"),
            caveat,
            details=details,
            regions=subject.regions_in(joins),
        )


def _stands_out_as_one(photo: Photo) -> bool:
    """That is no sign, since the parts of an open collage differ just as those of a splice do."""
    return bool(check_for_pastes(photo, [boxes.around(check(photo).panels)]).regions)


DETECTOR = Detector("joined", examine)
