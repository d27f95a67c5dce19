import shutil
from dataclasses import replace

import numpy as np
import pytest

from splicecore.base.paths import BUNDLED_MODELS, ROOT
from splicecore.runtime.manifest import ModelMismatchError
from splicecore.runtime.thresholds import Limit
from training.promote import promote
from training.recipe import RECIPES, RunError, read_recipe
from training.stages.thresholds import fit_limit, raised
from training.workspace import Run, read_array


@pytest.fixture
def run(tmp_path):
    return Run(read_recipe(RECIPES / "short.toml"), tmp_path, [], tmp_path / "run")


def test_a_recipe_with_a_misspelt_setting_is_refused(tmp_path):
    text = (RECIPES / "release.toml").read_text(encoding="utf-8")
    assert read_recipe(RECIPES / "release.toml").scene.steps[0] > 0
    (tmp_path / "mine.toml").write_text(text.replace("steps", "stps", 1), encoding="utf-8")
    with pytest.raises(RunError, match="stps"):
        read_recipe(tmp_path / "mine.toml")


def test_a_stopped_stage_goes_on_with_the_missing_files_and_a_finished_one_is_skipped(run):
    made = []

    def make(number):
        made.append(number)
        if len(made) == 3:
            raise KeyboardInterrupt
        return {"value": number}

    def work(run, folder):
        run.make_files(folder / "files", 4, make)

    with pytest.raises(KeyboardInterrupt):
        run.perform("pictures", work)
    for _ in range(2):
        run.perform("pictures", work)
    assert made == [0, 1, 2, 2, 3]
    assert read_array(run.folder / "pictures" / "files", 3, "value") == 3


def test_a_stage_does_not_go_on_under_other_settings(run):
    run.perform("scene", lambda *_: None)
    with pytest.raises(RunError, match="other settings"):
        replace(run, recipe=replace(run.recipe, seed=1)).perform("scene", lambda *_: None)


@pytest.mark.parametrize("folder", [ROOT, BUNDLED_MODELS / "run"])
def test_a_run_cannot_write_into_the_bundled_models(run, folder):
    with pytest.raises(RunError, match="of its own"):
        replace(run, folder=folder).open()


def test_only_a_finished_sound_and_measured_run_is_promoted(run, tmp_path):
    target = tmp_path / "bundled"
    target.mkdir()
    run.open()
    with pytest.raises(RunError, match="not a finished run"):
        promote(run.folder, target)
    for stage in "thresholds", "generated":
        run.perform(stage, lambda *_: None)
    limits = run.models / "calibration.json"
    limits.write_bytes(limits.read_bytes() + b"\n")
    with pytest.raises(ModelMismatchError):
        promote(run.folder, target)
    run.list_model(limits.name, {}, "thresholds")
    with pytest.raises(RunError, match="not measured"):
        promote(run.folder, target)
    assert not list(target.iterdir())

    shutil.rmtree(run.models)
    run.open()
    promote(run.folder, target)
    assert (target / "fusion.onnx").read_bytes() == (BUNDLED_MODELS / "fusion.onnx").read_bytes()


def test_a_limit_lets_the_wanted_share_through_at_each_size():
    rng = np.random.default_rng(0)
    sizes = rng.uniform(-3, 1, 2000)
    limit = fit_limit({"doublings": sizes, "check": rng.random(2000) + sizes / 2}, "check", 0.1)
    assert (limit.level, limit.per_doubling) == pytest.approx((0.9, 0.5), abs=0.04)


def test_news_photos_raise_a_limit_and_never_lower_it():
    news = {"doublings": np.ones(102), "check": np.r_[np.linspace(1, 2, 101), np.nan]}
    assert raised(Limit(0.2, 0.5), news, "check", 0.1) == Limit(1.4, 0.5)
    assert raised(Limit(3.0, 0.5), news, "check", 0.1) == Limit(3.0, 0.5)


def test_a_run_without_the_news_photos_says_how_to_name_them(run):
    with pytest.raises(RunError, match="--data"):
        run.untouched("news")
