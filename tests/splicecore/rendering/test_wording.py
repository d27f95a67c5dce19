import re
from dataclasses import replace

import pytest

from splicecore.provenance.statements import Statement
from splicecore.rendering import wording
from splicecore.runtime.bands import BANDS
from tests.cases import case_with, text
from tests.marked import UNASSESSED, marked

SHAPE, A, B = (240, 320), (8, 8, 48, 48), (96, 96, 48, 48)
CASES = [
    case_with(marked(SHAPE, [A])),
    case_with(marked(SHAPE, twins=[[A, B]])),
    case_with(marked(SHAPE)),
    case_with(marked(SHAPE, band="small")),
    case_with(UNASSESSED),
    case_with(marked(SHAPE, [A]), Statement("generated")),
]


@pytest.mark.parametrize("case", CASES)
def test_no_sentence_calls_a_photo_real_or_fake(case):
    sentences = *wording.findings(case), *wording.worth(case), *wording.measurements(case)
    words = text(wording.label(case.answer), *sentences, wording.next_step(case))
    assert not re.search(r"\b(authentic|real|fake|genuine)\b", words, re.I)


@pytest.mark.parametrize("band", BANDS)
def test_each_quoted_rate_is_the_case_s_and_names_its_kind_of_fake(band):
    case = case_with(marked(SHAPE, band=band))
    for fake, name in ("pasted", "pasted part"), ("cloned", "repeated part"):
        rates = case.rates[fake]
        assert rates.measured.found.total >= 20
        assert rates.found <= rates.measured.found.share
        tenths = round(10 * rates.found) or "fewer than 1"
        assert f"{tenths} in 10 photos with a {name}" in text(*wording.worth(case))
        counts = f"{rates.measured.found.hits} of {rates.measured.found.total}"
        assert f"{name}, it found {counts}" in text(*wording.measurements(case))


def test_a_sign_is_quoted_the_rates_of_its_own_kind_of_fake_alone():
    words = text(*wording.worth(CASES[1]))
    assert "repeated part" in words and "in 100 untouched" in words and "pasted" not in words


def test_no_rate_is_quoted_for_a_label_or_for_a_picture_that_cannot_be_assessed():
    assert " in 10" not in text(*wording.worth(CASES[4]), *wording.worth(CASES[5]))


def test_it_says_that_it_is_blind_to_what_was_never_measured():
    case = CASES[2]
    rates = {"pasted": case.rates["pasted"]}
    assert "blind to edits made with AI" in text(*wording.worth(replace(case, rates=rates)))
    measured = rates | dict.fromkeys(("generated", "ai_edited"), rates["pasted"])
    assert not wording.blind_spots(replace(case, rates=measured))
