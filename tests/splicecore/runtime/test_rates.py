import numpy as np
import pytest

from splicecore.checking.cues import CUES
from splicecore.messages import say
from splicecore.runtime import rates
from splicecore.runtime.bands import BANDS, GRADES
from splicecore.runtime.rates import Count, Measured

ALARMS = Count(1, 100)


@pytest.fixture
def models(tmp_path, monkeypatch):
    """An empty store beside two models."""
    for name in "mine.onnx", "other.onnx":
        (tmp_path / name).write_text(name)
    monkeypatch.setattr(rates, "FOLDER", tmp_path / "rates")
    rates.read_figures.cache_clear()
    yield tmp_path
    rates.read_figures.cache_clear()


def test_all_figures_were_measured_with_the_bundled_weights_and_thresholds():
    assert all(rates.quoted(fake, band) for fake in ("pasted", "cloned") for band in BANDS)
    assert rates.outdated() == []


def test_a_benchmark_stores_its_own_kind_of_fake_and_the_rest_is_never_measured(models):
    assert rates.quoted("toy", "high") is None
    good = Measured(Count(80, 100), ALARMS)
    rates.write_rates("toy", ["mine.onnx"], {"good": good, "worn": Measured(Count(0, 0), ALARMS)})
    assert rates.quoted("toy", "high") == rates.Rates(0.7, 0.01, good)
    assert rates.quoted("toy", "small") is None


def test_figures_are_outdated_only_by_the_models_that_they_rest_on(models):
    rates.write_rates("toy", ["mine.onnx"], {"good": Measured(Count(8, 10), ALARMS)})
    (models / "other.onnx").write_text("new")
    assert rates.outdated(models) == []
    (models / "mine.onnx").write_text("new")
    assert rates.outdated(models) == ["toy"]


@pytest.mark.parametrize("seed", range(20))
def test_whatever_was_measured_a_worse_copy_is_never_quoted_more(models, seed):
    rng = np.random.default_rng(seed)
    by_grade = {
        grade: Measured(Count(int(rng.integers(101)), 100), ALARMS, float(rng.uniform(0.3, 1)))
        for grade in GRADES
    }
    rates.write_rates("toy", [], by_grade)
    quoted = [rates.quoted("toy", band) for band in BANDS]
    assert [each.found for each in quoted] == sorted((each.found for each in quoted), reverse=True)
    assert all(one.found <= min(one.measured.at_most, one.measured.found.share) for one in quoted)


def test_every_band_grade_and_cue_has_its_words():
    keys = [f"check-band-{band}" for band in BANDS] + [f"check-grade-{each}" for each in GRADES]
    parts = "title", "meaning", "low", "high"
    assert all(map(say, keys + [f"check-cue-{cue.key}-{part}" for cue in CUES for part in parts]))


def test_intervals_are_clopper_pearson():
    assert rates.Count(0, 10).interval == pytest.approx((0, 0.3085), abs=1e-4)
    assert rates.Count(5, 100).interval == pytest.approx((0.0164, 0.1128), abs=1e-4)


def test_a_lower_threshold_reads_out_more_false_alarms():
    assert rates.false_alarms_at("gu", 0).share > 0.9
    assert rates.false_alarms_at("gu", 0.5).hits > rates.false_alarms_at("gu", 1).hits


def test_a_handful_of_photos_does_not_pass_for_no_false_alarms(models):
    good, worn = Measured(Count(8, 10), Count(0, 15)), Measured(Count(8, 10), Count(8, 385))
    rates.write_rates("toy", ["mine.onnx"], {"good": good, "worn": worn})
    assert rates.quoted("toy", "high").false_alarms == 0.02
