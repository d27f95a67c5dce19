from dataclasses import replace
from unittest.mock import Mock

import numpy as np
import pytest

from splicecore.gkswf import Call
from splicecore.gkswf.record import ANY_COPY, Record, Roc
from splicecore.gkswf.storage import bundled_model
from splicecore.rendering import classifier_wording
from splicecore.rendering.classifier_figures import roc_figure
from splicecore.runtime.rates import Count
from tests.cases import case_with
from tests.findings import finding_with

SIDES = {
    ANY_COPY: {"spliced": Count(30, 50), "not_spliced": Count(4, 4)},
    "low": {"spliced": Count(100, 100), "not_spliced": Count(80, 100)},
    "high": {"spliced": Count(3, 3), "not_spliced": Count(0, 0)},
}


def opinion(lean, band="low", label="too_close_to_call", unfamiliar=False, leak=None):
    model = bundled_model()
    own = leak and replace(model, training=replace(model.training, leak=leak))
    return classifier_wording.opinion_of(
        Call(label, 0.9999, np.zeros(12), unfamiliar, lean), band, own
    )


def words(opinion):
    parts = classifier_wording.headline, classifier_wording.track_record, classifier_wording.caveat
    beside = classifier_wording.beside_check(opinion, case_with(finding_with([(40, 40, 99, 99)])))
    return " ".join(
        [*(part(opinion) for part in parts), beside, *classifier_wording.details(opinion)]
    )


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
    sentence = classifier_wording.track_record(opinion(lean, band))
    assert sentence.startswith(start)
    assert end in sentence


def test_a_side_that_beats_chance_is_named_as_a_weak_opinion_and_never_as_certain():
    assert classifier_wording.headline(opinion(-0.01)) == (
        "A weak second opinion: it leans slightly towards “not spliced”."
    )
    sure = opinion(2, label="spliced")
    assert classifier_wording.headline(sure).endswith("leans towards “spliced”.")
    assert "splice of 99%" in words(sure)


@pytest.mark.parametrize(
    ("case", "why"),
    [
        ({"lean": 1.25, "band": "high"}, "no better than a coin toss"),
        ({"lean": -1.25, "band": "high"}, "too few photos"),
        ({"lean": 1.25, "unfamiliar": True}, "unlike those"),
        ({"lean": 1.25, "leak": "found"}, "gives its label away"),
    ],
)
def test_otherwise_the_number_is_a_lesson_with_no_side_and_no_agreement(case, why):
    said = words(opinion(**case))
    assert why in said and "1.25" in said and "adds nothing" in said
    assert said.count("probability") == said.count("which is no probability") == 1
    assert not [word for word in ("spliced", "The two") if word in said]
    assert ("in 10" in said) == ("95% interval" in said) == ("coin toss" in why)


@pytest.mark.parametrize("leak", ["none", "found", "unknown"])
def test_an_own_models_rate_is_quoted_only_if_its_format_is_known_not_to_leak(leak):
    said = words(opinion(1, leak=leak))
    assert ("9 in 10" in said) == ("100 of 100" in said) == (leak == "none")
    assert ("towards “spliced”" in said) == (leak != "found")


@pytest.mark.parametrize(
    ("answer", "lean", "expected"),
    [
        ("signs_of_editing", 1, "too weak to confirm"),
        ("signs_of_editing", -1, "disagree. The classifier averages"),
        ("signs_of_ai", -1, "adds nothing"),
        ("nothing_found", 1, "disagree. The classifier sees only"),
        ("nothing_found", -1, "does not clear"),
        ("cannot_tell", 1, "stand in for"),
        ("cannot_assess", 1, "stand in for"),
    ],
)
def test_a_disagreement_with_the_checks_answer_is_explained(answer, lean, expected):
    assert expected in classifier_wording.beside_check(opinion(lean), Mock(answer=answer))


def test_each_curve_of_a_sweep_has_a_colour_of_its_own():
    figure = roc_figure({str(number): Roc(0.5, [0, 1]) for number in range(7)})
    assert len({curve.line.color for curve in figure.data}) == 8
