"""The regions that are outlined together on one picture, and why each is marked."""

from collections.abc import Sequence
from dataclasses import dataclass

from splicecore.base.scoremap import Region, ScoreMap
from splicecore.cases.case import Case
from splicecore.detectors.contract import Evidence
from splicecore.messages import Message

Twins = tuple[Region, ...]


@dataclass(frozen=True, eq=False)
class Marks:
    """Pieces of evidence that share a map share its numbers, and so a picture."""

    evidence: tuple[Evidence, ...]
    map: ScoreMap
    twins: tuple[Twins, ...] = ()

    @property
    def regions(self) -> tuple[Region, ...]:
        regions = (region for each in self.evidence for region in each.regions)
        return tuple(sorted(regions, key=lambda region: region.number))

    @property
    def single(self) -> tuple[Region, ...]:
        """The regions that have no twin."""
        return tuple(region for region in self.regions if region.kind != "cloned")

    def why(self, region: Region) -> Message:
        for group in self.twins:
            if region in group:
                return _why_twin(region, group)
        if region.cues:
            names = [Message(f"check-cue-{cue}-title") for cue in region.cues]
            return Message("marks-rests-on", cues=names)
        return next(each.says for each in self.evidence if region in each.regions)


def marks_of(case: Case) -> list[Marks]:
    """Strongest first."""
    marking = [each for each in case.evidence if each.regions]
    return [
        Marks(
            tuple(each for each in marking if each.map is shared),
            shared,
            case.finding.twins if shared is case.finding.map else (),
        )
        for shared in dict.fromkeys(each.map for each in marking if each.map)
    ]


def likely_copies(group: Twins) -> list[Region]:
    """The twins that also look pasted in, unless all of them do."""
    marked = [twin for twin in group if len(twin.cues) > 1]
    return marked if len(marked) < len(group) else []


def numbers(regions: Sequence[Region]) -> list[int]:
    return [region.number for region in regions]


def _why_twin(region: Region, group: Twins) -> Message:
    others, copies = numbers([twin for twin in group if twin != region]), likely_copies(group)
    role = "copy" if region in copies else "source" if copies else "either"
    return Message(f"marks-twin-{role}", others=others, count=len(others))
