"""Picks the sentences about the classifier's call, for the page and the report."""

from dataclasses import dataclass
from typing import Literal

from splicecore.cases.case import Case
from splicecore.gkswf.call import Call
from splicecore.gkswf.model import Model
from splicecore.gkswf.record import ANY_COPY, FEWEST_TESTED, record_of
from splicecore.messages import Message, percent, say
from splicecore.rendering.wording import counted
from splicecore.runtime.rates import Count

Standing = Literal["unfamiliar", "leaky", "untested", "chance", "unvetted", "measured"]


@dataclass(frozen=True)
class Opinion:
    """A call, and what the tests of its model allow to be said of it."""

    call: Call
    standing: Standing
    tested_on: str
    """A band, `ANY_COPY`, or "own" for the cross-validation of a visitor's model."""
    right: Count
    """Of the test photos on the call's side."""

    @property
    def names_side(self) -> bool:
        return self.standing in ("unvetted", "measured")


def opinion_of(call: Call, band: str, own: Model | None = None) -> Opinion:
    """For a copy of this band, by the bundled model or by a visitor's own."""
    tested_on, right = record_of(own).right(call.side, band)
    leak = own.training.leak if own else "none"
    standing: Standing
    if leak == "found":
        standing = "leaky"
    elif call.unfamiliar:
        standing = "unfamiliar"
    elif right.total < FEWEST_TESTED:
        standing = "untested"
    elif right.interval[0] <= 0.5:
        standing = "chance"
    else:
        standing = "unvetted" if leak == "unknown" else "measured"
    return Opinion(call, standing, "own" if own else tested_on, right)


def headline(opinion: Opinion) -> str:
    if not opinion.names_side:
        return say(f"classifier-headline-{opinion.standing}")
    is_close = opinion.call.label == "too_close_to_call"
    return say(f"classifier-leans-{opinion.call.side}", slightly=is_close)


def track_record(opinion: Opinion) -> str:
    """How often such a call was right, or why that cannot be said."""
    tenths = min(max(round(10 * opinion.right.share), 1), 9)  # rounding must not claim certainty
    return say(
        f"classifier-record-{opinion.standing}",
        tests=opinion.tested_on,
        tenths=tenths,
        side=opinion.call.side,
    )


def caveat(opinion: Opinion) -> str:
    """With no side to name, the number itself stands here, as a lesson."""
    if opinion.names_side:
        return say("classifier-caveat")
    return say("classifier-lesson", number=opinion.call.lean)


def beside_check(opinion: Opinion, case: Case) -> str:
    """Whether the classifier agrees with the main check, and why not."""
    if case.answer in ("cannot_assess", "cannot_tell"):
        return say("classifier-no-stand-in")
    if not opinion.names_side or case.answer == "signs_of_ai":
        return say("classifier-adds-nothing")
    return say(f"classifier-beside-{case.answer}", side=opinion.call.side)


def details(opinion: Opinion) -> list[str]:
    """The numbers behind `headline` and `track_record`."""
    call, band, lines = opinion.call, opinion.tested_on, []
    if opinion.names_side:
        odds = percent(min(max(call.probability, 0.01), 0.99))
        lines.append(say("classifier-margin", number=call.lean, probability=odds))
    if opinion.standing in ("chance", "measured"):
        test = band if band in ("own", ANY_COPY) else "band"
        copies = Message(f"check-band-{band}") if test == "band" else ""
        right = counted(opinion.right)
        lines.append(say(f"classifier-test-{test}", right=right, copies=copies))
    return lines
