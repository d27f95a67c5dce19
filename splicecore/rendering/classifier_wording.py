"""The classifier's side in plain sentences, for the page and the report."""

from splicecore.checking.finding import Finding
from splicecore.gkswf.call import Call, Side
from splicecore.gkswf.model import Model
from splicecore.gkswf.record import ANY_COPY, FEWEST_TESTED, record_of
from splicecore.messages import say
from splicecore.rendering.wording import count_of, rarely_works
from splicecore.runtime.bands import BANDS

SIDE_NAMES: dict[Side, str] = {"not_spliced": "Not spliced", "spliced": "Spliced"}
CAVEAT = (
    "It judges the texture of the whole photo, and cannot show where an edit is. Never accuse "
    "anyone, or clear a photo, on this opinion."
)


def headline(call: Call) -> str:
    if call.unfamiliar:
        return "No second opinion: this photo is unlike those that the classifier learned from."
    side = SIDE_NAMES[call.side].lower()
    if call.label == "too_close_to_call":
        return f"A weak second opinion: it leans slightly towards “{side}”."
    return f"A weak second opinion: it leans towards “{side}”."


def track_record(call: Call, band: str, model: Model | None = None) -> str:
    """How often this side was right on copies of this band, for the bundled model or another."""
    if call.unfamiliar:
        return "The side that it falls on means nothing here."
    measured_on, right = record_of(model).right(call.side, band)
    if right.total < FEWEST_TESTED:
        return "Too few test photos fell on this side to say how often it is right."
    if model:
        tests = "On this model’s own test photos"
    else:
        tests = "On copies of all kinds" if measured_on == ANY_COPY else "On copies like this one"
    tenths = min(max(round(10 * right.share), 1), 9)  # rounding must not claim certainty
    record = f"{tests}, half of them fakes, that side was right about {tenths} in 10 times."
    if right.interval[0] <= 0.5:
        return f"{record} A coin toss could do as well."
    if call.side == "spliced":
        return f"{record} Where fakes are rarer, it is wrong more often."
    return record


def beside_check(call: Call, finding: Finding) -> str:
    """Whether the classifier agrees with the main check, and why not."""
    if finding.verdict == "cannot_assess" or rarely_works(finding):
        return "The classifier is too weak to stand in for the main check."
    if call.unfamiliar:
        return "The classifier adds nothing here. Go by the main check."
    if finding.verdict == "inconsistent":
        if call.side == "spliced":
            return "The two point the same way, but the classifier is too weak to confirm anything."
        return (
            "The two disagree. The classifier averages over the whole photo, where one edited "
            "part hardly shows. Go by the main check, which compares the parts."
        )
    if call.side == "spliced":
        return (
            "The two disagree. The classifier sees only the overall texture, which the subject "
            "and the compression change far more than an edit does. Go by the main check."
        )
    return "The two point the same way, but that does not clear the photo: both miss many edits."


def details(call: Call, band: str, model: Model | None = None) -> list[str]:
    """The numbers behind `headline` and `track_record`."""
    margin = f"The SVM’s margin is {call.lean:+.2f}; above 0 is the spliced side."
    if call.unfamiliar:
        return [margin]
    shown = min(max(call.probability, 0.01), 0.99)
    measured_on, right = record_of(model).right(call.side, band)
    counts = count_of(right, "photos on this side")
    if model:
        test = f"In this model’s cross-validation, {counts} belonged there."
    else:
        test = (
            f"In our test on "
            f"{say(f'check-band-{measured_on}') if measured_on in BANDS else 'copies of all kinds'}"
            f", {counts} belonged "
            "there. The fakes were made by people and posted on the web, and each source gave as "
            "many untouched photos as fakes."
        )
    odds = (
        f"Among pictures like its training set, that is a probability of a splice of {shown:.0%}."
    )
    return [f"{margin} {odds}", test]
