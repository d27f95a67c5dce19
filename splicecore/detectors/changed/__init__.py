"""What differs from a second copy of the picture, if the user has one."""

from collections.abc import Iterator

from splicecore.copies import wording
from splicecore.detectors.contract import Detector, Evidence, Subject
from splicecore.messages import Message


def examine(subject: Subject) -> Iterator[Evidence]:
    if (comparison := subject.comparison) is None:
        return
    difference, title = comparison.difference, Message("changed-title")
    says, is_thumbnail = wording.headline(difference), comparison.second.is_thumbnail
    if regions := difference.regions:
        place = wording.place(regions[0], difference)
        published = Message(
            "changed-published", is_thumbnail=is_thumbnail, count=len(regions), place=place
        )
        yield Evidence(
            "changed",
            "editing",
            title,
            says,
            Message("changed-caveat"),
            short_caveat=wording.NO_ORIGINAL,
            next_step=wording.NEXT_STEP,
            published=published,
            regions=regions,
            map=difference.map,
        )
    else:
        result = "second-shot" if difference.second_shot else difference.verdict
        caveat = Message(f"changed-{result}-caveat")
        published = Message(f"changed-{result}-published", is_thumbnail=is_thumbnail)
        yield Evidence("compared", None, title, says, caveat, published=published)


DETECTOR = Detector("changed", examine)
