"""Regions that repeat within one photo."""

from collections.abc import Iterator

from splicecore.detectors.contract import Detector, Evidence, Subject
from splicecore.messages import Message


def examine(subject: Subject) -> Iterator[Evidence]:
    finding = subject.finding
    if groups := finding.twins:
        yield Evidence(
            "cloned",
            "editing",
            Message("cloned-title"),
            Message("cloned-says", parts=len(groups), times=len(groups[0])),
            Message("cloned-caveat"),
            next_step=Message("cloned-next-step"),
            published=Message("cloned-published", parts=len(groups), times=len(groups[0])),
            fake="cloned",
            strength=finding.score or 0,
            regions=tuple(region for region in finding.regions if region.kind == "cloned"),
            map=finding.map,
        )


DETECTOR = Detector("cloned", examine, {"cloned": Message("cloned-fakes")})
