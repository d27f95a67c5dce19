"""What can be published of a photo: a headline, a caveat and two sentences for each result.

They are for readers who have seen neither the app nor the file, and hold none of the file's text.
"""

from dataclasses import dataclass
from typing import Literal

from splicecore.checking.finding import Finding
from splicecore.copies import wording as copies_wording
from splicecore.copies.comparison import Comparison
from splicecore.provenance import wording as origin_wording
from splicecore.provenance.statements import Kind, Statement
from splicecore.provenance.validation import Status
from splicecore.rendering import wording

Topic = Literal["label", "check", "copies"]
Tone = Literal["lead", "stated", "open"]

TOPICS: dict[Topic, str] = {
    "label": "What the file says",
    "check": "The check of the pixels",
    "copies": "The comparison with the other copy",
}
TAG = "A lead, not proof"
CREDIT = "Automated check by SpliceCheck"

_NUMBERS = "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"
_LABELS: dict[Kind, str] = {
    "generated": "it was made by AI",
    "ai_edited": "it was edited with AI, which can mean a small change or a large one",
    "composite": "it was put together from several pictures",
    "computer_made": "it was made on a computer, not with a camera",
}
_UNTESTED = "cannot test its claim against the picture."
_UNCONFIRMED = (
    f"The label is digitally signed, but SpliceCheck could not confirm by whom, and {_UNTESTED}"
)
_SIGNED: dict[Status, str] = {
    "trusted": f"The label is digitally signed by a recognised signer, but SpliceCheck {_UNTESTED}",
    "valid": _UNCONFIRMED,
    "expired": _UNCONFIRMED,
}
_UNSIGNED = f"Anyone could have written the label, and SpliceCheck {_UNTESTED}"


@dataclass(frozen=True)
class Story:
    topic: Topic
    tone: Tone
    """A lead to follow, what the file states, or a question that stays open."""
    headline: str
    caveat: str
    """The headline and the caveat are drawn into the picture."""
    sentences: tuple[str, str]
    """What was found, and what that is worth."""


def stories(
    finding: Finding, statement: Statement | None = None, comparison: Comparison | None = None
) -> list[Story]:
    """One story for each result, the weightiest first.

    If any result has something to tell, those that found nothing are left out: on its own, such a
    story would hide what is known.
    """
    told = [_check(finding)]
    if comparison:
        told.insert(0 if comparison.difference.verdict == "changed" else 1, _copies(comparison))
    if statement and statement.kind in _LABELS:
        told.insert(0, _label(statement))
    return [story for story in told if story.tone != "open"] or told


def _label(statement: Statement) -> Story:
    says = f"The file of this picture carries a label which says that {_LABELS[statement.kind]}."
    worth = _SIGNED.get(statement.signature, _UNSIGNED)
    headline = str(origin_wording.headline(statement)).removesuffix(".")
    return Story("label", "stated", headline, worth, (says, worth))


def _check(finding: Finding) -> Story:
    if finding.verdict == "cannot_assess":
        return Story(
            "check",
            "open",
            "No conclusion: this copy cannot be assessed",
            "It holds too little evidence. That says nothing either way on whether it was edited.",
            (
                "SpliceCheck, an automated check for pasted and copied parts, could not assess "
                "this copy of the picture, because it holds too little evidence.",
                "That says nothing either way on whether the picture was edited.",
            ),
        )
    if wording.rarely_works(finding):
        return Story(
            "check",
            "open",
            "No conclusion: the pixels cannot tell",
            "The check misses most edits in a copy like this one. The picture may or may not have "
            "been edited.",
            (
                "An automated check with SpliceCheck could not tell whether any part of this "
                "picture was pasted in.",
                "It marked nothing, but it misses most edits in copies like this one, so that "
                "says nothing either way.",
            ),
        )
    if finding.verdict == "nothing_found":
        return _nothing_found(finding)
    return _cloned(finding) if finding.twins else _pasted(finding)


def _nothing_found(finding: Finding) -> Story:
    missed = max(10 - round(10 * finding.rates.found), 1)
    limits = (
        f"may miss about {missed} in 10 edited photos, and it does not look for AI-made pictures "
        "or wrong captions."
    )
    return Story(
        "check",
        "open",
        "No conclusion: nothing found, and nothing ruled out",
        f"This does not clear the picture. In copies like this one the check {limits}",
        (
            "An automated check with SpliceCheck marked nothing as pasted in or copied, in the "
            "parts of this picture that it could assess.",
            f"That does not rule out editing: in copies like this one the check {limits}",
        ),
    )


def _pasted(finding: Finding) -> Story:
    areas, alarms = _areas(len(finding.regions)), round(100 * finding.rates.false_alarms)
    share = f"about {alarms}" if alarms else "fewer than 1"
    wrong = f"on similar copies, the check also marked {share} in 100 untouched photos"
    return Story(
        "check",
        "lead",
        f"{areas.capitalize()} may have been pasted in",
        f"This is not proof. Retouching can look the same, and in tests {wrong}.",
        (
            f"An automated check with SpliceCheck marked {areas} of this picture as possibly "
            "pasted in or retouched.",
            f"That is a lead, not proof: in tests {wrong}, and it cannot say who changed a "
            "picture or why.",
        ),
    )


def _cloned(finding: Finding) -> Story:
    groups = finding.twins
    if len(groups) > 1:
        repeats = f"{_number(len(groups))} parts of this picture appear more than once"
    else:
        times = "twice" if len(groups[0]) == 2 else f"{_number(len(groups[0]))} times"
        repeats = f"one part of this picture appears {times}"
    also, key = "", "Areas joined by a line match."
    if pasted := sum(region.kind == "pasted" for region in finding.regions):
        also = f", and it marked {_areas(pasted)} besides as possibly pasted in or retouched"
        key += " A white outline marks what may have been pasted in."
    return Story(
        "check",
        "lead",
        f"{repeats.capitalize()}, and may have been copied",
        f"{key} This is not proof: things can also repeat in the scene itself.",
        (
            f"An automated check with SpliceCheck found that {repeats}, which can be a sign of "
            f"copying within the picture{also}.",
            "That is a lead, not proof: things can also repeat in the scene itself, and the check "
            "cannot say who changed a picture or why.",
        ),
    )


def _copies(comparison: Comparison) -> Story:
    difference, regions = comparison.difference, comparison.difference.regions
    is_thumbnail = comparison.second.is_thumbnail
    other = "a preview stored in its own file" if is_thumbnail else "another copy"
    is_hatched = difference.alignment and not is_thumbnail and min(difference.shared) < 0.99
    key = " Hatched parts are in only one of the two." if is_hatched else ""
    tone: Tone = "open"
    if difference.verdict == "changed":
        tone, areas = "lead", _areas(len(regions))
        where = copies_wording.place(regions[0], difference)
        headline = f"This picture differs from {other} in {areas}"
        found = (
            f"found that this picture differs from {other} in {areas}, "
            f"{where if len(regions) == 1 else f'the largest {where}'}"
        )
        worth = (
            "That does not show which came first, or why they differ: an edit, an added logo or "
            "a second shot can each be the cause."
        )
    elif difference.verdict == "unchanged":
        headline = f"No conclusion: no difference from {other} was found"
        found = f"found no difference between this picture and {other}, in the part that both show"
        worth = (
            "That does not rule out editing: both may come from a picture that was already "
            "edited, and a faint or tiny change can be missed."
        )
    elif difference.second_shot:
        headline = "No conclusion: probably two shots of one scene"
        found = "suggests that this picture and the one it was compared with are two separate shots"
        worth = "That is not certain: a picture that was reshaped in an editor can look the same."
    else:
        headline = "No conclusion: the two pictures could not be matched"
        found = "could not match this picture with the one it was compared with"
        worth = "That does not rule out that a small piece of one was used in the other."
    sentences = f"An automated comparison with SpliceCheck {found}.", worth
    return Story("copies", tone, headline, worth + key, sentences)


def _areas(count: int) -> str:
    return "one area" if count == 1 else f"{_number(count)} areas"


def _number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)
