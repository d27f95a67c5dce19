from importlib.resources import files

import cv2
import numpy as np
import pytest

from benchmarks.scoring import f1
from splicecore import Photo, check, load_photo
from splicecore.base.geometry import Box
from splicecore.base.paths import EXAMPLES
from splicecore.checking import weighing
from splicecore.checking.verdict import assess, conclude
from splicecore.checking.weighing import Weighing, weigh
from splicecore.imaging.encoding import encode
from splicecore.runtime.thresholds import limits
from splicecore.synthesis.composites import Treatment, blob_mask, paste
from tests.files import exif
from tests.synthetic import camera_photo, scene, shoot, spliced_photo

SAMPLES = files("sklearn.datasets.images")
SPLICE = Box(360, 120, 192, 176)


def truth():
    mask = np.zeros((480, 640), bool)
    mask[SPLICE.slices] = True
    return mask


def saved_twice():
    """The paste is from the same camera, so that only its JPEG history differs."""
    rgb = Treatment(quality=75).apply(camera_photo()).rgb
    rgb[SPLICE.slices] = camera_photo(9)[SPLICE.slices]
    return rgb


def test_another_cameras_pixels_are_outlined():
    finding = check(Photo.from_pixels(spliced_photo(box=SPLICE)))
    assert (finding.verdict, finding.band) == ("inconsistent", "lossless")
    assert finding.score > 0
    assert f1(finding.map.mask(), truth()) > 0.9
    assert [region.cues[0] for region in finding.regions] == ["camera_trace"]
    assert list(finding.cues) == ["camera_trace", "scene"]


@pytest.mark.parametrize("seed", range(3))
def test_a_piece_in_a_compressed_copy_is_credited_to_the_cues_that_see_it(seed):
    piece = blob_mask((480, 640), 0.15, np.random.default_rng(seed))
    donor = cv2.GaussianBlur(scene(seed + 9, piece.shape), (0, 0), 1).clip(0, 255).astype(np.uint8)
    finding = check(Treatment(quality=95).apply(paste(camera_photo(seed), donor, piece, 0)))
    assert [set(region.cues) >= {"camera_trace", "scene"} for region in finding.regions] == [True]
    assert "jpeg_history" not in finding.regions[0].cues


@pytest.mark.parametrize(
    ("with_scene", "without", "verdict"),
    [
        (1, 0, "inconsistent"),
        (1, -9, "nothing_found"),
        (2.5, -9, "nothing_found"),
        (4, -9, "inconsistent"),
    ],
)
def test_the_look_of_the_scene_accuses_alone_only_on_strong_evidence(
    monkeypatch, with_scene, without, verdict
):
    photo = Photo.from_pixels(camera_photo(shape=(240, 320)))
    inputs, limit = weigh(photo).inputs, limits()["check"].of(photo)

    def logits(seen):
        above = with_scene if "scene" in seen.maps else without
        return np.full(inputs.grid.shape, limit + above, np.float32)

    monkeypatch.setattr(weighing, "pasted_logits", logits)
    assert conclude(photo, Weighing.of(inputs, 0), credited=False).verdict == verdict


def test_another_jpeg_history_is_outlined():
    finding = check(Treatment(quality=95).apply(saved_twice()))
    assert finding.verdict == "inconsistent"
    assert f1(finding.map.mask(), truth()) > 0.9
    cue = finding.cues["jpeg_history"].scores()
    assert np.nanmean(cue[truth()]) > 0 > np.nanmean(cue[~truth()])


def test_a_lossless_copy_of_a_spliced_jpeg_gets_the_same_answer():
    jpeg = load_photo(EXAMPLES / "tower.jpg")
    original, copy = check(jpeg), check(load_photo(encode(jpeg.rgb, "PNG")))
    assert (copy.verdict, copy.band) == ("inconsistent", original.band)
    assert copy.score == pytest.approx(original.score, abs=0.05)


@pytest.mark.parametrize("move", [lambda rgb: rgb[3:, 5:], lambda rgb: rgb[:, -4::-1]])
def test_a_lossless_crop_or_mirror_keeps_the_jpeg_history_and_the_place(move):
    finding = check(Photo.from_pixels(move(Treatment(quality=95).apply(saved_twice()).rgb)))
    assert (finding.verdict, finding.band, finding.is_cropped) == ("inconsistent", "high", False)
    assert "jpeg_history" in finding.regions[0].cues
    assert f1(finding.map.mask(), move(truth())) > 0.9


def test_a_lossless_crop_of_a_worn_copy_is_still_a_worn_one():
    crop = Treatment(quality=80).apply(camera_photo(shape=(520, 640))).rgb[3:, 5:]
    finding = check(Photo.from_pixels(crop))
    assert (finding.verdict, finding.band) == ("nothing_found", "low")


def test_a_spliced_jpeg_is_still_found_after_a_finer_save():
    copy = Treatment(quality=95).apply(load_photo(EXAMPLES / "tower.jpg").rgb)
    assert check(copy).verdict == "inconsistent"


@pytest.mark.parametrize("last", [None, 95])
def test_a_save_after_the_splice_does_not_clear_it(last):
    finding = check(Treatment(quality=last).apply(Treatment(quality=88).apply(saved_twice()).rgb))
    assert (finding.verdict, finding.band) == ("inconsistent", "medium")


@pytest.mark.parametrize("last", [None, 95])
def test_a_save_that_the_whole_photo_shares_is_no_cue(last):
    jpeg = Treatment(quality=75).apply(camera_photo())
    finding = check(Treatment(quality=last).apply(jpeg.rgb))
    assert (finding.verdict, finding.band) == ("nothing_found", "low")
    assert "jpeg_history" not in finding.cues


@pytest.mark.parametrize("quality", [None, 95, 85, 70])
def test_an_untouched_photo_has_no_region(quality):
    finding = check(Treatment(quality=quality).apply(camera_photo(3)))
    assert finding.verdict == "nothing_found"
    assert finding.score < 0
    assert not finding.map.mask().any()
    assert not finding.regions


@pytest.mark.parametrize("quality", [None, 90])
def test_a_caption_bar_and_a_highlight_are_not_assessed_and_no_finding(quality):
    rgb = np.vstack([camera_photo(), np.zeros((70, 640, 3), np.uint8)])
    cv2.putText(rgb, "Photo: the agency", (10, 530), 0, 1, (255, 255, 255), 2)
    cv2.circle(rgb, (200, 150), 70, (255, 255, 255), -1)
    finding = check(Treatment(quality=quality).apply(rgb))
    assert finding.verdict == "nothing_found"
    scores = finding.map.scores()
    assert np.isnan(scores[480:]).all()
    assert np.isnan(scores[150, 200])
    assert np.isfinite(scores[260:460]).all()


ORANGE, GREEN, YELLOW = (60, -90, -160), (-160, 20, -40), (170, 40, -60)


def with_vivid_thing(paint, quality):
    thing = blob_mask((480, 640), 0.25, np.random.default_rng(0))
    light = scene(4, thing.shape) + cv2.blur(thing.astype("f4"), (3, 3))[..., None] * paint
    return check(Treatment(quality=quality).apply(shoot(light, 4))), thing


@pytest.mark.parametrize("quality", [None, 92, 80])
@pytest.mark.parametrize("paint", [ORANGE, GREEN, YELLOW])
def test_a_thing_so_vivid_that_a_channel_clips_is_no_finding(paint, quality):
    assert with_vivid_thing(paint, quality)[0].verdict == "nothing_found"


@pytest.mark.parametrize(("paint", "quality"), [(ORANGE, None), (GREEN, 92), (YELLOW, 80)])
def test_the_camera_trace_leaves_out_where_a_channel_clips(paint, quality):
    finding, thing = with_vivid_thing(paint, quality)
    assert np.isnan(finding.cues["camera_trace"].scores()[thing]).mean() > 0.7


@pytest.mark.parametrize("quality", [None, 92, 80])
@pytest.mark.parametrize("seed", range(3))
def test_a_change_of_focus_is_no_finding(seed, quality):
    rng = np.random.default_rng(seed)
    shape = 960, 1280
    focus = cv2.GaussianBlur(blob_mask(shape, 0.12, rng).astype("f4"), (0, 0), 16)[..., None]
    fur = 90 * cv2.GaussianBlur(rng.standard_normal(shape, "f4"), (0, 0), 1.2)[..., None]
    light = cv2.GaussianBlur(scene(seed, shape), (0, 0), 8) + focus * (fur + 30)
    assert check(Treatment(0.5, quality).apply(shoot(light, seed))).verdict == "nothing_found"


@pytest.mark.parametrize("copy", [Treatment(), Treatment(1, 92), Treatment(0.85, 75)])
@pytest.mark.parametrize("path", [SAMPLES / "flower.jpg", EXAMPLES / "stock/dogs.jpg"])
def test_a_vivid_flower_before_a_soft_background_or_an_odd_scene_is_no_finding(path, copy):
    assert check(copy.apply(load_photo(path.read_bytes()).rgb)).verdict == "nothing_found"


@pytest.mark.parametrize("orientation", range(2, 9))
def test_the_jpeg_cue_keeps_to_the_stored_grid(orientation):
    rgb = saved_twice()[:477, :635]
    plain, turned = (
        load_photo(encode(rgb, "JPEG", quality=95, exif=exif(Orientation=turn)))
        for turn in (1, orientation)
    )
    np.testing.assert_array_equal(
        *(weigh(one).inputs.maps["jpeg_history"] for one in (plain, turned))
    )
    assert "jpeg_history" in check(turned).regions[0].cues


@pytest.mark.parametrize(
    ("photo", "cause"),
    [
        (Photo.from_pixels(camera_photo(shape=(120, 600))), "too small"),
        (Treatment(quality=12).apply(camera_photo()), "heavily compressed"),
        (Photo.from_pixels(Treatment(quality=12).apply(camera_photo()).rgb), "heavily compressed"),
        (Photo.from_pixels(np.zeros((300, 300, 3), np.uint8)), "blank"),
        (
            Photo.from_pixels(np.pad(camera_photo(shape=(120, 120)), [(200, 200)] * 2 + [(0, 0)])),
            "shows anything",
        ),
    ],
)
def test_a_file_that_cannot_carry_evidence_gets_the_reason(photo, cause):
    finding = assess(photo)
    assert (finding.verdict, finding.score, finding.map) == ("cannot_assess", None, None)
    assert cause in finding.reason


@pytest.mark.parametrize(
    "photo",
    [
        Treatment(quality=30).apply(camera_photo()),
        Photo.from_pixels(camera_photo() * np.uint8([1, 1, 0])),
    ],
    ids=["heavily compressed", "oversaturated"],
)
def test_a_copy_without_grain_is_assessed_by_the_cues_that_need_none(photo):
    finding = check(photo)
    assert finding.verdict == "nothing_found"
    assert np.isfinite(finding.cues["scene"].scores()).mean() > 0.9
