import json
from dataclasses import replace

import numpy as np
import pytest
from PIL import ExifTags, Image

from splicecore import Box, Photo, check, examine, load_photo
from splicecore.base.scoremap import ScoreMap
from splicecore.batch.one_file import analyze
from splicecore.batch.rows import json_line
from splicecore.batch.tasks import Task
from splicecore.checking.finding import Finding
from splicecore.checking.picture import check_for_pastes
from splicecore.checking.twins import with_clones
from splicecore.checking.verdict import SCALE
from splicecore.clones.search import Clone
from splicecore.imaging.encoding import encode
from splicecore.imaging.orientation import to_stored
from splicecore.rendering import wording
from splicecore.runtime import rates
from splicecore.sources.source import Part
from tests.synthetic import camera_photo

WHOLE = Box(0, 0, 400, 200)
BLANK = Photo.from_pixels(np.zeros((200, 400, 3), np.uint8))
A, B, C, D = (Box(left, 20, 60, 60) for left in (20, 120, 220, 320))


def area(box):
    mask = np.zeros((200, 400), bool)
    mask[box.slices] = True
    return mask


def clone(one, other, margin=2.0):
    return Clone((area(one), area(other)), np.eye(3), margin)


def finding_with(*pasted):
    grid = sum(map(area, pasted), np.full((200, 400), 0.1)).clip(max=0.9)[::2, ::2]
    score_map = ScoreMap("check", grid.astype(np.float32), 2, (200, 400), SCALE)
    regions = tuple(replace(region, cues=("jpeg_history",)) for region in score_map.regions())
    verdict, score = ("inconsistent", 1) if pasted else ("nothing_found", -3)
    found = Finding(verdict, score, score_map, "low", regions=regions)
    return replace(found, panels=(WHOLE,), panel_verdicts=(verdict,))


def assert_consistent(finding):
    assert finding.verdict == "inconsistent" and finding.score > 0
    assert sorted(r.box for r in finding.map.regions()) == sorted(r.box for r in finding.regions)
    assert [r.number for r in finding.regions] == list(range(1, len(finding.regions) + 1))
    for group in finding.twins:
        assert all(r.source in {other.box for other in group} - {r.box} for r in group)


def test_copies_of_one_thing_form_one_group_in_whatever_order_they_are_found():
    finding = with_clones(BLANK, finding_with(), [clone(A, B, 5), clone(C, D), clone(B, C, 1)])
    assert_consistent(finding)
    assert [{region.box for region in group} for group in finding.twins] == [{A, B, C, D}]
    assert (finding.score, finding.panel_verdicts) == (5, ("inconsistent",))


def test_a_pasted_region_on_one_twin_is_listed_once_and_names_the_copy():
    apart = Box(300, 120, 50, 50)
    finding = with_clones(BLANK, finding_with(Box(116, 16, 66, 70), apart), [clone(A, B)])
    assert_consistent(finding)
    cues = {region.box: region.cues for region in finding.regions}
    assert cues == {A: ("clones",), B: ("clones", "jpeg_history"), apart: ("jpeg_history",)}


def test_a_pasted_region_that_is_much_larger_than_a_twin_stays():
    large = Box(100, 10, 200, 180)
    finding = with_clones(BLANK, finding_with(large), [clone(A, B)])
    assert_consistent(finding)
    assert (finding.regions[0].box, finding.regions[0].kind) == (large, "pasted")


@pytest.mark.parametrize("seed", range(20))
def test_the_map_and_the_regions_agree_wherever_twins_and_pastes_lie(seed):
    rng = np.random.default_rng(seed)
    places = [
        Box(*(2 * rng.integers((0, 0, 15, 15), (150, 60, 50, 40))).tolist()) for _ in range(8)
    ]
    clones = [clone(A, D), *map(clone, places[:3], places[3:6])]
    assert_consistent(with_clones(BLANK, finding_with(*places[6:]), clones))


SOURCE, COPY = Box(60, 40, 140, 120), Box(401, 299, 140, 120)


def cloned_photo():
    rgb = camera_photo(shape=(477, 635))
    rgb[COPY.slices] = rgb[SOURCE.slices]
    return rgb


def twin_boxes(finding):
    (group,) = finding.twins
    return np.array(sorted(region.box for region in group))


def test_twins_lie_right_in_a_photo_that_is_stored_on_its_side():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    data = encode(to_stored(cloned_photo(), 6), "JPEG", quality=92, exif=exif)
    finding = check(load_photo(data))
    assert_consistent(finding)
    assert twin_boxes(finding) == pytest.approx(np.array([SOURCE, COPY]), abs=10)
    assert "clones" not in finding.cues
    assert finding.clone_map.mask()[COPY.slices].mean() > 0.85


def test_twins_lie_right_in_a_panel_and_a_photo_shown_twice_is_no_clone():
    other = camera_photo(1, (477, 635))
    picture = Photo.from_pixels(np.hstack([other, cloned_photo(), other]))
    finding = check(picture, [(left, 0, 635, 477) for left in (0, 635, 1270)])
    assert twin_boxes(finding) - (635, 0, 0, 0) == pytest.approx(np.array([SOURCE, COPY]), abs=14)
    assert finding.panel_verdicts == ("nothing_found", "inconsistent", "nothing_found")


def test_a_copy_too_poor_for_the_other_cues_can_show_a_clone():
    rgb = camera_photo(shape=(150, 400))
    rgb[40:130, 281:371] = rgb[10:100, 20:110]
    photo = Photo.from_pixels(rgb)
    assert check_for_pastes(photo).verdict == "cannot_assess"
    finding = check(photo)
    assert_consistent(finding)
    assert finding.reason is None
    assert finding.rates == rates.quoted("cloned", "small")
    quoted = wording.worth(examine(photo))[1]
    assert f"about {round(10 * finding.rates.found)} in 10" in str(quoted)
    row = json.loads(json_line(analyze("a.png", Part(encode(rgb, "PNG")), Task()).row))
    first, second = row["regions"]
    assert list(first)[-3:] == ["cues", "kind", "source"]
    assert first["kind"] == "cloned"
    assert first["source"] == {key: second[key] for key in ("left", "top", "width", "height")}
