import numpy as np
import pytest

from splicecore.checking.finding import Finding
from splicecore.gkswf import Call
from splicecore.gkswf.record import ANY_COPY, Record, Roc
from splicecore.rendering import classifier_wording
from splicecore.rendering.classifier_figures import roc_figure
from splicecore.runtime import rates
from splicecore.runtime.rates import Count, Rates

SIDES = {
    ANY_COPY: {"spliced": Count(30, 50), "not_spliced": Count(2, 4)},
    "low": {"spliced": Count(100, 100), "not_spliced": Count(80, 100)},
    "high": {"spliced": Count(3, 3), "not_spliced": Count(0, 0)},
}


def call(lean, label="too_close_to_call", probability=0.5, unfamiliar=False):
    return Call(label, probability, np.zeros(12), unfamiliar, lean)


@pytest.fixture(autouse=True)
def measured(monkeypatch):
    monkeypatch.setattr(classifier_wording, "record_of", lambda _: Record({}, SIDES))


@pytest.mark.parametrize(
    ("lean", "band", "start", "end"),
    [
        (1, "low", "On copies like this one", "9 in 10 times. Where fakes are rarer, it is wrong"),
        (-1, "low", "On copies like this one", "8 in 10 times."),
        (1, "high", "On copies of all kinds", "6 in 10 times. A coin toss could do as well."),
        (-1, "high", "Too few test photos", "how often it is right."),
    ],
)
def test_the_track_record_is_of_this_side_and_of_enough_such_copies(lean, band, start, end):
    sentence = classifier_wording.track_record(call(lean), band)
    assert sentence.startswith(start)
    assert end in sentence


def test_the_headline_names_the_side_as_a_weak_opinion_and_holds_no_number():
    assert classifier_wording.headline(call(-0.01)) == (
        "A weak second opinion: it leans slightly towards “not spliced”."
    )
    assert classifier_wording.headline(call(2, "spliced")).endswith("leans towards “spliced”.")


def test_no_certainty_is_claimed_and_an_unfamiliar_photo_gets_no_rate():
    assert "of 99%" in classifier_wording.details(call(9, "spliced", 0.9999), "low")[0]
    odd = call(9, unfamiliar=True)
    said = classifier_wording.headline(odd), classifier_wording.track_record(odd, "low")
    assert not any("spliced" in line or "in 10" in line for line in said)
    assert "%" not in "".join(classifier_wording.details(odd, "low"))


@pytest.mark.parametrize(
    ("verdict", "found", "lean", "expected"),
    [
        ("inconsistent", 0.5, 1, "too weak to confirm"),
        ("inconsistent", 0.5, -1, "disagree. The classifier averages"),
        ("nothing_found", 0.5, 1, "disagree. The classifier sees only"),
        ("nothing_found", 0.5, -1, "does not clear"),
        ("nothing_found", 0, 1, "stand in for"),
        ("cannot_assess", 0.5, 1, "stand in for"),
    ],
)
def test_a_disagreement_with_the_check_is_explained(monkeypatch, verdict, found, lean, expected):
    monkeypatch.setattr(rates, "quoted", lambda *_: Rates(found, 0.01, None))
    finding = Finding(verdict, None, None, "low")
    assert expected in classifier_wording.beside_check(call(lean), finding)


def test_each_curve_of_a_sweep_has_a_colour_of_its_own():
    figure = roc_figure({str(number): Roc(0.5, [0, 1]) for number in range(7)})
    assert len({curve.line.color for curve in figure.data}) == 8
