import json

import pytest

from splicecore.runtime import rates


def test_the_rates_were_measured_with_the_bundled_weights_and_thresholds():
    assert json.loads(rates.PATH.read_bytes())["fingerprint"] == rates.fingerprint()


def test_intervals_are_clopper_pearson():
    assert rates.Count(0, 10).interval == pytest.approx((0, 0.3085), abs=1e-4)
    assert rates.Count(5, 100).interval == pytest.approx((0.0164, 0.1128), abs=1e-4)


def test_a_lower_threshold_reads_out_more_false_alarms():
    assert rates.false_alarms_at("gu", 0).share > 0.9
    assert rates.false_alarms_at("gu", 0.5).hits > rates.false_alarms_at("gu", 1).hits
