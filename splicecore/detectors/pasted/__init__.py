"""Regions that have another history than the rest of their photo: pasted, filled or erased."""

from collections.abc import Iterator

from splicecore.detectors.contract import Detector, Evidence, Subject
from splicecore.messages import Message


def examine(subject: Subject) -> Iterator[Evidence]:
    finding = subject.finding
    if regions := tuple(region for region in finding.regions if region.kind == "pasted"):
        yield Evidence(
            "pasted",
            "editing",
            Message("pasted-title"),
            Message("pasted-says", count=len(regions)),
            Message("pasted-caveat"),
            next_step=Message("pasted-next-step"),
            published=Message("pasted-published", count=len(regions)),
            fake="pasted",
            strength=finding.score or 0,
            regions=regions,
            map=finding.map,
        )


DETECTOR = Detector("pasted", examine, {"pasted": Message("pasted-fakes")})
