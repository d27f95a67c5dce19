"""What can be published of a Case: a headline, a caveat and two sentences.

They are for readers who have seen neither the app nor the file, and hold none of the file's text.
"""

from dataclasses import dataclass

from splicecore.cases.answers import ANSWER_TO, Answer
from splicecore.cases.case import Case
from splicecore.detectors.contract import Evidence
from splicecore.messages import Message
from splicecore.rendering import wording


@dataclass(frozen=True, eq=False)
class Story:
    answer: Answer
    evidence: Evidence | None
    """What it tells of. None if it tells that nothing was found."""
    title: Message
    headline: Message
    caveats: tuple[Message, ...]
    """The headline and the caveats are drawn into the picture."""
    sentences: tuple[Message, Message]
    """What was found, and what that is worth."""


def stories(case: Case) -> list[Story]:
    """One for each sign, strongest first. The first always gives the Case's answer.

    What found nothing is offered only if there is no sign: alone, it would hide what is known.
    """
    if case.signs:
        return [_of_sign(case, each, ANSWER_TO[each.sign]) for each in case.evidence if each.sign]
    return [*(_of_told(case, each) for each in case.evidence if each.published), _of_nothing(case)]


def _of_sign(case: Case, sign: Evidence, answer: Answer) -> Story:
    headline = Message("story-headline", answer=wording.label(answer), says=sign.says)
    caveats, worth = [sign.caveat], sign.caveat
    if rates := case.rates.get(sign.fake or ""):
        caveats.append(Message("story-false-alarms", alarms=wording.in_hundred(rates)))
        worth = Message("story-lead", alarms=wording.in_hundred(rates))
    if case.finding.twins and sign.map is case.finding.map:
        has_pasted = any(region.kind == "pasted" for region in case.finding.regions)
        caveats.insert(0, Message("story-twins-key", has_pasted=has_pasted))
    return Story(answer, sign, sign.title, headline, tuple(caveats), (_found(sign), worth))


def _of_told(case: Case, told: Evidence) -> Story:
    headline = Message("story-open-headline", says=told.says)
    return Story(
        case.answer, told, told.title, headline, (told.caveat,), (_found(told), told.caveat)
    )


def _of_nothing(case: Case) -> Story:
    answer = case.answer
    missed = max(10 - round(10 * case.rates["pasted"].found), 1)
    worth = Message(f"story-worth-{answer}", missed=missed)
    return Story(
        answer,
        None,
        Message("story-check-title"),
        Message(f"story-headline-{answer}"),
        (worth, *wording.blind_spots(case)),
        (Message(f"story-found-{answer}"), worth),
    )


def _found(evidence: Evidence) -> Message:
    return evidence.published or Message("story-quoted", says=evidence.says)
