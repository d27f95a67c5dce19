"""Pictures that look as if AI made them, by their pixels alone: see docs/generated.md."""

from collections.abc import Iterator

from splicecore.base.scoremap import Region
from splicecore.detectors.contract import Detector, Evidence, Subject
from splicecore.detectors.generated.panels import judge_panels
from splicecore.layout import boxes
from splicecore.messages import Message


def examine(subject: Subject) -> Iterator[Evidence]:
    photo, panels = subject.photo, subject.finding.panels
    verdicts = zip(panels, subject.finding.panel_verdicts, strict=False)
    judgements = judge_panels(photo, [box for box, said in verdicts if said != "cannot_assess"])
    if flagged := [each for each in judgements if each.looks_generated]:
        pixels = photo.width * photo.height
        regions = tuple(
            Region(number, each.panel, boxes.area(each.panel) / pixels, each.score)
            for number, each in enumerate(flagged, start=1)
            if len(panels) > 1
        )
        yield Evidence(
            "generated",
            "ai",
            Message("generated-title"),
            Message("generated-says", outlined=len(regions)),
            Message("generated-caveat"),
            next_step=Message("generated-next-step"),
            published=Message("generated-published", outlined=len(regions)),
            fake="generated",
            strength=max(each.score for each in flagged),
            regions=regions,
        )
    elif judgements and all(each.medium != "photo" for each in judgements):
        yield Evidence(
            "not_a_photo",
            None,
            Message("generated-medium-title"),
            Message("generated-medium-says", medium=judgements[0].medium),
            Message("generated-medium-caveat"),
        )


DETECTOR = Detector(
    "generated",
    examine,
    {"generated": Message("generated-fakes"), "ai_edited": Message("generated-edited-fakes")},
)
