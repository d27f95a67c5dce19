import numpy as np
import pytest

from splicecore import Box, Photo
from training.library.boxes import usual_boxes
from training.stages.thresholds import fit_box_limit


def test_the_usual_boxes_are_objects_or_else_the_middle_the_top_third_and_any_sky():
    rgb = np.full((120, 200, 3), (60, 110, 40), np.uint8)
    assert usual_boxes(Photo.from_pixels(rgb)) == [
        ("middle", Box(50, 30, 100, 60)),
        ("top third", Box(0, 0, 200, 40)),
    ]
    rgb[:60] = 120, 170, 230
    boxes = dict(usual_boxes(Photo.from_pixels(rgb), [(0.1, 0.5, 0.4, 1)]))
    assert (boxes["object"], boxes["sky"]) == (Box(20, 60, 60, 60), Box(0, 0, 200, 60))


def test_the_limit_of_the_box_holds_for_the_rarest_kind_too():
    evidence = np.r_[np.zeros(1000), np.linspace(0, 1, 11), np.nan]
    kinds = np.array(["object"] * 1000 + ["sky"] * 12)
    limit = fit_box_limit({"kind": kinds, "box_evidence": evidence}, 0.1)
    assert limit.level == pytest.approx(0.9)
