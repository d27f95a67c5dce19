import pickle
import weakref
from unittest.mock import Mock

import numpy as np
import pytest

from benchmarks.scoring import f1
from splicecore import Box, Photo, check, load_photo, localize
from splicecore.rendering import paper_wording
from splicecore.splicebuster import modes
from splicecore.splicebuster.statement import best_split
from splicecore.synthesis.examples import load_examples
from tests.findings import UNASSESSED, finding_with
from tests.synthetic import camera_photo, spliced_photo

SPLICE = Box(360, 120, 192, 176)
TWINS = Box(40, 40, 120, 100), Box(60, 320, 120, 100)
SPLICED, UNTOUCHED = (Photo.from_pixels(make()) for make in (spliced_photo, camera_photo))


def words(paper_map):
    """Every sentence about a map, which must be whole whatever the answer."""
    parts = paper_wording.summary, paper_wording.explanation, paper_wording.worth
    sentences = [part(paper_map) for part in (*parts, paper_wording.details)]
    assert all(sentence.endswith(".") for sentence in sentences)
    return " ".join(sentences)


@pytest.mark.parametrize("method", ["gu", "gg"])
@pytest.mark.parametrize(
    ("finding", "why"),
    [
        (finding_with(), "marked no region"),
        (finding_with(twins=TWINS), "cannot see a part copied"),
        (UNASSESSED, "cannot assess"),
    ],
)
def test_a_blind_map_outlines_nothing_unless_the_check_finds_a_paste(method, finding, why):
    result = localize(SPLICED, method, finding=finding)
    assert not result.regions()
    assert result.peak < result.scale.threshold < np.inf
    assert result.mask(result.peak / 2)[SPLICE.slices].mean() > 0.5
    assert why in words(result)


@pytest.mark.parametrize("method", ["gu", "gg"])
def test_a_blind_map_says_how_far_its_split_agrees_and_its_scores_stay_its_own(method):
    agreeing = localize(SPLICED, method, finding=finding_with([SPLICE], TWINS))
    assert f1(agreeing.mask(), finding_with([SPLICE]).map.mask()) > 0.85
    assert np.array_equal(agreeing.mask(), agreeing.scores() > agreeing.scale.threshold)
    assert "much the same area" in words(agreeing)
    assert "cannot see the parts" in words(agreeing)
    assert np.array_equal(localize(SPLICED, method, finding=finding_with()).grid, agreeing.grid)


@pytest.mark.parametrize("method", ["gu", "gg"])
def test_an_outline_that_misses_the_checks_region_is_drawn_only_on_request(method):
    result = localize(SPLICED, method, finding=finding_with(TWINS[:1]))
    assert (result.statement.answer, result.statement.outlines) == ("pasted", False)
    assert not result.mask().any() and not result.regions()
    assert result.regions(result.peak / 2)
    assert "Nothing is outlined: this map does not single out" in words(result)
    assert "region 1 stands" in words(result)


def test_the_check_runs_only_for_a_default_threshold_and_the_photo_is_then_let_go(monkeypatch):
    runs = []
    monkeypatch.setattr(modes, "check", lambda _: runs.append(1) or finding_with([SPLICE]))
    photo = Photo.from_pixels(spliced_photo())
    alive, result = weakref.ref(photo), localize(photo, "gu")
    given = localize(photo, "box", SPLICE, finding=finding_with())
    del photo
    result.scores(), result.preview(50), result.mask(0.5), result.regions(0.5), repr(result)
    assert (runs, result.scale.low) == ([], 0)
    copy = pickle.loads(pickle.dumps(result))
    assert result.regions() == copy.regions() != []
    assert (runs, alive(), given.method) == ([1], None, "box")


def test_a_finding_on_another_photo_is_refused():
    with pytest.raises(ValueError, match="another size"):
        localize(SPLICED, "gu", finding=finding_with(shape=(100, 100)))


@pytest.mark.parametrize("seed", range(20))
def test_the_best_split_always_marks_something_and_reports_its_true_match(seed):
    rng = np.random.default_rng(seed)
    scores = (rng.normal(size=(9, 12)) * rng.choice([0, 0.001, 1])).astype(np.float32)
    scores[rng.random(scores.shape) < 0.2] = np.nan
    wanted = rng.random(scores.shape) < rng.choice([0, 0.1, 0.9])
    threshold, match = best_split(scores, wanted, 0.5)
    assert (scores > threshold).any()
    assert match == pytest.approx(f1(scores > threshold, wanted))


@pytest.mark.parametrize("features", ["residual", "trace"])
@pytest.mark.parametrize("box", [SPLICE, (400, 160, 100, 90), (300, 60, 300, 280)])
def test_a_box_never_denies_a_region_even_where_its_own_map_is_calm(box, features):
    result = localize(UNTOUCHED, "box", box, features=features, finding=finding_with([SPLICE]))
    assert result.regions()
    assert "may have been pasted in" in words(result)


def test_a_box_round_a_twin_says_that_it_is_one():
    result = localize(UNTOUCHED, "box", TWINS[0], finding=finding_with(twins=TWINS))
    assert {(region.kind, region.source) for region in result.regions()} == {("cloned", TWINS[1])}
    assert "appears elsewhere" in words(result)


@pytest.mark.parametrize(
    ("box", "says"), [(TWINS[0], "Nothing found in this box"), ((170, 120, 200, 176), "the edge")]
)
def test_a_box_beside_a_region_is_not_accused_and_leaves_it_standing(box, says):
    result = localize(SPLICED, "box", box, finding=finding_with([SPLICE]))
    assert not result.regions()
    assert says in words(result)
    assert "region 1 stands" in words(result)


@pytest.mark.parametrize("inset", [0, 20, 35])
def test_a_box_weighs_all_its_evidence_and_is_steady_when_tight(inset):
    box = SPLICE.left + inset, SPLICE.top + inset, 192 - 2 * inset, 176 - 2 * inset
    suspect = finding_with(warm=SPLICE)
    both = localize(SPLICED, "box", box, finding=suspect)
    assert both.mask()[Box(*box).slices].mean() > 0.8
    assert "marked no region here" in words(both)
    only_fused = localize(UNTOUCHED, "box", box, finding=suspect)
    assert both.statement.score > only_fused.statement.score + 0.7
    only_distances = localize(SPLICED, "box", box, finding=finding_with())
    assert not only_distances.regions(), "a smooth sky is as far from the rest"


def test_a_box_says_nothing_where_the_check_assessed_nothing():
    outside = finding_with()
    outside.map.grid[:, 160:] = np.nan
    for finding, why in (UNASSESSED, UNASSESSED.reason), (outside, "outside the photo"):
        result = localize(SPLICED, "box", SPLICE, finding=finding)
        assert not result.regions()
        assert why in words(result)


def test_a_given_finding_is_used_in_place_of_the_check(monkeypatch):
    monkeypatch.setattr(modes, "check", Mock(side_effect=AssertionError("checked again")))
    assert localize(SPLICED, "gu", finding=finding_with([SPLICE])).regions()


@pytest.mark.parametrize("example", load_examples(), ids=lambda example: example.kind)
def test_on_every_example_the_maps_agree_with_the_check(example):
    photo = load_photo(example.path)
    regions = check(photo).regions
    for method in "gu", "gg":
        result = localize(photo, method)
        is_pasted = any(region.cues != ("clones",) for region in regions)
        assert (result.statement.answer == "pasted") == is_pasted
        if outlined := result.regions():
            assert is_pasted and any(result.mask()[region.box.slices].any() for region in regions)
        assert bool(outlined) != paper_wording.headline(result).startswith("Nothing is outlined")
    for region in regions:
        assert localize(photo, "box", region.box).regions()[0].kind == region.kind
    if not example.spliced:
        assert not localize(photo, "box", (0, 0, photo.width, photo.height // 3)).regions()
