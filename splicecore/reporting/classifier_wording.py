"""The classifier's call in plain sentences, for the page and the report."""

from splicecore.gkswf.call import Call, Label
from splicecore.gkswf.model import Model
from splicecore.gkswf.record import records
from splicecore.reporting.wording import percent

LABEL_NAMES: dict[Label, str] = {
    "spliced": "Leans spliced",
    "not_spliced": "Leans not spliced",
    "too_close_to_call": "Too close to call",
}
CANNOT_LOCATE = "This method judges the photo as a whole. It cannot show where an edit is."


def headline(call: Call) -> str:
    """The call and its probability."""
    if call.unfamiliar:
        return (
            "Too close to call: this photo is unlike those that the classifier learned from, "
            "so its probability means nothing here."
        )
    meaning = {
        "spliced": "the photo's texture is more like that of spliced photos",
        "not_spliced": "the photo's texture is more like that of untouched photos",
        "too_close_to_call": "the photo's texture fits spliced and untouched photos alike",
    }[call.label]
    shown = min(max(call.probability, 0.01), 0.99)  # rounding must not claim certainty
    return f"{LABEL_NAMES[call.label]}: {meaning}. Probability of a splice: {shown:.0%}."


def track_record(call: Call, model: Model | None = None) -> str:
    """How often such a call was wrong, for the bundled model or for another."""
    sets = records(model)
    untouched = sum(one.untouched[call.label] for one in sets)
    spliced = sum(one.spliced[call.label] for one in sets)
    all_spliced = sum(sum(one.spliced.values()) for one in sets)
    everything = all_spliced + sum(sum(one.untouched.values()) for one in sets)
    tests = "In our tests" if model is None else "On this model's own held-out photos"
    called = untouched + spliced
    if not called:
        return f"{tests}, no photo got this call, so we cannot say how often it is wrong."
    if call.label == "too_close_to_call":
        return (
            f"{tests}, {called} of {everything} photos got this answer, and "
            f"{percent(spliced / called)} of those were spliced. It is no evidence either way."
        )
    wrong = untouched if call.label == "spliced" else spliced
    mix = f"Of all the test photos, {percent(all_spliced / everything)} were spliced"
    if call.label == "spliced":
        mix += "; where splices are rarer, this call is wrong more often"
    return (
        f"{tests}, this call was wrong for {wrong} of the {called} photos that got it "
        f"({percent(wrong / called)}). {mix}."
    )
