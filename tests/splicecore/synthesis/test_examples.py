import pytest

import splicecore
from benchmarks.scoring import f1
from splicecore.synthesis.examples import load_examples


@pytest.mark.parametrize("example", load_examples(), ids=lambda example: example.key)
def test_each_example_turns_out_as_its_lesson_says(example):
    photo = splicecore.load_photo(example.path)
    finding = splicecore.check(photo)
    if example.kind == "found":
        assert len(finding.regions) == 1
        assert f1(finding.map.mask(), example.true_mask()) > 0.8
    else:
        assert finding.verdict == "nothing_found"
    peaks = [splicecore.localize(photo, method).peak for method in ("gu", "gg")]
    if example.kind == "misleading":
        assert max(peaks) > 1
    if example.kind == "quiet":
        assert max(peaks) < 1
