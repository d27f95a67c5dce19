import numpy as np
import pytest

from splicecore.gkswf import Call
from splicecore.gkswf.record import Record
from splicecore.reporting import classifier_wording


def call(label, probability=0.5, unfamiliar=False):
    return Call(label, probability, np.zeros(12), unfamiliar)


@pytest.mark.parametrize(
    ("label", "expected"),
    [
        ("spliced", "wrong for 2 of the 8 photos that got it (25%). Of all the test photos, 40%"),
        ("not_spliced", "wrong for 2 of the 20 photos that got it (10%)"),
        ("too_close_to_call", "72 of 100 photos got this answer, and 44% of those were spliced"),
    ],
)
def test_the_track_record_pools_every_set(label, expected, monkeypatch):
    untouched = {"spliced": 1, "not_spliced": 9, "too_close_to_call": 20}
    spliced = {"spliced": 3, "not_spliced": 1, "too_close_to_call": 16}
    monkeypatch.setattr(
        classifier_wording, "records", lambda _: [Record("set", untouched, spliced, None)] * 2
    )
    assert expected in classifier_wording.track_record(call(label))


def test_the_headline_claims_no_certainty():
    assert classifier_wording.headline(call("spliced", 0.9999)).endswith(
        "Probability of a splice: 99%."
    )
    assert "%" not in classifier_wording.headline(call("too_close_to_call", 0.9, unfamiliar=True))
