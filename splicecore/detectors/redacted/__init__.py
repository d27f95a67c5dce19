"""Parts that were blurred, pixelated or blacked out for all to see. They are told, not accused."""

from collections.abc import Iterator

from splicecore.detectors.contract import Detector, Evidence, Subject
from splicecore.messages import Message


def examine(subject: Subject) -> Iterator[Evidence]:
    if redactions := subject.finding.redactions:
        yield Evidence(
            "redacted",
            None,
            Message("redacted-title"),
            Message("redacted-says", count=len(redactions)),
            Message("redacted-caveat"),
            details=(Message("redacted-caveat"),),
            regions=subject.regions_in(redactions),
        )


DETECTOR = Detector("redacted", examine)
