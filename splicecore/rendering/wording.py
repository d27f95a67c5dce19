"""A Case in words. The pages, the report, the story and the table all take theirs from here."""

from splicecore.cases.answers import Answer
from splicecore.cases.case import Case
from splicecore.detectors.registry import DETECTORS
from splicecore.messages import Message, percent
from splicecore.provenance.wording import no_label
from splicecore.rendering import layout_wording
from splicecore.runtime.bands import grade_of
from splicecore.runtime.rates import RARELY, Count, Rates

_AI_FAKES = "generated", "ai_edited"


def label(answer: Answer) -> Message:
    return Message(f"answer-label-{answer}")


def findings(case: Case) -> list[Message]:
    """What the answer rests on: a sentence for each sign, or one on why there is none."""
    if case.signs:
        return [sign.says for sign in case.signs]
    return [case.finding.obstacle or Message(f"answer-says-{case.answer}")]


def worth(case: Case) -> list[Message]:
    """How far to trust the answer, in words to repeat to an editor."""
    if not case.signs:
        quoted = [] if case.answer == "cannot_assess" else [finds(case, *case.rates)]
        return [Message(f"answer-worth-{case.answer}"), *quoted, *blind_spots(case)]
    lead = case.signs[0]
    if lead.fake is None or lead.fake not in case.rates:
        return [lead.caveat]
    alarms = Message("answer-false-alarms", alarms=in_hundred(case.rates[lead.fake]))
    return [lead.caveat, finds(case, lead.fake), alarms]


def next_step(case: Case) -> Message:
    steps = (sign.next_step for sign in case.signs if sign.next_step)
    return next(steps, Message(f"answer-next-{_situation(case)}"))


def _situation(case: Case) -> str:
    """The answer, unless no better copy would help, or there can be none."""
    if case.signs:
        return case.answer
    if case.finding.is_document:
        return "document"
    is_from_phone = case.origin.metadata.format == "HEIF" and grade_of(case.finding.band) == "good"
    return "phone" if is_from_phone and not case.finding.obstacle else case.answer


def remarks(case: Case) -> list[Message]:
    """What stands beside the answer. It can hold the file's own text."""
    told = [(each.says, *each.details) for each in case.evidence if not each.sign]
    return [line for lines in (*(sign.details for sign in case.signs), *told) for line in lines]


def scope(case: Case) -> list[Message]:
    """Which part of the picture was checked, and that the file has no AI label."""
    return list(filter(None, [*layout_wording.summary(case.finding), no_label(case.origin)]))


def blind_spots(case: Case) -> list[Message]:
    """The kinds of AI that were never measured, or that are rarely found in such a copy."""
    return [
        Message(f"answer-rare-{fake}" if fake in case.rates else f"answer-blind-{fake}")
        for fake in _AI_FAKES
        if fake not in case.rates or case.rates[fake].found <= RARELY
    ]


def finds(case: Case, *fakes: str) -> Message:
    shares = [
        Message("answer-share-of", tenths=round(10 * case.rates[fake].found), fakes=_name(fake))
        for fake in fakes
    ]
    return Message("answer-finds", shares=shares)


def in_hundred(rates: Rates) -> int:
    """The untouched photos that are wrongly marked."""
    return round(100 * rates.false_alarms)


def measurements(case: Case) -> list[Message]:
    """The tests behind the quoted rates, and the caveats that `worth` has left out."""
    caveats = [sign.caveat for sign in case.signs[1:]]
    if case.finding.verdict == "cannot_assess":
        return [*caveats, Message("answer-no-rates")]
    tests = [
        Message(
            "answer-measured",
            fakes=_name(fake),
            found=counted(rates.measured.found),
            flagged=counted(rates.measured.false_alarms),
        )
        for fake, rates in case.rates.items()
    ]
    band = case.finding.band
    names = Message(f"check-band-{band}"), Message(f"check-grade-{grade_of(band)}")
    kind = Message("answer-band", band=names[0], grade=names[1])
    return [*caveats, kind, *tests, Message("answer-quoted-low")]


def counted(count: Count) -> Message:
    """A measured rate with its counts and its interval."""
    low, high = map(percent, count.interval)
    share = percent(count.share)
    return Message(
        "answer-count", hits=count.hits, total=count.total, share=share, low=low, high=high
    )


def _name(fake: str) -> Message:
    return next(detector.fakes[fake] for detector in DETECTORS if fake in detector.fakes)
