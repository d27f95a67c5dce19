"""The user's own part of a case, in words and in frames. It never alters the software's answer."""

from collections.abc import Iterator
from dataclasses import replace
from string import ascii_uppercase
from typing import NamedTuple

from splicecore.base.geometry import Box
from splicecore.base.printable import one_line
from splicecore.cases.additions import Additions, Dismissal
from splicecore.cases.case import Case
from splicecore.messages import Message, say
from splicecore.rendering.layout_figure import Frame
from splicecore.rendering.marks import Marks, numbers
from splicecore.rendering.outlines import without_regions


class Entry(NamedTuple):
    """A mark that the user dismissed or added."""

    name: Message
    box: Box | None
    text: str


def outcome(added: Additions) -> Message | None:
    return Message(f"conclusion-outcome-{added.outcome}") if added.outcome else None


def heading(added: Additions) -> Message:
    """Whose conclusion it is."""
    if signed := added.signed:
        return Message("conclusion-by", name=one_line(signed.name), date=signed.time)
    return Message("conclusion-unsigned")


def entries(case: Case, added: Additions) -> list[Entry]:
    struck = [Entry(_dismissed(case, each), each.box, each.reason) for each in added.dismissals]
    return struck + [
        Entry(Message("conclusion-own-mark", letter=letter), mark.box, mark.remark)
        for letter, mark in zip(ascii_uppercase, added.marks, strict=False)
    ]


def dismissed(case: Case, added: Additions) -> Message | None:
    """How many marks were dismissed. A group of twins is one."""
    later_twins = [twin.box for group in case.finding.twins for twin in group[1:]]
    count = sum(each.kind != "cloned" or each.box not in later_twins for each in added.dismissals)
    return Message("conclusion-dismissed-count", count=count) if count else None


def dismissible(case: Case, most: int) -> Iterator[tuple[Message, list[Dismissal]]]:
    """The name of each mark, and the dismissals that would strike it. Twins go together."""
    for sign in case.signs:
        if not sign.regions:
            yield sign.title, [Dismissal(sign.kind, None, "")]
        groups = (
            case.finding.twins if sign.kind == "cloned" else [(r,) for r in sign.regions[:most]]
        )
        for group in groups:
            name = Message(
                "conclusion-regions", count=len(group), numbers=numbers(group), title=sign.title
            )
            yield name, [Dismissal(sign.kind, region.box, "") for region in group]


def own_frames(added: Additions) -> list[Frame]:
    return [
        Frame("own", say("conclusion-own-mark", letter=letter), mark.box)
        for letter, mark in zip(ascii_uppercase, added.marks, strict=False)
    ]


def reviewed(marks: Marks | None, added: Additions) -> tuple[Marks | None, list[Frame]]:
    """The marks that stand, and a grey frame for each that the user has dismissed."""
    if marks is None:
        return None, []
    struck = [
        region
        for each in marks.evidence
        for region in each.regions
        if added.dismissal_of(each.kind, region.box)
    ]
    if not struck:
        return marks, []
    evidence = tuple(
        replace(each, regions=tuple(r for r in each.regions if r not in struck))
        for each in marks.evidence
    )
    twins = tuple(group for group in marks.twins if group[0] not in struck)
    frames = [Frame("dismissed", say("conclusion-struck", number=r.number), r.box) for r in struck]
    return Marks(evidence, without_regions(marks.map, struck), twins), frames


def _dismissed(case: Case, dismissal: Dismissal) -> Message:
    for evidence in (each for each in case.signs if each.kind == dismissal.kind):
        if dismissal.box is None:
            return Message("conclusion-dismissed-sign", title=evidence.title)
        for region in (each for each in evidence.regions if each.box == dismissal.box):
            return Message(
                "conclusion-dismissed-region", number=region.number, title=evidence.title
            )
    return Message("conclusion-dismissed-earlier")
