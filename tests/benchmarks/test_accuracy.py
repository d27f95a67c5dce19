import numpy as np
import pytest
from PIL import Image
from sklearn.metrics import precision_recall_curve, roc_auc_score

from benchmarks.accuracy import pixel_table, verdict_table
from benchmarks.paper_tables import accused_table, confirmed_table
from benchmarks.quoting import measured
from benchmarks.scoring import MethodScore, map_scores
from benchmarks.sets import photo_sets
from benchmarks.tables import publish
from benchmarks.trials import Trial, run_set
from splicecore.base.scoremap import Scale, ScoreMap
from splicecore.runtime.rates import Count
from tests.synthetic import camera_photo, spliced_photo


def test_scores_equal_scikit_learns_with_nan_lowest():
    rng = np.random.default_rng(0)
    grid = np.where(rng.random((6, 8)) < 0.1, np.nan, rng.integers(9, size=(6, 8)))
    result = ScoreMap("gu", grid.astype(np.float32), 4, (21, 30), Scale(0, 1, 1), (2, 1))
    scores = np.nan_to_num(result.scores(), nan=-1).ravel()
    truth = rng.random(scores.size) < 0.1 + scores / 12
    precision, recall, _ = precision_recall_curve(truth, scores)
    expected = (2 * precision * recall / (precision + recall)).max(), roc_auc_score(truth, scores)
    assert map_scores(result, truth.reshape(21, 30)) == pytest.approx(expected)


def test_a_refusal_scores_as_everything_marked():
    assert map_scores(None, np.array([[True, False, False, False]])) == (0.4, 0.5)


def test_a_folder_is_scored_and_an_abstention_is_not_found(tmp_path):
    mask = np.zeros((480, 640), bool)
    mask[120:296, 360:552] = True
    files = {
        "authentic/a": camera_photo(),
        "spliced/b": spliced_photo(box=(360, 120, 192, 176)),
        "masks/b": mask,
        "spliced/tiny": camera_photo(shape=(20, 20)),
        "masks/tiny": np.tri(20, dtype=bool),
    }
    for name, pixels in files.items():
        (tmp_path / "mine" / name).parent.mkdir(parents=True, exist_ok=True)
        Image.fromarray(pixels).save(tmp_path / "mine" / f"{name}.png")
    results = {photos.name: run_set(photos, "papers", jobs=1) for photos in photo_sets(tmp_path)}
    assert "| mine | 50% (1/2; 1–99) | 0% (0/1; 0–98) | 0% (0/1; 0–98) | 1 |" in verdict_table(
        results
    )
    assert "| mine | 50% (1/2; 1–99) | 50% (1/2; 1–99) |" in confirmed_table(results)
    assert "| The top third | 0% (0/1; 0–98) |" in accused_table(results)
    assert pixel_table(results, "best_f1", {"everything": "All"}).endswith("| 0.44 |")


def test_a_set_needs_no_masks_and_clones_and_halved_sets_are_left_out(tmp_path):
    for name in "mine", "comofod", "generated":
        (tmp_path / name / "spliced").mkdir(parents=True)
        Image.fromarray(spliced_photo()).save(tmp_path / name / "spliced" / "a.png")
    (photos,) = photo_sets(tmp_path)
    results = {photos.name: run_set(photos, "cues", jobs=1)}
    assert "| mine | 100% (1/1;" in verdict_table(results)
    assert "mine" not in pixel_table(results, "best_f1", {"check": "Check"})


def test_a_fake_counts_once_in_a_grade_however_many_of_its_copies_are_of_it():
    def trial(band, flagged):
        return Trial(True, band, {"check": MethodScore(0, flagged)})

    fakes = [(trial("high", True), trial("low", False)), (trial("small", True), trial("low", True))]
    good, worn = measured(fakes, [trial("low", False)]).values()
    assert (good.found, worn.found, worn.false_alarms) == (Count(1, 1), Count(1, 2), Count(0, 1))


def test_a_table_replaces_only_its_own_place(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("<!-- a -->\nold\n<!-- end -->\nwords\n<!-- b -->\nkept\n<!-- end -->")
    publish({"a": "new"}, page)
    assert (
        page.read_text() == "<!-- a -->\nnew\n<!-- end -->\nwords\n<!-- b -->\nkept\n<!-- end -->"
    )
